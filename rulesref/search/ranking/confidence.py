"""Judges whether the first excerpt answers the question."""

from rulesref.search.ranking.excerpts import best_sentence
from rulesref.search.ranking.fusion import Ranked
from rulesref.search.results import Hit, Outcome

WORD_EVIDENCE = 0.3
SURE_WITH_MEANING = 0.83
SURE_BY_WORDS = 0.9
ON_THE_SUBJECT = 0.35


def outcome_of(ranked: list[Ranked], hits: list[Hit]) -> Outcome:
    """Weigh how much of the question is in the entry, how much is in the game at all, and their likeness."""
    if not ranked:
        return "nothing"
    first = ranked[0]
    if hits[0]["notice"]:
        return "closest"
    if first.is_named:
        return "answer"
    evidence, entry = first.evidence, first.entry
    reading = evidence.intent.readings[entry.language]
    words, idfs = evidence.index.words, evidence.idfs(reading)
    total = sum(idfs.values())
    in_entry = in_game = 0.0
    for term, others in reading.topics.items():
        share, terms = idfs[term] / total, (term, *others)
        in_entry += share * any(words.holds(entry.row, one) for one in terms)
        in_game += share * any(map(words.doc_freq, terms))
    if (alike := evidence.similarities) is None:
        return "answer" if in_entry + in_game / 2 >= SURE_BY_WORDS else "closest"
    likeness = alike.sentences[best_sentence(first)] if entry.sentences else alike.entries[entry.row]
    if likeness + WORD_EVIDENCE * (in_entry + in_game) >= SURE_WITH_MEANING:
        return "answer"
    return "closest" if in_game or likeness >= ON_THE_SUBJECT else "nothing"
