"""Links entries to the rules and cards that they name, whichever came first."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from rulesref.importers.numbering import parts
from rulesref.library.models import Kind
from rulesref.library.snapshot import Record
from rulesref.packs.schema import REPLACES_MARK

MAX_NAMESAKES = 10
"""A name that more entries share says nothing."""
MAX_NAME_WORDS = 8

_WORD = re.compile(r"\w+")
_QUALIFIER = re.compile(r"\s*\([^()]{1,40}\)$")
_LIST = re.compile(r",\s*(?:and\s+)?|\s+(?:and|&)\s+")
_DOTTED = re.compile(r"\b\d+(?:\.\w+)+")


def _folded(name: str) -> str:
    return " ".join(_WORD.findall(name.casefold()))


class Linker:
    """Finds what an entry names among some of a game's entries."""

    def __init__(self, targets: Mapping[str, Record], stored: Mapping[str, Record] | None = None) -> None:
        """Give `stored` if entries may already have links to others than the targets."""
        self.targets, self.stored = targets, stored or targets
        self.guesses: dict[str, list[str]] = {}
        """The names that matched only without a qualifier, as Shotgun matches "Shotgun (4)"."""

    def linked(self, slug: str, record: Record) -> Record:
        """The record with each `unlinked` name that matches made a link, and a question tied to its cards."""
        if not (record["unlinked"] or (record["kind"] == Kind.CLARIFICATION and self._cards)):
            return record
        found = {"links": list(record["links"]), "replaces": list(record["replaces"]), "unlinked": []}
        for reference in dict.fromkeys(record["unlinked"]):
            name = reference.removeprefix(REPLACES_MARK)
            relation = "links" if name == reference else "replaces"
            targets = self._find(name, self._fits(slug, record, relation))
            found[relation] += targets
            found["unlinked"] += [] if targets else [reference]
        has_term = any(self.targets.get(target, {}).get("kind") == Kind.TERM for target in found["links"])
        if record["kind"] == Kind.CLARIFICATION and not has_term:
            cards = list(self._mentioned(record["title"]))
            # Until the cards came, a card's name may have found a rule with that title.
            names = {self.targets[card]["title"] for card in cards}
            found["links"] = [
                to for to in found["links"] if self.stored.get(to, {}).get("title") not in names
            ] + cards
        return record | {name: list(dict.fromkeys(values)) for name, values in found.items()}

    def titled(self, name: str) -> list[str]:
        """The rules with this title."""
        return self._index.get((Kind.RULE, _folded(name)), [])[:MAX_NAMESAKES]

    def _fits(self, slug: str, record: Record, relation: str) -> Callable[[str, bool], bool]:
        def fits(target: str, by_number: bool) -> bool:
            variant, source = (self.targets[target][name] for name in ("variant", "source"))
            if relation == "replaces":
                return source != record["source"] and (
                    not variant or record["variant"] not in (None, variant)
                )
            return target != slug and (not by_number or variant in (None, record["variant"]))

        return fits

    def _find(self, name: str, fits: Callable[[str, bool], bool]) -> list[str]:
        if whole := self._named(name, fits):
            return whole
        pieces = [self._named(piece, fits) for piece in _LIST.split(name)]
        if not all(pieces):
            pieces = [self._named(number, fits) for number in _DOTTED.findall(name)]
        return [slug for piece in pieces for slug in piece] if all(pieces) else []

    def _named(self, name: str, fits: Callable[[str, bool], bool]) -> list[str]:
        numbered = [
            slug for slug in self._index.get(("number", " ".join(parts(name))), ()) if fits(slug, True)
        ]
        if numbered:
            return [min(numbered, key=lambda slug: not self.targets[slug]["variant"])]
        for way in (Kind.TERM, "alias", Kind.RULE, "unqualified"):
            found = [slug for slug in self._index.get((way, _folded(name)), ()) if fits(slug, False)]
            if 0 < len(found) <= MAX_NAMESAKES:
                self.guesses |= {name: found} if way == "unqualified" else {}
                return found
        return [name] if name in self.targets and fits(name, False) else []

    def _mentioned(self, question: str) -> Iterator[str]:
        """Cards are known by their capitals, so one word that opens a sentence is not taken for one."""
        matches, start = list(_WORD.finditer(question)) if self._cards else [], 0
        while start < len(matches):
            words = [match[0] for match in matches[start : start + MAX_NAME_WORDS]]
            opens = len(matches) > 3 and question[: matches[start].start()].rstrip()[-1:] in ".?!"
            sizes = (n for n in range(len(words), opens, -1) if tuple(words[:n]) in self._cards)
            size = next(sizes, 0)
            yield from self._cards.get(tuple(words[:size]), ())[:MAX_NAMESAKES]
            start += size or 1

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[str]]:
        index = defaultdict(list)
        for slug, record in self.targets.items():
            kind, title = record["kind"], record["title"]
            names = {(kind, _folded(title))}
            if kind == Kind.RULE:
                names.add(("number", " ".join(parts(record["number"]))))
            elif kind == Kind.TERM:
                names.add(("unqualified", _folded(_QUALIFIER.sub("", title[:300]))))
                names |= {("alias", _folded(word)) for words in record["aliases"].values() for word in words}
            for way, name in names:
                if name:
                    index[way, name].append(slug)
        return dict(index)

    @cached_property
    def _cards(self) -> dict[tuple[str, ...], list[str]]:
        cards = defaultdict(list)
        for slug, record in self.targets.items():
            if record["attributes"] and record["title"] != record["title"].lower():
                cards[tuple(_WORD.findall(record["title"]))].append(slug)
        return dict(cards)
