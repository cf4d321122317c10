"""BM25F over the postings that Whoosh made, worked out once so that a question only adds them up."""

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from rulesref.search.corpus import Corpus, Document
from rulesref.search.textindex import Ints, TextIndex

Scores = NDArray[np.float64]

SATURATION = 1.2
LENGTH_PENALTY = 0.75
TITLE, HEADINGS, LEAD_IN, LINKED = 2.0, 0.5, 0.3, 0.3
"""What a word counts for in these places, against 1 in the entry's text."""


class WordScores:
    def __init__(self, corpus: Corpus, index: TextIndex) -> None:
        self._index = index
        self._size = size = len(corpus.documents)
        parts = [(d.row, index.number(text), weight) for d in corpus.documents for text, weight in _parts(d)]
        table = np.array(parts).reshape(-1, 3)
        rows, passages, weights = table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2]

        lengths = np.diff(index.bounds)
        is_text = weights == 1
        if is_text.any():
            relative = lengths[passages[is_text]] / max(lengths[passages[is_text]].mean(), 1)
            weights[is_text] = 1 / (1 - LENGTH_PENALTY + LENGTH_PENALTY * relative)
        counts = lengths[passages]
        places = np.repeat(index.bounds[passages] - np.cumsum(counts) + counts, counts) + np.arange(
            counts.sum()
        )
        keys = index.tokens[0, places].astype(np.int64) * size + np.repeat(rows, counts)
        postings, posting_of = np.unique(keys, return_inverse=True)
        frequency = np.bincount(posting_of, np.repeat(weights, counts))
        terms, self._rows = np.divmod(postings, max(size, 1))

        spread = np.bincount(terms, minlength=len(index.terms))
        rarity = np.log(1 + (size - spread + 0.5) / (spread + 0.5))
        self._impacts = rarity[terms] * frequency / (frequency + SATURATION)
        self._starts: list[int] = [0, *np.cumsum(spread).tolist()]

    def scores(self, weights: Mapping[str, float]) -> Scores:
        """Each entry's score for these terms."""
        rows, impacts = [], []
        for term, weight in weights.items():
            span = self._span(term)
            rows.append(self._rows[span])
            impacts.append(self._impacts[span] if weight == 1 else self._impacts[span] * weight)
        if not rows:
            return np.zeros(self._size)
        return np.bincount(np.concatenate(rows), np.concatenate(impacts), self._size).astype(
            float, copy=False
        )

    def spread(self, term: str) -> int:
        """The number of entries that hold a term."""
        span = self._span(term)
        return int(span.stop - span.start)

    def rarity(self, term: str) -> float:
        """The most that a term can add to a score."""
        spread = self.spread(term)
        return math.log(1 + (self._size - spread + 0.5) / (spread + 0.5))

    def holds(self, row: int, term: str) -> bool:
        return row in self._rows[self._span(term)]

    def _span(self, term: str) -> slice:
        number = self._index.terms.get(term)
        return slice(0, 0) if number is None else slice(self._starts[number], self._starts[number + 1])


def _parts(document: Document) -> Iterator[tuple[str, float]]:
    parts = [(document.heading, TITLE), (document.body, 1.0), (document.lead_in, LEAD_IN)]
    parts += [(heading, HEADINGS) for heading in document.headings]
    if document.found["kind"] != "term":
        parts += [(linked.heading, LINKED) for linked in document.links[:3]]
    return ((text, weight) for text, weight in parts if text and weight)
