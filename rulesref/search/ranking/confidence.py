"""Judges whether the first result answers the question."""

from rulesref.search.ranking.fusion import Ranked

WORD_EVIDENCE = 0.3
SURE_WITH_MEANING = 0.83
SURE_BY_WORDS = 0.9


def is_confident(first: Ranked) -> bool:
    """Weigh how much of the question is in the entry, how much is in the game at all, and their likeness."""
    if first.is_named:
        return True
    evidence = first.evidence
    words, idfs = evidence.index.words, evidence.idfs()
    total = sum(idfs.values())
    in_entry = in_game = 0.0
    for term, others in evidence.intent.topics.items():
        share, terms = idfs[term] / total, (term, *others)
        in_entry += share * any(words.holds(first.row, one) for one in terms)
        in_game += share * any(map(words.doc_freq, terms))
    if evidence.similarities is None:
        return in_entry + in_game / 2 >= SURE_BY_WORDS
    return bool(evidence.similarities[first.row] + WORD_EVIDENCE * (in_entry + in_game) >= SURE_WITH_MEANING)
