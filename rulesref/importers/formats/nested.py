"""Reads a publisher's own YAML or JSON: a tree of names and texts, numbered by position."""

import re
from collections.abc import Iterator
from typing import Any

from rulesref.importers.dates import read_date
from rulesref.importers.draft import Draft, Reading
from rulesref.importers.formats.inline_markup import plain_field
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import Line
from rulesref.importers.limits import MAX_COLUMNS
from rulesref.importers.linking import references
from rulesref.importers.numbering import ancestor, parts
from rulesref.importers.point_tables import table_text
from rulesref.importers.prose import signals
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.schema import MAX_ATTRIBUTES, MAX_NAME
from rulesref.packs.yaml_data import Document
from rulesref.problems import Path, quote_input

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
    *("pretext", "intro", "introduction", "preamble"),
    *("text", "body", "content", "description", "paragraphs", "subtext", "answer", "a", "definition"),
    *("steps", "options", "bullets", "table", "posttext", "outro", "conclusion"),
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
_WITHDRAWN = ("hidden", "deleted", "removed", "deprecated", "obsolete", "repealed")
_NOT_IN_FORCE = re.compile(
    r"old|previous|former|original|comment|todo|internal|draft|deprecated|name|title|url|source|author|"
    r"licen[cs]e|copyright|[_-][a-z]{2}$"
)
"""Fields whose sentences are not this rule's wording, such as `old_text` and `text_de`."""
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
        reading.title = plain_field(
            _joined(data, (*_TITLES, "game")), document.locate(()), reader.report
        ).text
        if opening := {key: data[key] for key in _TEXTS if key in data and _wording(data[key])}:
            origin = document.locate((next(iter(opening)),))
            reader.write(reading.add(PackEntry(slug="", kind="rule", origin=origin)), opening, (), set())
        for key, value in data.items():
            if key in (*_CHILDREN, *_EXTRAS):
                reader.read(value or [], (key,), None, _EXTRAS.get(key, "rule"))
            elif key not in (*_TITLES, "game", *opening):
                reader.unread[key] = document.locate((key,))
    elif isinstance(data, list):
        reader.read(data, (), None, "rule")
    else:
        raise reader.refusal(())
    reader.place_rules()
    reader.report.write(reading)
    for name, origin in reader.added.items():
        reading.note(
            origin, f"Added the field {quote_input(name)} to the text, here and wherever it holds sentences."
        )
    for name, origin in reader.unread.items():
        reading.note(origin, f"Left out the field {quote_input(name)}, here and wherever else it occurs.")


class _TreeReader:
    def __init__(self, document: Document, reading: Reading) -> None:
        self.document = document
        self.reading = reading
        self.unread: dict[str, str] = {}
        self.added: dict[str, str] = {}
        self.report = Report()
        self.named: dict[str, Draft] = {}
        self.unplaced: list[tuple[Draft, str]] = []
        """The rules that are not nested, each with the parent that it names."""

    def read(self, nodes: Any, path: Path, parent: Draft | None, kind: Kind) -> None:
        if not isinstance(nodes, list | dict):
            raise self.refusal(path)
        for count, (key, node) in enumerate(_nodes(nodes), 1):
            if not isinstance(node, dict) or not (
                _joined(node, _TITLES) or any(_wording(node.get(n)) for n in _TEXTS)
            ):
                raise self.refusal((*path, key))
            origin = self.document.locate((*path, key))
            if flag := next((name for name in _WITHDRAWN if node.get(name) in (True, "yes")), None):
                self.report.add(
                    origin,
                    f"Left out a node marked {flag}, with its children",
                    _joined(node, (*_TITLES, *_TEXTS)),
                )
                continue
            own = "clarification" if node.keys() & {"question", "q"} else "term" if "term" in node else kind
            entry = PackEntry(slug="", kind=own, origin=origin)
            entry.title = self._plain(_joined(node, _TITLES), origin).text.removesuffix(".")
            draft = self.reading.add(entry, parent if own == "rule" else None)
            draft.anchors.append(_joined(node, ("id",)))
            if own == "rule":
                self._number(draft, node, count)
            elif own == "clarification":
                draft.context = parent
            read = _read_ruling(draft, node) if own == "clarification" else _read_term(draft, node, own)
            read |= self.write(draft, node, (*path, key), read)
            if not (entry.title or entry.text):
                entry.title = "(struck out)"
            for name, value in node.items():
                if name in read or value in (None, "", [], {}):
                    continue
                if name in _CHILDREN and own == "rule" and not isinstance(value, str):
                    self.read(value, (*path, key, name), draft, kind)
                elif name in _EXTRAS and isinstance(value, list | dict) and _are_entries(value):
                    self.read(value, (*path, key, name), draft if own == "rule" else parent, _EXTRAS[name])
                elif name not in _KNOWN or name in _CHILDREN or isinstance(value, list | dict):
                    self.unread.setdefault(name, self.document.locate((*path, key, name)))

    def write(self, draft: Draft, node: dict[str, Any], path: Path, read: set[str]) -> set[str]:
        """Give the entry its text fields, then any other field that holds sentences. Return those taken."""
        texts = {name: text for name in _TEXTS if (text := _wording(node.get(name)))}
        for name, value in node.items():
            if name in read or name in _EXTRAS or name in _KNOWN or _NOT_IN_FORCE.search(name.lower()):
                continue
            if " " in (text := _wording(value)) and (
                signals.ends_sentence(text) or signals.ASIDE.match(name)
            ):
                texts[name] = f"{name.replace('_', ' ').capitalize()}: {text}"
                self.added.setdefault(name, self.document.locate((*path, name)))
        fields = [self._plain(text, self.document.locate((*path, name))) for name, text in texts.items()]
        draft.entry.text = "\n\n".join(field.text for field in fields if field.text)
        draft.targets += [target for field in fields for target in field.targets]
        return set(texts)

    def _plain(self, text: str, origin: str) -> Line:
        return plain_field(_CODE.sub(_spell_code, text), origin, self.report, markdown=True)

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
                raise PackError(
                    f"{draft.entry.origin}: No rule has the parent's number, {quote_input(above)}."
                )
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


def _are_entries(nodes: list[Any] | dict[str, Any]) -> bool:
    return all(isinstance(node, dict) and _joined(node, _TITLES) for _, node in _nodes(nodes))


def _wording(value: Any) -> str:
    """A text, a list of paragraphs, or a table's rows. Nothing for another shape."""
    if isinstance(value, str | int | float):
        return str(value).strip()
    if not isinstance(value, list):
        return ""
    if all(isinstance(each, str | int | float) for each in value):
        return "\n".join(map(str, value)).strip()
    rows = [each.get("row", each.get("cells")) if isinstance(each, dict) else each for each in value]
    if not all(isinstance(row, list) and len(row) <= MAX_COLUMNS for row in rows):
        return ""
    grid = [[_joined(c if isinstance(c, dict) else {"text": c}, _TEXTS) for c in row] for row in rows if row]
    if len(grid) > 1 and {len(row) for row in grid} == {len(grid[0])} != {1}:
        return table_text(grid)
    return "\n".join(" | ".join(row) for row in grid).strip()


def _spell_code(code: re.Match[str]) -> str:
    """`rule:3.1` in backticks is a reference; other such codes stand for icons."""
    if code[1] == "rule":
        return code[2]
    icon, _, number = code[2].partition("$")
    return f"({icon}, {number.lstrip(':')})" if number else icon
