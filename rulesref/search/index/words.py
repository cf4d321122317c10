"""A game's postings at three levels: entries, the sentences of long entries, and phrasings."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulesref.search.index.bm25 import Field, Part, Postings, Scores, postings_of
from rulesref.search.index.corpus import IndexedEntry, Tokens
from rulesref.search.index.text_index import Ints, TextIndex
from rulesref.search.index.vocabulary import Tokenizer, Vocabulary

Rows = NDArray[np.intp]

TITLE = Field(2.0, 0.5, 4)
TEXT = Field(1.0, 0.5, 30)
HEADING = Field(0.5)
LEAD_IN = Field(0.3)
FACTS = Field(1.0)
SENTENCE = Field(1.0, 0.5, 20)
NEXT_SENTENCE = Field(0.3)
PHRASING = Field(1.5, 0.75, 8)


MOST_KEPT_A_ROW, TERM_OVERHEAD = 64, 20
"""Bounds the weighted postings that are kept for the next question, at 16 bytes each."""

_NO_POSTINGS: tuple[Rows, Scores] = (np.zeros(0, np.intp), np.zeros(0))


class WordScores(NamedTuple):
    entries: Scores
    sentences: Scores
    phrasings: Scores


class WordIndex:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary()
        self.entries, self.sentences, self.phrasings = Postings(), Postings(), Postings()
        self.sentence_rows: Rows = np.zeros(0, np.intp)
        """The row of each sentence's entry."""
        self.phrasing_rows: Rows = np.zeros(0, np.intp)
        self._doc_freqs: Ints = np.zeros(0, np.int32)
        self._live = 0
        self._weighted: dict[tuple[str, float], tuple[Rows, Scores]] = {}
        self._kept = 0

    def update(
        self, dead: Sequence[IndexedEntry], added: Sequence[IndexedEntry], texts: Mapping[str, TextIndex]
    ) -> None:
        """Dead rows keep their postings, but no longer count towards any term's frequency."""
        tokenizer = Tokenizer(self.vocabulary, texts)
        sentences: list[Part] = []
        phrasings: list[Part] = []
        sentence_rows: list[int] = []
        phrasing_rows: list[int] = []
        for entry in added:
            entry.tokens = tokenizer.tokens(entry.found["text"], entry.language)
            if entry.sentences:
                entry.first_sentence = self.sentences.size + len(sentence_rows)
                sentences += _sentence_parts(entry, tokenizer)
                sentence_rows += [entry.row] * len(entry.sentences)
            if entry.asked:
                entry.first_phrasing = self.phrasings.size + len(phrasing_rows)
            for phrasing in entry.asked:
                tokens = tokenizer.tokens(phrasing, entry.language)
                phrasings.append(
                    _part(self.phrasings.size + len(phrasing_rows), tokens, PHRASING, entry, tokenizer)
                )
                phrasing_rows.append(entry.row)
        self.sentence_rows = np.append(self.sentence_rows, np.array(sentence_rows, np.intp))
        self.phrasing_rows = np.append(self.phrasing_rows, np.array(phrasing_rows, np.intp))
        self.sentences.extend(sentences, len(self.sentence_rows))
        self.phrasings.extend(phrasings, len(self.phrasing_rows))

        parts = [part for entry in added for part in _entry_parts(entry, tokenizer)]
        gained = self.entries.extend(parts, self.entries.size + len(added))
        lost, _, _ = postings_of([part for entry in dead for part in _entry_parts(entry, tokenizer)])
        size = len(self.vocabulary.terms)
        doc_freqs = np.bincount(gained, minlength=size) - np.bincount(lost, minlength=size)
        doc_freqs[: len(self._doc_freqs)] += self._doc_freqs
        self._doc_freqs = doc_freqs.astype(np.int32)
        self._weighted, self._kept = {}, 0
        self._live += len(added) - len(dead)

    def scores(self, weights: Mapping[str, float]) -> WordScores:
        """The scores of these terms at all three levels, added up in one pass."""
        rows, sentences = self.entries.size, self.entries.size + self.sentences.size
        weighted = self._weighted
        postings = [weighted.get(pair) or self._weigh(pair) for pair in weights.items()]
        size = sentences + self.phrasings.size
        if postings:
            units, impacts = zip(*postings, strict=True)
            scores = np.bincount(np.concatenate(units), np.concatenate(impacts), size).astype(
                float, copy=False
            )
        else:
            scores = np.zeros(size)
        return WordScores(scores[:rows], scores[rows:sentences], scores[sentences:])

    def _weigh(self, pair: tuple[str, float]) -> tuple[Rows, Scores]:
        term, weight = pair
        if (number := self.vocabulary.numbers.get(term)) is None:
            return _NO_POSTINGS
        levels = (self.entries, self.sentences, self.phrasings)
        offsets = (0, self.entries.size, self.entries.size + self.sentences.size)
        units, impacts = zip(*(level.of(number) for level in levels), strict=True)
        found = (
            np.concatenate([own + offset for own, offset in zip(units, offsets, strict=True)], dtype=np.intp),
            np.concatenate(impacts, dtype=float) * (weight * self.idf(term)),
        )
        self._kept += len(found[0]) + TERM_OVERHEAD
        if self._kept > MOST_KEPT_A_ROW * self.entries.size:
            self._weighted, self._kept = {}, 0
        self._weighted[pair] = found
        return found

    def doc_freq(self, term: str) -> int:
        """The number of entries that hold a term, in their text or their headings."""
        number = self.vocabulary.numbers.get(term)
        return 0 if number is None else self._doc_freqs.item(number)

    def is_used(self, term: str) -> bool:
        """In an entry or in a phrasing."""
        number = self.vocabulary.numbers.get(term)
        return number is not None and bool(self._doc_freqs.item(number) or len(self.phrasings.of(number)[0]))

    def idf(self, term: str) -> float:
        """The most that a term can add to a score."""
        return math.log((self._live + 1) / (self.doc_freq(term) + 0.5))

    def holds(self, row: int, term: str) -> bool:
        number = self.vocabulary.numbers.get(term)
        return number is not None and self.entries.holds(row, number)

    def rows_with(self, term: str) -> Ints:
        """Dead rows included."""
        number = self.vocabulary.numbers.get(term)
        return np.zeros(0, np.int32) if number is None else self.entries.of(number)[0]


def _part(unit: int, tokens: Tokens, field: Field, entry: IndexedEntry, tokenizer: Tokenizer) -> Part:
    return unit, tokenizer.indexed_terms(tokens, entry.language), field.weight(len(tokens))


def _entry_parts(entry: IndexedEntry, tokenizer: Tokenizer) -> Iterator[Part]:
    texts = [(entry.heading, TITLE), (entry.body, TEXT), (entry.lead_in, LEAD_IN), (entry.facts, FACTS)]
    for text, field in texts + [(heading, HEADING) for heading in entry.headings]:
        if text:
            yield _part(entry.row, tokenizer.tokens(text, entry.language), field, entry, tokenizer)


def _sentence_parts(entry: IndexedEntry, tokenizer: Tokenizer) -> Iterator[Part]:
    """A sentence is read with its headings and the sentences on either side."""
    bounds = [*entry.tokens[:, 1].searchsorted([start for start, _ in entry.sentences]).tolist(), None]
    sentences = [entry.tokens[start:end] for start, end in pairwise(bounds)]
    above = [(entry.heading, TITLE), *((heading, HEADING) for heading in entry.headings)]
    headings = [(tokenizer.tokens(text, entry.language), field) for text, field in above if text]
    for place, sentence in enumerate(sentences):
        beside = sentences[max(place - 1, 0) : place] + sentences[place + 1 : place + 2]
        for tokens, field in [(sentence, SENTENCE), *((other, NEXT_SENTENCE) for other in beside), *headings]:
            yield _part(entry.first_sentence + place, tokens, field, entry, tokenizer)
