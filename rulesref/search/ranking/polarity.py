"""Tells a rule from its negated twin, which neither word counts nor the model do."""

from rulesref.languages import ENGLISH
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.analysis import words_of
from rulesref.search.language.negation import negated_terms
from rulesref.search.ranking.fusion import Ranked, promote

CONSIDERED = 5
NEAR = 0.75
_ASKING = frozenset(
    words_of("can could may do does did is are am must should will would how when where why what i")
)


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
    for place, other in enumerate(ranked[1:CONSIDERED], 1):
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
            promote(ranked, place)
            return


def _negated(entry: IndexedEntry, statements: bool) -> frozenset[str]:
    if entry.negated is None:
        words = words_of(entry.found["text"])
        entry.negated = (
            negated_terms(words, entry.language, statements=False),
            negated_terms(words, entry.language),
        )
    return entry.negated[statements]
