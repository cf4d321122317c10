"""Finds the entries that a query names outright: by id, number, title or phrasing."""

import re
from collections.abc import Sequence

from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.analysis import words_of
from rulesref.search.language.marks import is_literal, marks_in

_NUMBER_ALONE = re.compile(r"(?:(?:rule|law|article|section)\s+|[§#]\s*)?(\S+?)[.?]?")
# Within a sentence, a bare "1.5" may be a quantity.
_CITED_NUMBER = re.compile(
    r"(?:\b(?:rule|law|article|section)\s+|§\s*)(\d[\w.]*\w|\d)"
    r"|\b(\d+(?:\.\w+){2,}|\d{3}\.\d\w*|\d+\.\d+[a-z]\b|\d+\.\d+(?= say| mean))"
)
_DIGIT = re.compile(r"\d")

RowsByKey = dict[str, tuple[int, ...]]


class Lookups:
    def __init__(self) -> None:
        self.numbers: RowsByKey = {}
        self.titles: RowsByKey = {}
        """By `wording_key` of the heading."""
        self.phrasings: RowsByKey = {}

    def update(self, dead: Sequence[IndexedEntry], added: Sequence[IndexedEntry]) -> None:
        for entry in dead:
            for table, key in self._keys(entry):
                if rest := tuple(row for row in table.pop(key, ()) if row != entry.row):
                    table[key] = rest
        for entry in added:
            for table, key in self._keys(entry):
                table[key] = (*table.get(key, ()), entry.row)

    def numbered(self, typed: str) -> tuple[int, ...]:
        """The rows whose number is the whole of a lower-case query."""
        if rows := self.numbers.get(typed.rstrip(".")):
            return rows
        alone = _NUMBER_ALONE.fullmatch(typed) if typed.count(" ") < 3 else None
        return self.numbers.get(alone[1], ()) if alone else ()

    def cited(self, typed: str) -> tuple[int, ...]:
        """The rows whose number a lower-case sentence cites."""
        citations = _CITED_NUMBER.findall(typed) if _DIGIT.search(typed) else ()
        return tuple(row for cited in citations for row in self.numbers.get(max(cited), ()))

    def _keys(self, entry: IndexedEntry) -> list[tuple[RowsByKey, str]]:
        keys = [(self.numbers, entry.found["number"].lower().rstrip("."))]
        if entry.heading:
            keys.append((self.titles, wording_key(entry.heading)))
        keys += [(self.phrasings, key) for key in set(map(wording_key, entry.asked))]
        return [(table, key) for table, key in keys if key]


def wording_key(text: str, words: list[str] | None = None) -> str:
    """The folded words and then the marks, so that "+1 marker" is not "-1 marker"."""
    return " ".join(
        [*(words or words_of(text)), *(mark for mark, _, _ in marks_in(text) if is_literal(mark))]
    )
