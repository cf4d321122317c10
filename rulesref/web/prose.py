"""Cuts rule text into spans to highlight or link. Templates escape each span, so text stays text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulesref.library.models import Entry, Kind

MAX_TERM_WORDS = 4
MIN_TERM_LENGTH = 3

_WORD = re.compile(r"\w+(?:['’-]\w+)*")
_NUMBER = re.compile(
    r"(?P<cue>(?:\b(?:rules?|articles?|sections?)\s+|§\s*))?(?<![\w.])(?P<number>\w+(?:\.\w+)*)", re.I
)


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    marked: bool = False
    target: Entry | None = None


def _cut(text: str, found: Iterable[tuple[int, int, Entry | None]]) -> list[Span]:
    spans, done = [], 0
    for start, end, target in sorted(found, key=lambda place: place[:2]):
        if start >= done:
            spans += [Span(text[done:start]), Span(text[start:end], target is None, target)]
            done = end
    return [span for span in (*spans, Span(text[done:])) if span.text]


def highlighted(text: str, ranges: Iterable[tuple[int, int]]) -> list[Span]:
    return _cut(text, ((start, end, None) for start, end in ranges))


class Linker:
    """Finds the rule numbers and glossary terms of one rulebook in its texts."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._numbers: Mapping[str, Entry] = {
            e.number: e for e in entries if e.kind == Kind.RULE and e.number
        }
        terms = {
            e.title.casefold(): e for e in entries if e.kind == Kind.TERM and len(e.title) >= MIN_TERM_LENGTH
        }
        self._terms = {word + ending: term for ending in ("es", "s", "") for word, term in terms.items()}

    def spans(self, entry: Entry, cited: Iterable[str]) -> list[Span]:
        """`cited` holds the ids that the entry links to."""
        found = [*self._references(entry.text, set(cited)), *self._first_uses(entry)]
        return _cut(entry.text, (place for place in found if place[2].id != entry.id))

    def _references(self, text: str, cited: set[str]) -> Iterator[tuple[int, int, Entry]]:
        for match in _NUMBER.finditer(text):
            rule = self._numbers.get(match["number"])
            # "3 huts" and "1.5 points" are quantities, whatever rules have those numbers.
            if rule and (match["cue"] or (rule.id in cited and "." in rule.number)):
                yield *match.span("number"), rule

    def _first_uses(self, entry: Entry) -> Iterator[tuple[int, int, Entry]]:
        words = list(_WORD.finditer(entry.text)) if self._terms else []
        seen, done = set(), 0
        for index, first in enumerate(words):
            for last in reversed(words[index : index + MAX_TERM_WORDS]):
                term = self._terms.get(entry.text[first.start() : last.end()].casefold())
                if term and first.start() >= done:
                    done = last.end()
                    if term.id not in seen:
                        seen.add(term.id)
                        yield first.start(), done, term
