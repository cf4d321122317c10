"""Reads rows under a header, from CSV or a workbook, as entries."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, islice
from typing import TypeVar, get_args

from pydantic import ValidationError

from rulesref.importers.assembling import slugify
from rulesref.importers.dates import read_date
from rulesref.importers.draft import Draft, Reading
from rulesref.importers.formats.inline_markup import plain_field
from rulesref.importers.formats.stored_numbers import stored_number_faults
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.headers import COLUMN_NAMES, SHAPES, Header, Row, find_header, no_header
from rulesref.importers.linking import references
from rulesref.importers.numbering import ancestor, parts
from rulesref.importers.point_tables import holds_points, names_points, typed_table
from rulesref.packs import schema
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.kinds import KINDS
from rulesref.packs.tables import spell_out
from rulesref.problems import MAX_PROBLEMS, near_miss, quote_input, unknown

ChoiceT = TypeVar("ChoiceT", bound=str)

_EXPORTED = {"id", "kind", "authority"}
"""The columns by which our own export is known."""
_NUMBER = re.compile(r"\d[\w.()]*")
_DECIMAL_COMMA = re.compile(r"\d+,\d+")
"""How a spreadsheet in most of Europe saves a rule number that it took for a decimal."""


class _Data(schema.Details):
    """The `data` column of an exported file."""

    aliases: dict[str, list[str]] = {}
    attributes: schema.Attributes = {}
    columns: list[schema.Column] = []
    rows: list[dict[str, schema.Cell]] = []


class SheetReader:
    """Collects a file's sheets, then settles the tree, since a parent may be on any row of any sheet."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.parents: list[tuple[Draft, str | None]] = []
        self.sections: dict[Draft, str] = {}
        self.faults: list[str] = []
        self.unread: list[str] = []
        self.report = Report()
        self.left_out: set[str] = set()
        """The numbers and titles of hidden and struck-out rows, which other rows may name as their parent."""

    def read(self, rows: Sequence[Row], title: str = "") -> None:
        header = find_header(rows)
        if not (header and header.columns.keys() >= _EXPORTED):
            rows = self._without_markup(rows, header)
            header = find_header(rows)
        if not rows:
            return
        # Hands with a description and their points are a table, though "description" can mean the text.
        if (header is None or _heads_points(rows[header.index])) and self._table(rows, title):
            return
        if header:
            self._entries(rows, header)
        else:
            self.unread.append(no_header(rows))
            self.reading.note(
                rows[0].origin, f"Left out the sheet {quote_input(title)}: no text column, no points."
            )

    def _without_markup(self, rows: Sequence[Row], header: Header | None) -> list[Row]:
        """A row goes when all of its wording is struck out."""
        columns = header.columns if header else {}
        wording = [columns[field] for _, _, field in SHAPES if field in columns]
        kept = []
        for row in rows:
            cells = [plain_field(cell, row.origin, self.report).text for cell in row.cells]
            plain = Row(row.origin, cells, row.stored_as)
            places = wording or range(1, len(cells))
            if any(map(row.cell, places)) and not any(map(plain.cell, places)):
                self.report.add(row.origin, "Left out a row whose wording is struck out")
                self.left_out.update(cell.strip("~ ") for cell in row.cells)
            elif any(cell.strip() for cell in cells):
                kept.append(plain)
        return kept

    def _table(self, rows: Sequence[Row], title: str) -> bool:
        start = next((index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), len(rows))
        heading = [" ".join(filter(None, row.cells)).strip() for row in rows[:start]]
        used = sorted({place for row in rows[start:] for place, cell in enumerate(row.cells) if cell.strip()})
        grid = [[row.cell(place) for place in used] for row in rows[start:]]
        if not holds_points(grid, " ".join([title, *heading])):
            return False
        title, *text = heading or [title or "Points"]
        entry = PackEntry(
            slug="", kind="scoring-table", title=title, text="\n".join(text), origin=rows[0].origin
        )
        entry.columns, entry.rows = typed_table(grid)
        self.reading.add(entry)
        return True

    def _entries(self, rows: Sequence[Row], header: Header) -> None:
        names, columns = rows[header.index], header.columns
        for row in rows[: header.index]:
            self.reading.note(
                row.origin, f"Left out {quote_input(' '.join(row.cells).strip())}, above the header."
            )
        _check_names(names)
        body = rows[header.index + 1 :]
        self._settle_columns(columns, body)
        others = {} if self.reading.has_ids else _attribute_columns(names, columns, body)
        if faults := list(islice(stored_number_faults(body, columns), MAX_PROBLEMS)):
            raise PackError(*faults)
        if rounded := next((row for row in body if row.stored_as.get(columns.get("number", -1))), None):
            self.reading.note(
                rounded.origin, "Rule numbers are stored as decimals; check that none lost a zero."
            )
        for place, name in enumerate(names.cells):
            if place not in (*columns.values(), *others.values()) and any(row.cell(place) for row in body):
                hint = near_miss(name, COLUMN_NAMES.keys() - columns.keys())
                self.reading.note(
                    names.origin, f"Left out the column {quote_input(name or place + 1)}.{hint}"
                )
        section = ""
        for row in body:
            if len(columns) > 1 and list(filter(None, row.cells)) == list(filter(None, names.cells)):
                continue
            cells = {field: row.cell(place) for field, place in columns.items()}
            # A merged cell holds its value in its first row only.
            section = cells.pop("section", "") or section
            try:
                if any(cell.strip() for cell in row.cells[len(names.cells) :]):
                    raise PackError(
                        "The row has more cells than the header. Put quotes around a text with commas."
                    )
                attributes = {name: row.cell(place) for name, place in others.items() if row.cell(place)}
                self._row(cells, attributes, section, row.origin)
            except PackError as error:
                self.faults.append(f"{row.origin}: {error}")
            if len(self.faults) >= MAX_PROBLEMS:
                raise PackError(*self.faults)

    def _settle_columns(self, columns: dict[str, int], body: Sequence[Row]) -> None:
        """Only our own export has permanent ids; in other files `id` or `rule` holds the rule's number."""
        if columns.keys() >= _EXPORTED:
            self.reading.has_ids = True
            columns.pop("section", None)
            return
        columns.pop("data", None)
        if not columns.keys() & {"question", "answer"}:
            columns.pop("card", None)
        if "text" in columns and "number" not in columns:
            for field in ("id", "see"):
                if field in columns:
                    numeric = all(re.search(r"\d|^$", row.cell(columns[field])) for row in body)
                    columns.setdefault("number" if numeric else "title", columns.pop(field))
                    break
        columns.pop("id", None)
        if "section" in columns:
            names = [row.cell(columns["section"]) for row in body]
            field = "number" if all(_NUMBER.fullmatch(name) for name in names) else "title"
            if "text" in columns and field not in columns and all(names) and len(set(names)) == len(names):
                columns[field] = columns.pop("section")
            elif "text" not in columns or "parent" in columns:
                del columns["section"]

    def _row(self, cells: dict[str, str], attributes: dict[str, str], section: str, origin: str) -> None:
        if not any(cells.values()):
            return
        for field in cells.keys() & {"number", "parent"}:
            if not self.reading.has_ids and _DECIMAL_COMMA.fullmatch(cells[field]):
                cells[field] = cells[field].replace(",", ".")
        filled = (shape for shape in SHAPES if cells.get(shape[1]) or cells.get(shape[2]))
        if (shape := next(filled, None)) is None:
            raise PackError("A row needs a title or a text.")
        kind, title, text = shape
        entry = PackEntry(slug=cells.get("id", ""), kind=kind, origin=origin, number=cells.get("number", ""))
        entry.title, entry.text = cells.get(title, ""), cells.get(text, "")
        if kind != "rule" and (extra := [cells[name] for name in ("title", "text") if cells.get(name)]):
            entry.text = "\n".join([entry.text, *extra]).strip()
        _read_details(entry, cells)
        draft = self.reading.add(entry)
        if entry.kind == "term" and attributes:
            entry.attributes = attributes
        if date := cells.get("date"):
            entry.date = read_date(date)
            if not entry.date:
                self.reading.note(origin, f"Left out the date {quote_input(date)}. Write it as 2024-03-05.")
        if self.reading.has_ids:
            draft.cites = [name for name in re.split(r"[\s,;]+", cells.get("see", "")) if parts(name)]
            entry.replaces = cells.get("replaces", "").split()
        else:
            draft.cites, entry.unlinked = references(cells.get("see", ""))
            entry.unlinked += filter(
                None, (name.strip() for name in cells.get("card", "")[: schema.MAX_NAME].split(";"))
            )
            replaced = chain(*references(cells.get("replaces", "")))
            entry.unlinked += (f"{schema.REPLACES_MARK}{name}"[: schema.MAX_NAME] for name in replaced)
        if entry.kind == "rule":
            self.parents.append((draft, cells.get("parent")))
            self.sections[draft] = section
        elif cells.get("parent"):
            draft.cites.append(cells["parent"])

    def finish(self) -> None:
        """A `parent` column decides the tree; without one, the numbers do."""
        self.report.write(self.reading)
        if self.unread and not self.reading.drafts:
            raise PackError(*self.unread, *(note for note in self.reading.skipped() if "hidden col" in note))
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
                plain = parts(unicodedata.normalize("NFKC", parent).removesuffix(".0"))
                draft.parent = same or named.get(parent) or own.get(parts(parent)) or own.get(plain)
                if draft.parent is None and parent in self.left_out:
                    draft.parent = ancestor(draft.entry.number, own)
                    self.reading.note(
                        draft.entry.origin, f"Its parent {quote_input(parent)} was left out; check it too."
                    )
                elif draft.parent is None:
                    self.faults.append(
                        f"{draft.entry.origin}: No rule has the parent's number, {quote_input(parent)}."
                    )
        if self.faults:
            raise PackError(*self.faults)
        self._add_sections()

    def _add_sections(self) -> None:
        """A rule with no other parent stands under a heading with its section's name."""
        headings: dict[tuple[str | None, str], Draft] = {}
        drafts: list[Draft] = []
        for draft in self.reading.drafts:
            entry = draft.entry
            if (name := self.sections.get(draft)) and not draft.parent:
                if (entry.variant, name) not in headings and entry.title != name:
                    title = f"Section {name}" if _NUMBER.fullmatch(name) else name
                    heading = PackEntry(
                        slug="", kind="rule", title=title, variant=entry.variant, origin=entry.origin
                    )
                    drafts.append(headings.setdefault((entry.variant, name), Draft(entry=heading)))
                if (above := headings.setdefault((entry.variant, name), draft)) is not draft:
                    draft.parent = above
            drafts.append(draft)
        self.reading.drafts = drafts


def _attribute_columns(header: Row, columns: dict[str, int], body: Sequence[Row]) -> dict[str, int]:
    """In a sheet of terms, the columns that mean nothing else, by name. `columns` loses those that it had."""
    if "term" not in columns:
        return {}
    if "kind" in columns and any(row.cell(columns["kind"]).lower() not in ("", *KINDS) for row in body):
        del columns["kind"]
    if "text" not in columns:
        columns.pop("section", None)
    named = ((cell.strip()[: schema.MAX_NAME], place) for place, cell in enumerate(header.cells))
    free = [(name, place) for name, place in named if name and place not in columns.values()]
    return dict(sorted(dict(reversed(free)).items(), key=lambda column: column[1]))


def _heads_points(header: Row) -> bool:
    return any(map(names_points, header.cells)) and "text" not in " ".join(header.cells).lower()


def _check_names(header: Row) -> None:
    names = [cell.strip().lower() for cell in header.cells]
    for name in COLUMN_NAMES:
        if names.count(name) > 1:
            raise PackError(f"{header.origin}: Two columns are called '{name}'.")


def _read_details(entry: PackEntry, cells: dict[str, str]) -> None:
    entry.kind = _chosen("kind", cells, get_args(Kind), entry.kind)
    entry.authority = _chosen("authority", cells, get_args(schema.Authority), entry.authority)
    entry.source = cells.get("source", "")
    if entry.slug and not schema.is_slug(entry.slug):
        raise PackError(f"The id {quote_input(entry.slug)} is not lower-case letters, digits and hyphens.")
    if (variant := cells.get("variant", "")) and variant.lower() != "base":
        entry.variant = variant if schema.is_slug(variant) else slugify(variant) or "variant"
    if page := cells.get("page"):
        if not (match := re.fullmatch(r"(?:p\.? ?)?0*([1-9][0-9]{0,4})(?:\.0|\s?[-–,][\d\s,–-]*)?", page)):
            raise PackError(f"The page {quote_input(page)} is not a whole number from 1.")
        entry.page = int(match[1])
    try:
        data = _Data.model_validate_json(cells.get("data") or "{}")
    except ValidationError:
        raise PackError("The 'data' cell is not the JSON that an export writes.") from None
    entry.columns, entry.rows = data.columns, data.rows
    for name, value in data.model_dump(exclude_none=True, exclude={"columns", "rows"}).items():
        setattr(entry, name, value)
    entry.given_by = cells.get("given_by", "")[: schema.MAX_NAME] or entry.given_by
    if entry.rows:
        entry.text = entry.text.removesuffix(spell_out(entry.columns, entry.rows)).strip()
    if entry.kind == "scoring-table" and not entry.columns:
        entry.kind = "rule"


def _chosen(field: str, cells: dict[str, str], choices: Sequence[ChoiceT], default: ChoiceT) -> ChoiceT:
    value = cells.get(field, "").lower() or default
    for choice in choices:
        if choice == value:
            return choice
    raise PackError(unknown(field, value, choices))
