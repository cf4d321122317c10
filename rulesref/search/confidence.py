"""Judges whether the first result answers the question."""

from rulesref.search.intent import topic_rarity
from rulesref.search.ranking import Ranked


def coverage(first: Ranked) -> float:
    index, intent = first.evidence.index, first.evidence.intent
    total = matched = 0.0
    for term, others in intent.topics.items():
        rarity = topic_rarity(index, term, others)
        total += rarity
        if any(index.words.holds(first.row, one) for one in (term, *others)):
            matched += rarity
    return matched / total if total else 0.0


def is_confident(first: Ranked) -> bool:
    return first.is_named or coverage(first) > 0.5
