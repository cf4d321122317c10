"""Finds the words of the results' texts that match the question."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np

from rulesref.languages import ENGLISH
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.sentences import Span
from rulesref.search.ranking.fusion import Evidence

MOST_HIGHLIGHTS = 100
SHORTEST_PART = 4
"""A word this long is also marked inside a compound."""


def highlights(game: Evidence, entries: Sequence[IndexedEntry]) -> list[list[Span]]:
    """For each of a game's entries, in order and never overlapping."""
    vocabulary, readings = game.index.words.vocabulary, game.intent.readings
    numbers = vocabulary.numbers
    terms = [
        term
        for reading in readings.values()
        for topic, others in reading.topics.items()
        for term in (topic, *others)
    ]
    wanted = np.zeros(len(numbers), bool)
    wanted.put([numbers[term] for term in terms if term in numbers], True)
    tokens = np.concatenate([entry.tokens for entry in entries])
    is_plain = len(readings) == 1 and ENGLISH in readings and game.intent.is_words_only
    if not is_plain:
        parts = [term[3:] for term in terms if term[2:3] == ":" and len(term) >= 3 + SHORTEST_PART]
        for number in set(tokens[:, 0].tolist()) if parts else ():
            wanted[number] |= any(part in vocabulary.terms[number] for part in parts)
    matching = wanted.take(tokens[:, 0]).nonzero()[0]
    _, starts, ends = tokens.take(matching, axis=0).T.tolist()
    spans = list(zip(starts, ends, strict=True))
    bounds = matching.searchsorted([0, *accumulate([len(entry.tokens) for entry in entries])]).tolist()
    found = [spans[start:end] for start, end in pairwise(bounds)]
    return found if is_plain else list(map(merged, found))


def merged(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start < joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined
