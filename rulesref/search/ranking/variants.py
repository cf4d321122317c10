"""Finds the passage of an expansion or house rule that changes a base rule, where nobody has linked them."""

from rulesref.library.models import VariantKind
from rulesref.search.language.analysis import terms_of
from rulesref.search.ranking.excerpts import best_sentence, excerpt_of, passage_vector
from rulesref.search.ranking.fusion import Ranked, promote
from rulesref.search.ranking.signals import coverage_of, reads_meaning

CONSIDERED = 20
"""An expansion mentions a subject in passing, so it may rank well below the chapters on it."""
MOST_RIVALS = 3
WITHIN_REACH, NEAR = 0.55, 0.85
"""A variant's score, as a share of the base rule's."""
RELATED, ALIKE = 0.4, 0.6
"""The cosine between the two passages."""
MOST_OF_IT = 0.55

_CHANGE = frozenset(terms_of("instead replace longer unlike rather"))


def prefer_variant_in_play(ranked: list[Ranked]) -> None:
    """Put first a stronger variant's passage on the same subject as the first result."""
    for place, other in _rivals(ranked):
        if _is_same_subject(ranked[0], other):
            promote(ranked, place)
            return


def may_be_overridden(ranked: list[Ranked]) -> bool:
    """Whether a stronger variant has a passage that may be on the first result's subject."""
    return any(coverage_of(other, excerpt_of(other, []))[0] >= MOST_OF_IT for _, other in _rivals(ranked))


def _rivals(ranked: list[Ranked]) -> list[tuple[int, Ranked]]:
    first = ranked[0]
    state = first.evidence.standing.in_force
    if not state.variants or first.is_named:
        return []
    own = first.entry.found["variant"]
    stronger = state.variants[state.variants.index(own) + 1 :] if own in state.variants else state.variants
    return [
        (place, other)
        for place, other in enumerate(ranked[:CONSIDERED])
        if other.evidence is first.evidence
        and other.entry.found["variant"] in stronger
        and other.score >= WITHIN_REACH * first.score
        and other.entry.id not in state.notices
        # An editor who gave it links or phrasings has said what it is about.
        and not (other.entry.replaces or other.entry.amends or other.entry.asked)
    ][:MOST_RIVALS]


def _is_same_subject(base: Ranked, other: Ranked) -> bool:
    """The import proposed it, it says nearly the same, or one sentence holds the question and a change."""
    entry = other.entry
    if base.entry.id in entry.proposed and coverage_of(other, excerpt_of(other, []))[0] >= MOST_OF_IT:
        return True
    if reads_meaning(base) and reads_meaning(other):
        likeness = float(passage_vector(base) @ passage_vector(other))
        if likeness < RELATED:
            return False
        if likeness >= ALIKE and other.score >= NEAR * base.score:
            return True
    sentence = _sentence(other)
    said = set(terms_of(sentence, entry.language))
    reading = other.evidence.intent.readings[entry.language]
    idfs = other.evidence.idfs(reading)
    lacking = sum(idf for term, idf in idfs.items() if said.isdisjoint((term, *reading.topics[term])))
    if not said.isdisjoint(_CHANGE):
        return bool(idfs) and lacking <= (1 - MOST_OF_IT) * sum(idfs.values())
    if lacking or not idfs:
        return False
    # An expansion also has new cards and pieces that merely mention the subject. A house rule does not.
    variant = other.evidence.standing.in_force.all_variants[entry.found["variant"] or ""]
    numbers = [{term for term in terms if term.isdigit()} for terms in (said, terms_of(_sentence(base)))]
    return variant.kind == VariantKind.HOUSE_RULES or (all(numbers) and numbers[0] != numbers[1])


def _sentence(one: Ranked) -> str:
    entry = one.entry
    span = entry.sentences[best_sentence(one) - entry.first_sentence] if entry.sentences else (0, None)
    return entry.found["text"][slice(*span)]
