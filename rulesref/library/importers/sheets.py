"""Reads rows under a header, from CSV or a workbook, as entries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar, get_args

from pydantic import ValidationError

from rulesref.library.importers.assembling import slugify
from rulesref.library.importers.draft import Draft, Reading
from rulesref.library.importers.numbering import ancestor, parts
from rulesref.packs import schema
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.csv_export import unguard_formula
from rulesref.packs.errors import PackError
from rulesref.packs.tables import spell_out
from rulesref.problems import MAX_PROBLEMS, echo, near_miss, unknown

ChoiceT = TypeVar("ChoiceT", bound=str)

HEADER_ROWS = 30
"""The header is looked for among this many filled rows."""

_NAMES = {
    "number": "number no nr num # rulenumber ruleno rule# sectionnumber nummer",
    "title": "title heading name ruletitle rulename titel titre",
    "text": "text ruletext rulestext body content description wording texte",
    "parent": "parent parentnumber parentrule parentid",
    "question": "question questions q frage",
    "answer": "answer answers a ruling antwort",
    "term": "term word keyword begriff",
    "definition": "definition meaning",
    "see": "see seealso rule rules ref refs reference references cites",
    "kind": "kind",
    **{name: name for name in ("id", "variant", "authority", "source", "page", "replaces", "data")},
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split()}
_SHAPES: tuple[tuple[Kind, str, str], ...] = (
    ("clarification", "question", "answer"),
    ("term", "term", "definition"),
    ("rule", "title", "text"),
)


@dataclass(slots=True)
class Row:
    origin: str
    cells: list[str]


@dataclass(frozen=True, slots=True)
class Header:
    index: int
    columns: dict[str, int]


class _Data(schema.Part):
    """The `data` column of an exported file."""

    aliases: dict[str, list[str]] = {}
    columns: list[schema.Column] = []
    rows: list[dict[str, schema.Cell]] = []


def field_of(cell: str) -> str | None:
    return _FIELDS.get(re.sub(r"[^\w#]|_", "", cell[:60].lower()))


def find_header(rows: Sequence[Row]) -> Header | None:
    """The early row that names most columns, one of them for the text."""
    headers = []
    for index, row in enumerate(rows[:HEADER_ROWS]):
        columns: dict[str, int] = {}
        # A column called exactly `text` wins over one called `description`.
        for place, cell in sorted(
            enumerate(row.cells), key=lambda pair: pair[1].strip().lower() not in _NAMES
        ):
            if field := field_of(cell):
                columns.setdefault(field, place)
        if "term" in columns and "text" in columns and "title" not in columns:
            columns.setdefault("definition", columns.pop("text"))
        if "text" in columns or any(title in columns and text in columns for _, title, text in _SHAPES):
            headers.append(Header(index, columns))
    return max(headers, key=lambda header: len(header.columns), default=None)


def no_header(rows: Sequence[Row]) -> str:
    first = max(rows[:HEADER_ROWS], key=lambda row: sum(map(bool, row.cells)))
    found = ", ".join(echo(cell) for cell in first.cells[:8] if cell)
    return (
        f"{first.origin}: No header names a 'text' column; this row has {found}. "
        "Start with the row number,title,text,parent (only text is required), or question,answer."
    )


class SheetReader:
    """Collects a file's sheets, then settles the tree, since a parent may be on any row of any sheet."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.parents: list[tuple[Draft, str | None]] = []
        self.faults: list[str] = []

    def read(self, rows: Sequence[Row], header: Header) -> None:
        names, columns = rows[header.index], header.columns
        for row in rows[: header.index]:
            self.reading.note(row.origin, f"Left out {echo(' '.join(row.cells).strip())}, above the header.")
        _check_names(names)
        body = rows[header.index + 1 :]
        self._settle_columns(columns, body)
        for place, name in enumerate(names.cells):
            if place not in columns.values() and any(_cell(row, place) for row in body):
                hint = near_miss(name, _NAMES.keys() - columns.keys())
                self.reading.note(names.origin, f"Left out the column {echo(name or place + 1)}.{hint}")
        for row in body:
            if [cell for cell in row.cells if cell] == [cell for cell in names.cells if cell] and len(
                columns
            ) > 1:
                continue
            try:
                if any(cell.strip() for cell in row.cells[len(names.cells) :]):
                    raise PackError(
                        "The row has more cells than the header. Put quotes around a text with commas."
                    )
                self._row({field: _cell(row, place) for field, place in columns.items()}, row.origin)
            except PackError as error:
                self.faults.append(f"{row.origin}: {error}")
            if len(self.faults) >= MAX_PROBLEMS:
                raise PackError(*self.faults)

    def _settle_columns(self, columns: dict[str, int], body: Sequence[Row]) -> None:
        """Only our own export has permanent ids; in other files `id` or `rule` holds the rule's number."""
        if {"id", "kind", "authority"} <= columns.keys():
            self.reading.has_ids = True
            return
        columns.pop("data", None)
        columns.pop("replaces", None)
        if "text" in columns and "number" not in columns:
            for field in ("id", "see"):
                if field in columns:
                    numeric = all(re.search(r"\d|^$", _cell(row, columns[field])) for row in body)
                    columns.setdefault("number" if numeric else "title", columns.pop(field))
                    break
        columns.pop("id", None)

    def _row(self, cells: dict[str, str], origin: str) -> None:
        if not any(cells.values()):
            return
        filled = (shape for shape in _SHAPES if cells.get(shape[1]) or cells.get(shape[2]))
        if (shape := next(filled, None)) is None:
            raise PackError("A row needs a title or a text.")
        kind, title, text = shape
        entry = PackEntry(slug=cells.get("id", ""), kind=kind, origin=origin, number=cells.get("number", ""))
        entry.title, entry.text = cells.get(title, ""), cells.get(text, "")
        if kind != "rule" and (extra := [cells[name] for name in ("title", "text") if cells.get(name)]):
            entry.text = "\n".join([entry.text, *extra]).strip()
        _read_details(entry, cells)
        draft = self.reading.add(entry)
        draft.cites = [name for name in re.split(r"[\s,;]+", cells.get("see", "")) if parts(name)]
        if not self.reading.has_ids:
            draft.cites = [name for name in draft.cites if re.search(r"\d", name)]
        if entry.kind == "rule":
            self.parents.append((draft, cells.get("parent")))
        elif cells.get("parent"):
            draft.cites.append(cells["parent"])

    def finish(self) -> None:
        """A `parent` column decides the tree; without one, the numbers do."""
        named: dict[str, Draft] = {}
        numbered: dict[str | None, dict[tuple[str, ...], Draft]] = {None: {}}
        for draft, _ in self.parents:
            numbered.setdefault(draft.entry.variant, {}).setdefault(parts(draft.entry.number), draft)
        for field in ("slug", "number", "title"):
            for draft, _ in self.parents:
                named.setdefault(getattr(draft.entry, field), draft)
        for draft, parent in self.parents:
            own = numbered[draft.entry.variant]
            if parent is None:
                draft.parent = ancestor(draft.entry.number, own)
            elif parts(parent):
                same = None if self.reading.has_ids or not draft.entry.variant else own.get(parts(parent))
                draft.parent = same or named.get(parent) or own.get(parts(parent))
                if draft.parent is None:
                    self.faults.append(
                        f"{draft.entry.origin}: No rule has the parent's number, {echo(parent)}."
                    )
        if self.faults:
            raise PackError(*self.faults)


def _cell(row: Row, place: int) -> str:
    return unguard_formula(row.cells[place].strip()) if place < len(row.cells) else ""


def _check_names(header: Row) -> None:
    names = [cell.strip().lower() for cell in header.cells]
    for name in _NAMES:
        if names.count(name) > 1:
            raise PackError(f"{header.origin}: Two columns are called '{name}'.")


def _read_details(entry: PackEntry, cells: dict[str, str]) -> None:
    entry.kind = _chosen("kind", cells, get_args(Kind), entry.kind)
    entry.authority = _chosen("authority", cells, get_args(schema.Authority), entry.authority)
    entry.source = cells.get("source", "")
    entry.replaces = cells.get("replaces", "").split()
    if entry.slug and not schema.is_slug(entry.slug):
        raise PackError(f"The id {echo(entry.slug)} is not lower-case letters, digits and hyphens.")
    if (variant := cells.get("variant", "")) and variant.lower() != "base":
        entry.variant = variant if schema.is_slug(variant) else slugify(variant) or "variant"
    if page := cells.get("page"):
        if not (match := re.fullmatch(r"(?:p\.? ?)?0*([1-9][0-9]{0,4})(?:\.0|\s?[-–,][\d\s,–-]*)?", page)):
            raise PackError(f"The page {echo(page)} is not a whole number from 1.")
        entry.page = int(match[1])
    try:
        data = _Data.model_validate_json(cells.get("data") or "{}")
    except ValidationError:
        raise PackError("The 'data' cell is not the JSON that an export writes.") from None
    entry.aliases, entry.columns, entry.rows = data.aliases, data.columns, data.rows
    entry.text = entry.text.removesuffix(spell_out(entry.columns, entry.rows)).strip()
    if entry.kind == "scoring-table" and not entry.columns:
        entry.kind = "rule"


def _chosen(field: str, cells: dict[str, str], choices: Sequence[ChoiceT], default: ChoiceT) -> ChoiceT:
    value = cells.get(field, "").lower() or default
    for choice in choices:
        if choice == value:
            return choice
    raise PackError(unknown(field, value, choices))
