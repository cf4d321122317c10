"""One game as search needs it, read from the database."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from rulesref.library.models import Entry, Game, Variant
from rulesref.search.results import Found

HEADING_WORDS = 8
"""An untitled rule this short, with rules under it, is their heading."""
HEADINGS_USED = 4
SHORT_RULE_WORDS = 25
"""A rule this short often makes sense only after its parent's text."""


@dataclass(slots=True, eq=False)
class Document:
    """An entry, with the entries around it."""

    row: int
    found: Found
    aliases: dict[str, list[str]]
    parent: "Document | None" = None
    has_children: bool = False
    links: list["Document"] = field(default_factory=list)
    replaces: list["Document"] = field(default_factory=list)

    @property
    def heading(self) -> str:
        """Its title, or for an untitled heading its text."""
        title, text = self.found["title"], self.found["text"]
        return title or (text if self.has_children and _at_most(text, HEADING_WORDS) else "")

    @property
    def body(self) -> str:
        return self.found["text"] if self.found["title"] or not self.heading else ""

    @property
    def headings(self) -> list[str]:
        """The headings above it, outermost first."""
        above = [heading for ancestor in self._ancestors() if (heading := ancestor.heading)]
        return above[:HEADINGS_USED][::-1]

    @property
    def lead_in(self) -> str:
        """The parent's text, for a short rule with no title of its own."""
        continues = not self.found["title"] and _at_most(self.found["text"], SHORT_RULE_WORDS)
        return self.parent.body if self.parent and continues else ""

    def _ancestors(self) -> Iterator["Document"]:
        seen = {self.row}
        ancestor = self.parent
        while ancestor and ancestor.row not in seen:
            yield ancestor
            seen.add(ancestor.row)
            ancestor = ancestor.parent


@dataclass
class Corpus:
    game: Game
    variants: list[Variant]
    documents: list[Document]

    @cached_property
    def passages(self) -> list[str]:
        """Every distinct title and text."""
        texts = (text for d in self.documents for text in (d.found["title"], d.found["text"]) if text)
        return list(dict.fromkeys(texts))


def read_corpus(game: Game) -> Corpus:
    """A write that lands between these queries leaves a newer revision, so the next search reads again."""
    entries = list(game.entries.order_by("position", "id").defer("source", "page"))
    documents = {entry.id: Document(row, _found(entry), entry.aliases) for row, entry in enumerate(entries)}
    links, replaces = _relation(game, "links", documents), _relation(game, "replaces", documents)
    for entry in entries:
        document = documents[entry.id]
        document.links, document.replaces = links[entry.id], replaces[entry.id]
        document.parent = documents.get(entry.parent_id or "")
        if document.parent:
            document.parent.has_children = True
    for document in documents.values():
        document.found["section"] = "".join(document.headings[-1:])
    return Corpus(game, list(game.variants.all()), list(documents.values()))


def _found(entry: Entry) -> Found:
    found = {
        "id": entry.id,
        "game": entry.game_id,
        "variant": entry.variant_slug,
        "kind": entry.kind,
        "number": entry.number,
        "title": entry.title,
        "section": "",
        "text": entry.full_text,
        "authority": entry.authority,
        "url": entry.api_path,
    }
    return cast(Found, found)


def _relation(game: Game, name: str, documents: dict[str, Document]) -> defaultdict[str, list[Document]]:
    pairs = getattr(Entry, name).through.objects.filter(from_entry__game=game).order_by("id")
    related = defaultdict(list)
    for source, target in pairs.values_list("from_entry_id", "to_entry_id"):
        if target in documents:
            related[source].append(documents[target])
    return related


def _at_most(text: str, words: int) -> bool:
    return len(text.split(maxsplit=words)) <= words
