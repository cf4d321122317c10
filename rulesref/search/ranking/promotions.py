"""Moves a close runner-up to the front, for reasons that neither word counts nor the model see."""

from rulesref.languages import ENGLISH
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.analysis import words_of
from rulesref.search.language.negation import negated_terms
from rulesref.search.ranking.excerpts import passage_vector
from rulesref.search.ranking.fusion import Ranked

FEWEST_RANKED = 5
"""Runners-up count here and for confidence, so this many are ranked whatever the limit."""
NEAR = 0.75
_ASKING = frozenset(words_of("can could may do does did is are am must should will would how when where why what i"))
VARIANT_NEAR = 0.8
SAME_SUBJECT = 0.6
"""The least similarity between a variant's passage and the base rule's."""


def prefer_same_polarity(ranked: list[Ranked]) -> None:
    """If the first result negates what the question affirms, or the reverse, put a twin that agrees first."""
    first = ranked[0]
    entry, game = first.entry, first.evidence
    reading = game.intent.readings[entry.language]
    # "Can I build here?" is answered by "you cannot build here"; "which units can fly?" is not.
    asked = negated_terms(reading.words, entry.language)
    statements = bool(asked) or (entry.language == ENGLISH and _ASKING.isdisjoint(reading.words[:2]))
    disputed = (asked ^ _negated(entry, statements)) & reading.topics.keys()
    if not disputed or first.is_named:
        return
    holds = game.index.words.holds
    held = [term for term in reading.topics if term not in ("non", "without") and holds(entry.row, term)]
    if not (disputed := disputed.intersection(held)):
        return
    for place, other in enumerate(ranked[1:FEWEST_RANKED], 1):
        twin = other.entry
        if (
            other.evidence is game
            and other.score >= NEAR * first.score
            and (twin.found["kind"], twin.found["variant"]) == (entry.found["kind"], entry.found["variant"])
            and not twin.sentences
            and twin.id not in game.standing.in_force.notices
            and all(holds(twin.row, term) for term in held)
            and disputed.isdisjoint(asked ^ _negated(twin, statements))
        ):
            _promote(ranked, place)
            return


def prefer_variant_in_play(ranked: list[Ranked]) -> None:
    """Put first an expansion's or house rule's passage on the same subject, though nobody has linked them."""
    first = ranked[0]
    game, order = first.evidence, first.evidence.standing.in_force.variants
    if not order or first.is_named:
        return
    own = first.entry.found["variant"]
    stronger = order[order.index(own) + 1 :] if own in order else order
    for place, other in enumerate(ranked[1:FEWEST_RANKED], 1):
        if (
            other.evidence is game
            and other.entry.found["variant"] in stronger
            and other.score >= VARIANT_NEAR * first.score
            and other.entry.id not in game.standing.in_force.notices
            and _is_same_subject(first, other)
        ):
            _promote(ranked, place)
            return


def _is_same_subject(first: Ranked, other: Ranked) -> bool:
    game = first.evidence
    if game.similarities is not None and first.entry.language == other.entry.language == ENGLISH:
        return float(passage_vector(first) @ passage_vector(other)) >= SAME_SUBJECT
    holds, topics = game.index.words.holds, game.intent.readings[first.entry.language].topics
    return all(holds(other.entry.row, term) for term in topics if holds(first.entry.row, term))


def _promote(ranked: list[Ranked], place: int) -> None:
    """The scores stay in falling order."""
    scores = [one.score for one in ranked]
    ranked.insert(0, ranked.pop(place))
    for one, score in zip(ranked, scores, strict=True):
        one.score = score


def _negated(entry: IndexedEntry, statements: bool) -> frozenset[str]:
    if entry.negated is None:
        words = words_of(entry.found["text"])
        entry.negated = (
            negated_terms(words, entry.language, statements=False),
            negated_terms(words, entry.language),
        )
    return entry.negated[statements]
