"""A game's entries as search holds them, each with the headings above it."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

import numpy as np
from numpy.typing import NDArray

from rulesref.library.queries.corpus import CorpusEntry
from rulesref.library.queries.labels import LabelFacts
from rulesref.search.language.sentences import MAX_EXCERPT, Span, sentences_of
from rulesref.search.results import Found

Tokens = NDArray[np.int32]
"""A row for each word or mark of a text, in order: its term's number, its start and its end."""

HEADING_WORDS = 8
"""An untitled rule this short, with rules under it, is their heading."""
HEADINGS_USED = 4
SHORT_RULE_WORDS = 25
"""A rule this short often makes sense only after its parent's text."""
LEAD_IN_LENGTH = 400

_NO_TOKENS: Tokens = np.zeros((0, 3), np.int32)


@dataclass(slots=True, eq=False)
class IndexedEntry:
    found: Found
    label_facts: LabelFacts
    language: str
    position: float
    parent_id: str | None
    links: tuple[str, ...]
    replaces: tuple[str, ...]
    amends: tuple[str, ...]
    proposed: tuple[str, ...]
    aliases: Mapping[str, list[str]] | None
    asked: tuple[str, ...]

    # Corpus sets these.
    row: int = -1
    heading: str = ""
    """Its title, or for an untitled heading its text."""
    headings: tuple[str, ...] = ()
    """The headings above it, outermost first."""
    lead_in: str = ""
    """The parent's text, for a short rule with no title of its own."""
    sentences: tuple[Span, ...] = ()
    """Empty for a text that fits one excerpt."""

    # GameIndex sets these.
    tokens: Tokens = field(default_factory=lambda: _NO_TOKENS)
    first_sentence: int = 0
    """The number of its first sentence among the game's."""
    first_phrasing: int = 0
    negated: tuple[frozenset[str], frozenset[str]] | None = None
    """The terms that it negates, in conditions and anywhere. Worked out when first needed."""

    @property
    def id(self) -> str:
        return self.found["id"]

    @property
    def parents(self) -> tuple[str, ...]:
        """The rule that a numbered rule refines. Unnumbered sections only follow one another."""
        return (self.parent_id,) if self.parent_id and self.found["number"] else ()

    @property
    def body(self) -> str:
        return self.found["text"] if self.found["title"] or not self.heading else ""

    @property
    def facts(self) -> str:
        """A card's other columns, as text."""
        attributes = self.found["attributes"]
        return ". ".join(f"{name} {value}" for name, value in attributes.items()) if attributes else ""


class Corpus:
    """Rows are only added: a changed entry takes a new row, and its old one is dead."""

    def __init__(self) -> None:
        self.rows: list[IndexedEntry] = []
        self.by_id: dict[str, IndexedEntry] = {}
        self._children: defaultdict[str | None, list[str]] = defaultdict(list)

    def is_live(self, entry: IndexedEntry) -> bool:
        return self.by_id.get(entry.id) is entry

    def update(
        self, changed: Iterable[IndexedEntry], removed: Iterable[str]
    ) -> tuple[list[IndexedEntry], list[IndexedEntry]]:
        """Return the entries that died and those added. An entry whose headings changed is among both."""
        new = {entry.id: entry for entry in changed}
        dead = {id_: self.by_id.pop(id_) for id_ in (*new, *removed) if id_ in self.by_id}
        for old in dead.values():
            self._children[old.parent_id].remove(old.id)
        for entry in new.values():
            self._children[entry.parent_id].append(entry.id)
            if entry.id in dead:
                entry.position = dead[entry.id].position
            elif self.rows:
                # It pushed back the entry that held this position, which keeps its old number here.
                entry.position -= 0.5
        self.by_id |= new
        if self.rows:
            self._renew_dependents(new, dead)
        for entry in new.values():
            entry.heading = self._heading(entry)
        for entry in new.values():
            self._place(entry)
        return list(dead.values()), list(new.values())

    def _renew_dependents(self, new: dict[str, IndexedEntry], dead: dict[str, IndexedEntry]) -> None:
        def renew(entry: IndexedEntry) -> None:
            if entry.id not in new:
                dead[entry.id] = entry
                new[entry.id] = self.by_id[entry.id] = replace(entry, found=entry.found.copy())

        for parent_id in {entry.parent_id for entry in (*new.values(), *dead.values())}:
            if (parent := self.by_id.get(parent_id or "")) and parent.heading != self._heading(parent):
                renew(parent)
        for entry in list(new.values()):
            old = dead.get(entry.id)
            if old is None or (old.heading, old.parent_id) != (self._heading(entry), entry.parent_id):
                for below in self._descendants(entry):
                    renew(below)
            elif old.found["text"][:LEAD_IN_LENGTH] != entry.found["text"][:LEAD_IN_LENGTH]:
                for child in self._children.get(entry.id, ()):
                    if _continues(self.by_id[child]):
                        renew(self.by_id[child])

    def _heading(self, entry: IndexedEntry) -> str:
        title, text = entry.found["title"], entry.found["text"]
        return title or (text if self._children.get(entry.id) and _at_most(text, HEADING_WORDS) else "")

    def _place(self, entry: IndexedEntry) -> None:
        ancestors = list(self._ancestors(entry))
        entry.headings = tuple([above.heading for above in ancestors if above.heading][:HEADINGS_USED][::-1])
        entry.found["section"] = entry.headings[-1] if entry.headings else ""
        entry.lead_in = ancestors[0].body[:LEAD_IN_LENGTH] if ancestors and _continues(entry) else ""
        text = entry.found["text"]
        entry.sentences = tuple(sentences_of(text)) if len(text) > MAX_EXCERPT else ()
        entry.row = len(self.rows)
        self.rows.append(entry)

    def _ancestors(self, entry: IndexedEntry) -> Iterator[IndexedEntry]:
        seen = {entry}
        while (parent := self.by_id.get(entry.parent_id or "")) and parent not in seen:
            yield (entry := parent)
            seen.add(parent)

    def _descendants(self, entry: IndexedEntry) -> list[IndexedEntry]:
        ids = [entry.id]
        for id_ in ids:
            ids += [child for child in self._children.get(id_, ()) if child != entry.id]
        return [self.by_id[id_] for id_ in ids[1:]]


def indexed_entry(row: CorpusEntry, language: str) -> IndexedEntry:
    found = {
        "id": row.id,
        "game": sys.intern(row.game_id),
        "variant": row.variant_slug,
        "kind": sys.intern(row.kind),
        "number": row.number,
        "title": row.title,
        "section": "",
        "text": row.full_text,
        "authority": sys.intern(row.authority),
        "url": row.api_path,
        "source": sys.intern(row.source),
        "page": row.page,
        "link": f"/rules/{row.id}/",
        "page_image": row.page_image,
        "ocr": bool(row.ocr),
        "attributes": row.attributes or None,
    }
    return IndexedEntry(
        cast(Found, found),
        LabelFacts(
            row.id,
            sys.intern(row.kind),
            row.variant_slug,
            sys.intern(row.authority),
            sys.intern(row.source),
            row.given_by,
            bool(row.printed),
        ),
        language,
        row.position,
        row.parent_id and sys.intern(row.parent_id),
        links=tuple(row.related.get("links", ())),
        replaces=tuple(row.related.get("replaces", ())),
        amends=tuple(row.related.get("amends", ())),
        proposed=tuple(row.related.get("proposed", ())),
        aliases=row.aliases or None,
        asked=tuple(row.asked),
    )


def _continues(entry: IndexedEntry) -> bool:
    return not entry.found["title"] and _at_most(entry.found["text"], SHORT_RULE_WORDS)


def _at_most(text: str, words: int) -> bool:
    return len(text.split(maxsplit=words)) <= words
