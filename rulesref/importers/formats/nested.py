"""Reads a publisher's own YAML or JSON: a tree of names and texts, numbered by position."""

import re
from collections.abc import Iterator
from typing import Any

from rulesref.importers.dates import read_date
from rulesref.importers.draft import Draft, Reading
from rulesref.importers.formats.markdown import plain_text
from rulesref.importers.linking import references
from rulesref.importers.numbering import ancestor, parts
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.schema import MAX_ATTRIBUTES, MAX_NAME
from rulesref.packs.yaml_data import Document
from rulesref.problems import Path, echo

PACK_FORMAT = """A pack looks like this:
  game: {slug: my-game, name: My Game}
  defaults: {authority: rulebook, source: The rulebook}
  rules:
    - id: setup
      number: "1"
      title: Setup
      text: Deal five cards to each player."""

_TITLES = ("name", "title", "heading", "question", "q", "term")
_TEXTS = (
    "pretext",
    "intro",
    "text",
    "body",
    "content",
    "description",
    "subtext",
    "answer",
    "a",
    "definition",
)
_CHILDREN = ("children", "rules", "subrules", "sections", "subsections", "chapters", "items")
_NUMBERS = ("number", "no")
_REFERENCES = ("see", "rule", "rules", "refs", "references", "card", "cards")
_GIVERS = ("given_by", "by", "judge", "author")
_KNOWN = {*_TITLES, *_TEXTS, *_CHILDREN, *_NUMBERS, "id", "parent"}
_EXTRAS: dict[str, Kind] = {
    **dict.fromkeys(("faq", "faqs", "questions"), "clarification"),
    **dict.fromkeys(("glossary", "terms"), "term"),
}
_DOTTED = re.compile(r"\d{1,4}(?:\.\w{1,4})*[a-z]?")
_CODE = re.compile(r"`(\w+):([^`]{1,80})`")


def is_pack(data: Any) -> bool:
    """Whether it means to be a pack, so that its faults are reported as a pack's."""
    if not isinstance(data, dict):
        return False
    return isinstance(data.get("game"), dict) or bool(
        data.keys() & {"defaults", "clarifications", "variants"}
    )


def read_nested(document: Document, reading: Reading) -> None:
    data = document.data
    reader = _TreeReader(document, reading)
    if isinstance(data, dict) and data.keys() & {*_CHILDREN, *_EXTRAS}:
        reading.title = _joined(data, (*_TITLES, "game"))
        for key, value in data.items():
            if key in (*_CHILDREN, *_EXTRAS):
                reader.read(value or [], (key,), None, _EXTRAS.get(key, "rule"))
            elif key not in (*_TITLES, "game"):
                reader.unread[key] = document.locate((key,))
    elif isinstance(data, list):
        reader.read(data, (), None, "rule")
    else:
        raise reader.refusal(())
    reader.place_rules()
    for name, origin in reader.unread.items():
        reading.note(origin, f"Left out the field {echo(name)}, here and wherever else it occurs.")


class _TreeReader:
    def __init__(self, document: Document, reading: Reading) -> None:
        self.document = document
        self.reading = reading
        self.unread: dict[str, str] = {}
        self.named: dict[str, Draft] = {}
        self.unplaced: list[tuple[Draft, str]] = []
        """The rules that are not nested, each with the parent that it names."""

    def read(self, nodes: Any, path: Path, parent: Draft | None, kind: Kind) -> None:
        if not isinstance(nodes, list | dict):
            raise self.refusal(path)
        for count, (key, node) in enumerate(_nodes(nodes), 1):
            if not isinstance(node, dict) or not _joined(node, (*_TITLES, *_TEXTS)):
                raise self.refusal((*path, key))
            own = "clarification" if node.keys() & {"question", "q"} else "term" if "term" in node else kind
            entry = PackEntry(slug="", kind=own, origin=self.document.locate((*path, key)))
            entry.title = _plain(_joined(node, _TITLES)).removesuffix(".")
            entry.text = _plain(_joined(node, _TEXTS))
            draft = self.reading.add(entry, parent if own == "rule" else None)
            if own == "rule":
                self._number(draft, node, count)
            elif own == "clarification":
                draft.context = parent
            read = _read_ruling(draft, node) if own == "clarification" else _read_term(draft, node, own)
            for name, value in node.items():
                if name in read:
                    continue
                if name in _CHILDREN and value is not None and own == "rule":
                    self.read(value, (*path, key, name), draft, kind)
                elif name not in _KNOWN or isinstance(value, list | dict):
                    self.unread.setdefault(name, self.document.locate((*path, key, name)))

    def _number(self, draft: Draft, node: dict[str, Any], count: int) -> None:
        entry, id = draft.entry, _joined(node, ("id",))
        written = _joined(node, _NUMBERS) or (id if _DOTTED.fullmatch(id) else "")
        above = _joined(node, ("parent",))
        if draft.parent:
            entry.number = written or (
                f"{draft.parent.entry.number}.{count}" if draft.parent.entry.number else ""
            )
        else:
            entry.number = written or ("" if above else str(count))
            self.unplaced.append((draft, above))
        for name in filter(None, (id, written, entry.title)):
            self.named.setdefault(name, draft)

    def place_rules(self) -> None:
        """In a flat list, `parent` or else the numbers give the tree."""
        numbered = {parts(draft.entry.number): draft for draft, _ in self.unplaced}
        for draft, above in self.unplaced:
            if above and above not in self.named:
                raise PackError(f"{draft.entry.origin}: No rule has the parent's number, {echo(above)}.")
            draft.parent = self.named[above] if above else ancestor(draft.entry.number, numbered)

    def refusal(self, path: Path) -> PackError:
        return PackError(
            f"{self.document.locate(path)}: This is neither a pack nor a list of rules that each have a "
            f"name or a text, and perhaps children. {PACK_FORMAT}"
        )


def _read_ruling(draft: Draft, node: dict[str, Any]) -> set[str]:
    """Take what a question concerns, its date and who answered it. Return the fields that were read."""
    cited = [node[name] for name in _REFERENCES if name in node]
    names = [name for each in cited for name in (each if isinstance(each, list) else [each])]
    listed = ";".join(str(name) for name in names if isinstance(name, str | int | float))
    draft.cites, draft.entry.unlinked = references(listed)
    draft.entry.date = read_date(_joined(node, ("date",)))
    draft.entry.given_by = _joined(node, _GIVERS)[:MAX_NAME]
    return {*_REFERENCES, *_GIVERS, *(["date"] if draft.entry.date else [])}


def _read_term(draft: Draft, node: dict[str, Any], kind: Kind) -> set[str]:
    """Take a term's other plain fields as its attributes. Return the fields that were read."""
    others = [name for name in node if kind == "term" and name not in _KNOWN and len(str(name)) <= MAX_NAME]
    values = {str(name): _joined(node, (name,)) for name in others[:MAX_ATTRIBUTES]}
    draft.entry.attributes = {name: value for name, value in values.items() if value}
    return set(draft.entry.attributes)


def _nodes(nodes: list[Any] | dict[str, Any]) -> Iterator[tuple[str | int, Any]]:
    """A mapping's keys are its nodes' titles, or their numbers."""
    if isinstance(nodes, list):
        yield from ((index, {"text": n} if isinstance(n, str) else n) for index, n in enumerate(nodes))
        return
    for key, value in nodes.items():
        own = {"number" if _DOTTED.fullmatch(str(key)) else "title": key}
        if isinstance(value, dict) and value.keys() & _KNOWN:
            yield key, own | value
        else:
            yield key, own | {"children" if isinstance(value, list | dict) else "text": value}


def _joined(node: dict[str, Any], keys: tuple[str, ...]) -> str:
    values = (node.get(key) for key in keys)
    return "\n\n".join(str(value).strip() for value in values if isinstance(value, str | int | float)).strip()


def _plain(text: str) -> str:
    """`rule:3.1` in backticks is a reference; other such codes stand for icons."""

    def spell(code: re.Match[str]) -> str:
        if code[1] == "rule":
            return code[2]
        icon, _, number = code[2].partition("$")
        return f"({icon}, {number.lstrip(':')})" if number else icon

    return plain_text(_CODE.sub(spell, text))
