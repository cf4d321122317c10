"""Finds the passage of an expansion or a house rule that changes a base rule, where nobody has linked them."""

from collections.abc import Iterator

from rulesref.search.language.analysis import terms_of
from rulesref.search.ranking.excerpts import excerpt_of
from rulesref.search.ranking.fusion import Ranked, promote
from rulesref.search.ranking.signals import coverage_of

CONSIDERED = 20
"""An expansion mentions a subject in passing, so it may rank well below the chapters on it."""
MOST_RIVALS = 3
NEAR, NEAR_WITH_A_CUE = 0.7, 0.55
"""The least score of the variant's passage, as a share of the base rule's."""
SAME_SUBJECT, SAME_SUBJECT_WITH_A_CUE = 0.9, 0.55
"""The least coverage of the question by the variant's passage, as a share of the base rule's."""

_CUES = frozenset(terms_of("instead replace longer unlike rather"))


def prefer_variant_in_play(ranked: list[Ranked]) -> None:
    """Put first a stronger variant's passage that scores nearly as well and covers the same words."""
    for place, score, coverage, has_cue in _rivals(ranked):
        least = (NEAR_WITH_A_CUE, SAME_SUBJECT_WITH_A_CUE) if has_cue else (NEAR, SAME_SUBJECT)
        if score >= least[0] and coverage >= least[1]:
            promote(ranked, place)
            return


def may_be_overridden(ranked: list[Ranked]) -> bool:
    """Whether a stronger variant has a passage that may be on the first result's subject."""
    return any(coverage >= SAME_SUBJECT_WITH_A_CUE for _, _, coverage, _ in _rivals(ranked))


def _rivals(ranked: list[Ranked]) -> Iterator[tuple[int, float, float, bool]]:
    """The place, relative score and relative coverage of each, and whether it speaks of a change."""
    first = ranked[0]
    state = first.evidence.standing.in_force
    if not state.variants or first.is_named:
        return
    own = first.entry.found["variant"]
    stronger = state.variants[state.variants.index(own) + 1 :] if own in state.variants else state.variants
    rivals = [
        (place, other)
        for place, other in enumerate(ranked[:CONSIDERED])
        if other.evidence is first.evidence
        and other.entry.found["variant"] in stronger
        and other.score >= NEAR_WITH_A_CUE * first.score
        and other.entry.id not in state.notices
        # One that names what it replaces is about that.
        and not other.entry.replaces
    ]
    base = coverage_of(first, excerpt_of(first, []))[0] if rivals else 0
    for place, other in rivals[:MOST_RIVALS] if base else ():
        start, end = excerpt = excerpt_of(other, [])
        has_cue = not _CUES.isdisjoint(terms_of(other.entry.found["text"][start:end]))
        yield place, other.score / first.score, coverage_of(other, excerpt)[0] / base, has_cue
