"""Finds quoted phrases."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.text_index import TextIndex, with_phrase
from rulesref.search.index.words import WordIndex
from rulesref.search.language.analysis import WORD, term_of, terms_of
from rulesref.search.language.marks import is_literal, marks_in

Mask = NDArray[np.bool_]

MOST_READ = 50
"""Opening Whoosh's index costs as much as reading this many entries."""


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

    def rows_with(
        self, phrase: str, languages: Sequence[str], rows: list[IndexedEntry], words: WordIndex
    ) -> Mask:
        """Which rows hold the phrase in their title or text, in any inflection."""
        found = np.zeros(len(rows), bool)
        marks = _literals(phrase)
        for language in languages:
            terms = terms_of(phrase, language)
            wanted = {*terms, *(mark for mark, _, _ in marks)}
            counts = np.bincount(np.concatenate([words.rows_with(term) for term in wanted]), None, len(rows))
            possible = [
                row
                for row in np.flatnonzero(counts == len(wanted)).tolist()
                if rows[row].language == language
            ]
            if len(possible) > MOST_READ and terms and language in self._files:
                matching = with_phrase(self._files[language], language, terms)
                in_title, in_text = np.isin(self._numbers, matching).T
                held = in_title | in_text
                if not marks:
                    found[[row for row in possible if row < len(held) and held[row]]] = True
                possible = [row for row in possible if row >= len(held) or (marks and held[row])]
            for row in possible:
                entry = rows[row].found
                found[row] = any(
                    phrase_spans(phrase, text, language) for text in (entry["title"], entry["text"])
                )
        return found


def phrase_spans(phrase: str, text: str, language: str) -> list[tuple[int, int]]:
    """Where a text holds a phrase. The text's signs and symbols count only if the phrase has some."""
    with_marks = bool(_literals(phrase))
    wanted = [term for term, _, _ in _spans(phrase, language, with_marks)]
    spans = _spans(text, language, with_marks)
    terms = [term for term, _, _ in spans]
    return [
        (spans[place][1], max(end for _, _, end in spans[place : place + len(wanted)]))
        for place, term in enumerate(terms)
        if term == wanted[0] and terms[place : place + len(wanted)] == wanted
    ]


def _spans(text: str, language: str, with_marks: bool) -> list[tuple[str, int, int]]:
    spans = [(term_of(word[0], language), *word.span()) for word in WORD.finditer(text)]
    if with_marks:
        # The whole of "+1/+1" is left out, as its halves say the same.
        spans += [mark for mark in _literals(text) if "/" not in mark[0] or mark[0][0] == "["]
        spans.sort(key=lambda span: span[1])
    return spans


def _literals(text: str) -> list[tuple[str, int, int]]:
    return [mark for mark in marks_in(text) if is_literal(mark[0])]
