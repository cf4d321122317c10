"""BM25F over the postings that Whoosh made, worked out once so that a question only adds them up."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from rulesref.search.index.corpus import Corpus, Document
from rulesref.search.index.text_index import TextIndex

Scores = NDArray[np.float64]

K1 = 1.2
PLACES = {"title": (2.0, 0.5), "text": (1.0, 0.5), "heading": (0.5, 0), "lead-in": (0.3, 0)}
"""What a word counts for in each place, and how far a passage's length takes from that."""


class Bm25:
    def __init__(self, corpus: Corpus, index: TextIndex) -> None:
        self._index = index
        self._size = size = len(corpus.documents)
        parts = [(d.row, index.number(text), place) for d in corpus.documents for text, place in _parts(d)]
        rows, passages, places = np.array(parts, int).reshape(-1, 3).T
        counts = np.diff(index.bounds)[passages]
        weights = np.zeros(len(parts))
        for place, (weight, penalty) in enumerate(PLACES.values()):
            if (here := places == place).any():
                weights[here] = weight / (1 - penalty + penalty * counts[here] / max(counts[here].mean(), 1))
        tokens = np.repeat(index.bounds[passages] - np.cumsum(counts) + counts, counts) + np.arange(
            counts.sum()
        )
        keys = index.tokens[0, tokens].astype(np.int64) * size + np.repeat(rows, counts)
        postings, posting_of = np.unique(keys, return_inverse=True)
        frequency = np.bincount(posting_of, np.repeat(weights, counts))
        terms, self._rows = np.divmod(postings, max(size, 1))

        doc_freq = np.bincount(terms, minlength=len(index.terms))
        idf = np.log(1 + (size - doc_freq + 0.5) / (doc_freq + 0.5))
        self._impacts = idf[terms] * frequency / (frequency + K1)
        self._starts: list[int] = [0, *np.cumsum(doc_freq).tolist()]

    def scores(self, weights: Mapping[str, float]) -> Scores:
        """Each entry's score for these terms."""
        rows, impacts = [], []
        numbers, starts = self._index.terms, self._starts
        for term, weight in weights.items():
            if (number := numbers.get(term)) is not None:
                start, end = starts[number], starts[number + 1]
                rows.append(self._rows[start:end])
                impacts.append(self._impacts[start:end] if weight == 1 else self._impacts[start:end] * weight)
        if not rows:
            return np.zeros(self._size)
        return np.bincount(np.concatenate(rows), np.concatenate(impacts), self._size).astype(
            float, copy=False
        )

    def doc_freq(self, term: str) -> int:
        """The number of entries that hold a term."""
        start, end = self._span(term)
        return end - start

    def idf(self, term: str) -> float:
        """The most that a term can add to a score."""
        doc_freq = self.doc_freq(term)
        return math.log(1 + (self._size - doc_freq + 0.5) / (doc_freq + 0.5))

    def holds(self, row: int, term: str) -> bool:
        start, end = self._span(term)
        place = bisect_left(self._rows.data, row, start, end)
        return place < end and self._rows.item(place) == row

    def _span(self, term: str) -> tuple[int, int]:
        number = self._index.terms.get(term)
        return (0, 0) if number is None else (self._starts[number], self._starts[number + 1])


def _parts(document: Document) -> Iterator[tuple[str, int]]:
    """Each passage that speaks for an entry, with the number of its place."""
    texts = {
        "title": [document.heading],
        "text": [document.body],
        "heading": document.headings,
        "lead-in": [document.lead_in],
    }
    return ((text, number) for number, place in enumerate(PLACES) for text in texts[place] if text)
