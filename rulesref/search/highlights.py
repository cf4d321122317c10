"""Finds the words of a result's text that match the question."""

import numpy as np

from rulesref.search.ranking import Evidence

MOST_HIGHLIGHTS = 100


class Highlighter:
    def __init__(self, evidence: Evidence) -> None:
        self._index = index = evidence.index
        terms = (term for topic, others in evidence.intent.topics.items() for term in (topic, *others))
        self._wanted = np.zeros(len(index.text.terms), bool)
        self._wanted[[index.text.terms[term] for term in terms if term in index.text.terms]] = True

    def ranges(self, row: int) -> list[tuple[int, int]]:
        text, passage = self._index.text, self._index.passages.item(row, 1)
        if passage < 0:
            return []
        tokens = text.tokens[:, text.bounds.item(passage) : text.bounds.item(passage + 1)]
        _, starts, ends = tokens.compress(self._wanted.take(tokens[0]), axis=1)[:, :MOST_HIGHLIGHTS].tolist()
        return list(zip(starts, ends, strict=True))
