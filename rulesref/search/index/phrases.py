"""Finds quoted phrases."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.text_index import TextIndex, with_phrase
from rulesref.search.index.vocabulary import Vocabulary
from rulesref.search.index.words import WordIndex
from rulesref.search.language.analysis import WORD, term_of, terms_of
from rulesref.search.language.marks import Mark, is_literal, marks_in
from rulesref.search.language.sentences import Span

Mask = NDArray[np.bool_]

MOST_READ = 200
"""Opening Whoosh's index costs as much as reading this many entries."""


class Phrase:
    """A phrase in one language, in any inflection. A text's signs and symbols count only if it has some."""

    def __init__(self, typed: str, language: str, vocabulary: Vocabulary) -> None:
        self.words = terms_of(typed, language)
        self.has_marks = bool(_literals(typed))
        self._language, self._vocabulary = language, vocabulary
        self.terms = [term for term, _, _ in self._tokens(typed)]
        self._numbers = [vocabulary.numbers.get(term, -1) for term in self.terms]

    def is_in(self, entry: IndexedEntry) -> bool:
        title = entry.found["title"]
        return bool(self.spans(entry) or (title and _find(self.terms, self._tokens(title))))

    def spans(self, entry: IndexedEntry) -> list[Span]:
        """Where the entry's text holds it."""
        if not set(entry.tokens[:, 0].tolist()).issuperset(self._numbers):
            return []
        if self.has_marks:
            return _find(self.terms, self._tokens(entry.found["text"]))
        marks = self._vocabulary.marks
        return _find(self._numbers, [token for token in entry.tokens.tolist() if token[0] not in marks])

    def _tokens(self, text: str) -> list[Mark]:
        tokens = [(term_of(word[0], self._language), *word.span()) for word in WORD.finditer(text)]
        return sorted(tokens + _literals(text), key=lambda token: token[1]) if self.has_marks else tokens


class PhraseIndex:
    """Whoosh's positions for the rows that the index was built with. Later rows are read one by one."""

    def __init__(self, entries: Sequence[IndexedEntry], texts: Mapping[str, TextIndex]) -> None:
        self.size = len(entries)
        self._files = {language: index.files for language, index in texts.items()}
        numbers = [
            texts[entry.language].number(text) if text else -1
            for entry in entries
            for text in (entry.found["title"], entry.found["text"])
        ]
        self._numbers = np.array(numbers, np.int32).reshape(-1, 2)
        """The numbers of each row's title and text in its language's Whoosh index, or -1."""

    def rows_with(self, typed: str, language: str, rows: list[IndexedEntry], words: WordIndex) -> list[int]:
        """The rows in this language whose title or text holds a phrase."""
        phrase = Phrase(typed, language, words.vocabulary)
        distinct = set(phrase.terms)
        counts = np.bincount(np.concatenate([words.rows_with(term) for term in distinct]))
        possible = [
            row for row in (counts == len(distinct)).nonzero()[0].tolist() if rows[row].language == language
        ]
        certain: list[int] = []
        if len(possible) > MOST_READ and phrase.words and language in self._files:
            in_title, in_text = np.isin(
                self._numbers, with_phrase(self._files[language], language, phrase.words)
            ).T
            held = [row for row in possible if row < self.size and (in_title[row] or in_text[row])]
            later = [row for row in possible if row >= self.size]
            certain, possible = ([], held + later) if phrase.has_marks else (held, later)
        return certain + [row for row in possible if phrase.is_in(rows[row])]


def _find(wanted: Sequence[object], tokens: Sequence[Sequence[Any]]) -> list[Span]:
    terms, length = [token[0] for token in tokens], len(wanted)
    return [
        (tokens[place][1], max(token[2] for token in tokens[place : place + length]))
        for place, term in enumerate(terms)
        if term == wanted[0] and terms[place : place + length] == wanted
    ]


def _literals(text: str) -> list[Mark]:
    """The whole of "+1/+1" is left out, as its halves say the same."""
    return [
        mark for mark in marks_in(text) if is_literal(mark[0]) and ("/" not in mark[0] or mark[0][0] == "[")
    ]
