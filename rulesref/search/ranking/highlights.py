"""Finds the words of a result's text that match the question."""

from collections.abc import Sequence

import numpy as np

from rulesref.search.index.text_index import Ints
from rulesref.search.query.question import Phrase
from rulesref.search.ranking.fusion import Evidence

MOST_HIGHLIGHTS = 100


class Highlighter:
    def __init__(self, evidence: Evidence, phrases: Sequence[Phrase]) -> None:
        self._index = evidence.index
        numbers = self._index.text.terms
        terms = (term for topic, others in evidence.intent.topics.items() for term in (topic, *others))
        self._wanted = np.zeros(len(numbers), bool)
        self._wanted[[numbers[term] for term in terms if term in numbers]] = True
        self._phrases = [[numbers.get(term, -1) for term in phrase] for phrase in phrases]

    def ranges(self, row: int) -> list[tuple[int, int]]:
        """In order and never overlapping. A quoted phrase is one range."""
        text, passage = self._index.text, self._index.passages.item(row, 1)
        if passage < 0:
            return []
        tokens = text.tokens[:, text.bounds.item(passage) : text.bounds.item(passage + 1)]
        _, starts, ends = tokens.compress(self._wanted.take(tokens[0]), axis=1).tolist()
        ranges = list(zip(starts, ends, strict=True))
        if self._phrases:
            ranges = _merged(ranges + self._phrase_ranges(tokens))
        return ranges[:MOST_HIGHLIGHTS]

    def _phrase_ranges(self, tokens: Ints) -> list[tuple[int, int]]:
        terms, starts, ends = tokens.tolist()
        return [
            (starts[place], ends[place + len(phrase) - 1])
            for phrase in self._phrases
            for place, term in enumerate(terms)
            if term == phrase[0] and terms[place : place + len(phrase)] == phrase
        ]


def _merged(ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
