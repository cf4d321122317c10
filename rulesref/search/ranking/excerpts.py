"""Picks the passage of a result to show."""

from bisect import bisect_right
from math import exp, inf

from rulesref.search.embeddings.model import Floats
from rulesref.search.language.sentences import MAX_EXCERPT, Span
from rulesref.search.ranking.fusion import Ranked

TEMPERATURE = 0.08
"""A sentence that scores this much less than another is a third as likely to hold the answer."""


def best_sentence(one: Ranked) -> int:
    """Its number among the game's. Only for a long entry."""
    first = one.entry.first_sentence
    return first + int(one.evidence.sentences[first : first + len(one.entry.sentences)].argmax())


def passage_vector(one: Ranked) -> Floats:
    meaning = one.evidence.index.meaning
    return (
        meaning.sentence_vector(best_sentence(one)) if one.entry.sentences else meaning.vector(one.entry.row)
    )


def excerpt_of(one: Ranked, quoted: list[Span]) -> Span:
    """The run of sentences that fits and most likely holds the answer. It holds a quoted phrase if any."""
    entry = one.entry
    if not (spans := entry.sentences):
        length = len(entry.found["text"])
        # Only a text of nothing but spaces is longer.
        return 0, length if length <= MAX_EXCERPT else 0
    named = one.evidence.named
    scores = one.evidence.sentences[entry.first_sentence : entry.first_sentence + len(spans)].tolist()
    top = max(scores)
    chances = [
        (end - start) * exp((score - top) / TEMPERATURE)
        for (start, end), score in zip(spans, scores, strict=True)
    ]
    if quoted:
        places = {bisect_right(spans, (start, inf)) - 1 for start, _ in quoted}
        chances = [chance + 1 if at in places else chance * 1e-6 for at, chance in enumerate(chances)]
    elif named and named.by != "phrasing" and entry.row in named.rows:
        chances = [float(not at) for at in range(len(spans))]
    best, best_chance, first, chance = spans[0], -1.0, 0, 0.0
    for last, (_, end) in enumerate(spans):
        chance += chances[last]
        while end - spans[first][0] > MAX_EXCERPT:
            chance -= chances[first]
            first += 1
        if chance > best_chance or spans[first][0] == best[0]:
            best, best_chance = (spans[first][0], end), chance
    return best
