"""Picks the passage of a result to show."""

from rulesref.search.embeddings.model import Floats
from rulesref.search.language.sentences import MAX_EXCERPT, Span
from rulesref.search.ranking.fusion import Ranked

FOLLOWING_BONUS = 1.05
"""An answer more often runs on from its best sentence than leads up to it."""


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
    """The best sentence, of those with a quoted phrase if any, and as many neighbours as fit."""
    entry = one.entry
    spans = entry.sentences
    if not spans:
        return 0, min(len(entry.found["text"]), MAX_EXCERPT)
    scores = one.evidence.sentences[entry.first_sentence : entry.first_sentence + len(spans)].tolist()
    if quoted:
        holding = [
            at for at, (start, end) in enumerate(spans) if any(start <= place < end for place, _ in quoted)
        ]
        first = max(holding, key=scores.__getitem__, default=0)
    elif one.is_named and one.evidence.named and one.evidence.named.by != "phrasing":
        first = 0
    else:
        first = scores.index(max(scores))
    last = first
    while True:
        before = first > 0 and spans[last][1] - spans[first - 1][0] <= MAX_EXCERPT
        after = last + 1 < len(spans) and spans[last + 1][1] - spans[first][0] <= MAX_EXCERPT
        if after and not (before and scores[first - 1] > FOLLOWING_BONUS * scores[last + 1]):
            last += 1
        elif before:
            first -= 1
        else:
            return spans[first][0], spans[last][1]
