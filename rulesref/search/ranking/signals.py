"""Measures how well a result answers the question."""

from typing import NamedTuple

from rulesref.languages import ENGLISH
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.analysis import GRAMMAR, grams_of, term_of, words_of
from rulesref.search.language.sentences import Span
from rulesref.search.query.intent import Reading
from rulesref.search.ranking.excerpts import best_sentence
from rulesref.search.ranking.fusion import Ranked

MOST_LEAD = 0.25

_ASKING_LEAVE = frozenset(words_of("can could may am are is"))
_ACTORS = frozenset(words_of("i we you they he she player players opponent someone be to"))


class Signals(NamedTuple):
    """About the first result. Each runs from 0 to 1."""

    likeness: float
    """The cosine between the question and the passage; 0 without the model or outside English."""
    phrasing: float
    """How well the best of the entry's phrasings matches."""
    lead: float
    """Over the next result that is not tied to it."""
    coverage: float
    """The share of the question, by idf, that the excerpt, its headings or its phrasings hold."""
    clear_match: float
    """Near 1 only when both the coverage and the lead are."""
    by_words: float
    """The entry's word score, as a share of the best."""
    lacks_action: float
    """1 if the question asks leave to do something that the passage never mentions."""


def signals_of(ranked: list[Ranked], excerpt: Span) -> Signals:
    first = ranked[0]
    game, entry = first.evidence, first.entry
    coverage, lacking = coverage_of(first, excerpt)
    rival = next((other.score for other in ranked[1:] if not _are_tied(entry, other.entry)), 0.0)
    lead = min(1 - rival / first.score, MOST_LEAD) / MOST_LEAD
    return Signals(
        likeness_of(first),
        min(game.phrasings.item(entry.row), 1.0) if entry.asked else 0.0,
        lead,
        coverage,
        coverage**2 * lead,
        game.words.item(entry.row) / (game.words.item(game.words.argmax()) or 1),
        float(entry.language == ENGLISH and _action(game.intent.readings[ENGLISH]) in lacking),
    )


def coverage_of(one: Ranked, excerpt: Span) -> tuple[float, list[str]]:
    """The share of the question that a passage holds, and the topics that it lacks."""
    entry, words = one.entry, one.evidence.index.words
    reading = one.evidence.intent.readings[entry.language]
    units = [(words.entries, entry.row, entry.row)]
    if entry.sentences:
        shown = [
            at
            for at, span in enumerate(entry.sentences, entry.first_sentence)
            if excerpt[0] <= span[0] < excerpt[1]
        ]
        units = [(words.sentences, shown[0], shown[-1])]
    if entry.asked:
        units.append((words.phrasings, entry.first_phrasing, entry.first_phrasing + len(entry.asked) - 1))

    def is_held(term: str) -> bool:
        if (number := words.vocabulary.numbers.get(term)) is not None:
            for postings, first, last in units:
                if postings.holds_any(first, last, number):
                    return True
        return False

    idfs = one.evidence.idfs(reading)
    lacking = [term for term in idfs if not (is_held(term) or any(map(is_held, reading.topics[term])))]
    if entry.language != ENGLISH:
        # A word may be part of a compound.
        lacking = [term for term in lacking if not all(map(is_held, grams_of(term)[1:-1] or [term]))]
    return 1 - sum(map(idfs.__getitem__, lacking)) / sum(idfs.values()) if idfs else 0.0, lacking


def reads_meaning(one: Ranked) -> bool:
    return one.evidence.similarities is not None and one.entry.language == ENGLISH


def likeness_of(one: Ranked) -> float:
    alike, entry = one.evidence.similarities, one.entry
    if alike is None or entry.language != ENGLISH:
        return 0.0
    return alike.sentences.item(best_sentence(one)) if entry.sentences else alike.entries.item(entry.row)


def _are_tied(first: IndexedEntry, other: IndexedEntry) -> bool:
    """Such an entry is no rival: it is advice, says the same, or owes its score to the first."""
    if other.found["kind"] == "tip" or other.found["text"] == first.found["text"]:
        return True
    return (
        other.id in (*first.links, *first.parents, *first.replaces, *first.amends) or first.id in other.links
    )


def _action(reading: Reading) -> str | None:
    """The term after "can I", "am I allowed to", "can it be" and the like."""
    has_actor = False
    for word in reading.words if reading.words and reading.words[0] in _ASKING_LEAVE else ():
        if word in _ACTORS:
            has_actor = True
        elif has_actor and (term := term_of(word)) not in GRAMMAR:
            return term
    return None
