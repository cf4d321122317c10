"""BM25F postings, worked out once so that a question only adds them up."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulesref.search.index.text_index import Ints

Scores = NDArray[np.float64]
Impacts = NDArray[np.float32]
Part = tuple[int, Ints, float]
"""The number of an entry, sentence or phrasing; terms that speak for it; and what each counts for."""

K1 = 0.8
LONGEST = 200
"""In words. A longer text counts as this long, or a whole chapter could never be found."""


class Field(NamedTuple):
    """The usual length is fixed and not a mean, so that an edit changes no other entry's postings."""

    boost: float
    b: float = 0.0
    usual_length: int = 1

    def weight(self, length: int) -> float:
        return self.boost / (1 - self.b + self.b * min(length, LONGEST) / self.usual_length)


class Postings:
    """For each term, the units that hold it in rising order, with its saturated frequency in each."""

    def __init__(self) -> None:
        self.size = 0
        self._starts = memoryview(np.zeros(1, np.int64).data)
        self._units: Ints = np.zeros(0, np.int32)
        self._impacts: Impacts = np.zeros(0, np.float32)
        self._extended: dict[int, tuple[Ints, Impacts]] = {}
        """The whole lists of the terms that later batches added to."""

    def extend(self, parts: Sequence[Part], size: int) -> Ints:
        """Add units, up to `size` in all. Return the term of each new posting."""
        is_first, self.size = not self.size, size
        terms, units, impacts = postings_of(parts)
        if is_first:
            self._starts = memoryview(np.concatenate([[0], np.bincount(terms).cumsum()]).data)
            self._units, self._impacts = units, impacts
            return terms
        distinct, starts = np.unique(terms, return_index=True)
        bounds = [*starts.tolist(), len(terms)]
        for term, start, end in zip(distinct.tolist(), bounds, bounds[1:], strict=False):
            old_units, old_impacts = self.of(term)
            self._extended[term] = (
                np.concatenate([old_units, units[start:end]]),
                np.concatenate([old_impacts, impacts[start:end]]),
            )
        return terms

    def of(self, term: int) -> tuple[Ints, Impacts]:
        if term in self._extended:
            return self._extended[term]
        starts = self._starts
        start, end = (starts[term], starts[term + 1]) if term + 1 < len(starts) else (0, 0)
        return self._units[start:end], self._impacts[start:end]

    def holds(self, unit: int, term: int) -> bool:
        return self.holds_any(unit, unit, term)

    def holds_any(self, first: int, last: int, term: int) -> bool:
        units = self.of(term)[0].data
        place = bisect_left(units, first)
        return place < len(units) and units[place] <= last


def postings_of(parts: Sequence[Part]) -> tuple[Ints, Ints, Impacts]:
    """The term, unit and impact of each posting, ordered by term and then by unit."""
    if not parts:
        return np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, np.float32)
    units, terms, weights = zip(*parts, strict=True)
    counts = list(map(len, terms))
    keys = np.concatenate(terms).astype(np.int64) << 32 | np.repeat(units, counts)
    distinct, posting_of = np.unique(keys, return_inverse=True)
    frequency = np.bincount(posting_of, np.repeat(weights, counts))
    impacts = (frequency / (frequency + K1)).astype(np.float32)
    return (distinct >> 32).astype(np.int32), (distinct & 0xFFFFFFFF).astype(np.int32), impacts
