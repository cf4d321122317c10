"""Finds a sheet's header row and what each column holds."""

import dataclasses
import re
from collections.abc import Sequence

from rulesref.packs.content import Kind
from rulesref.packs.csv_export import unguard_formula
from rulesref.problems import quote_input

HEADER_ROWS = 30
"""The header is looked for among this many filled rows."""

COLUMN_NAMES = {
    "number": "number no nr num # rulenumber ruleno rule# sectionnumber nummer",
    "title": "title heading name ruletitle rulename titel titre",
    "text": "text ruletext rulestext cardtext effect ability body content description wording texte",
    "parent": "parent parentnumber parentrule parentid",
    "question": "question questions q frage",
    "answer": "answer answers a ruling antwort",
    "term": "term word keyword begriff",
    "definition": "definition meaning",
    "see": "see seealso rule rules ref refs reference references cites",
    "card": "card cards cardname component components karte",
    "date": "date datum updated lastupdated ruledon",
    "given_by": "givenby by judge ruledby answeredby author",
    "section": "section chapter category topic",
    "kind": "kind",
    **{name: name for name in ("id", "variant", "authority", "source", "page", "data")},
    "replaces": "replaces supersedes corrects",
}
CARD_COLUMNS = frozenset({"cost", "manacost", "traits", "rarity", "faction", "attack", "health", "power"})
"""Beside a name and a text, any of these makes a sheet one of cards."""
_FIELDS = {name: field for field, names in COLUMN_NAMES.items() for name in names.split()}
SHAPES: tuple[tuple[Kind, str, str], ...] = (
    ("clarification", "question", "answer"),
    ("term", "term", "definition"),
    ("rule", "title", "text"),
)


@dataclasses.dataclass(slots=True)
class Row:
    origin: str
    cells: list[str]
    stored_as: dict[int, str] = dataclasses.field(default_factory=dict)
    """The workbook cells that hold a "date", a "decimal", a "formula" or an "error" instead of text."""

    def cell(self, place: int) -> str:
        return unguard_formula(self.cells[place].strip()) if place < len(self.cells) else ""


@dataclasses.dataclass(frozen=True, slots=True)
class Header:
    index: int
    columns: dict[str, int]


def field_of(cell: str) -> str | None:
    return _FIELDS.get(_plain(cell))


def _plain(cell: str) -> str:
    return re.sub(r"[^\w#]|_", "", cell[:60].lower())


def find_header(rows: Sequence[Row]) -> Header | None:
    """The early row that names most columns, one of them for the text."""
    headers = []
    for index, row in enumerate(rows[:HEADER_ROWS]):
        columns: dict[str, int] = {}
        # A column called exactly `text` wins over one called `description`.
        for place, cell in sorted(
            enumerate(row.cells), key=lambda pair: pair[1].strip().lower() not in COLUMN_NAMES
        ):
            if field := field_of(cell):
                columns.setdefault(field, place)
        _settle_cards(columns, row)
        if "term" in columns and "text" in columns and "title" not in columns:
            columns.setdefault("definition", columns.pop("text"))
        shaped = any(title in columns and text in columns for _, title, text in SHAPES)
        if (
            not shaped
            and "number" in columns
            and "text" not in columns
            and "see" in columns
            and row.cell(columns["see"]).lower() == "rule"
        ):
            columns["text"] = columns.pop("see")
        if shaped or "text" in columns:
            headers.append(Header(index, columns))
    return max(headers, key=lambda header: len(header.columns), default=None)


def _settle_cards(columns: dict[str, int], header: Row) -> None:
    """A card's name is a term in a sheet of cards, and what a ruling concerns in a sheet of rulings."""
    if "answer" in columns:
        if "card" in columns and "question" not in columns:
            columns["question"] = columns["card"]
    elif "card" in columns and not columns.keys() & {"term", "title"}:
        columns["term"] = columns.pop("card")
    elif columns.keys() & {"title", "term", "parent", "authority"} == {"title"} and CARD_COLUMNS & {
        _plain(cell) for cell in header.cells
    }:
        columns["term"] = columns.pop("title")


def no_header(rows: Sequence[Row]) -> str:
    first = max(rows[:HEADER_ROWS], key=lambda row: sum(map(bool, row.cells)))
    found = ", ".join(quote_input(cell) for cell in first.cells[:8] if cell)
    return (
        f"{first.origin}: No header names a 'text' column; this row has {found}. "
        "Start with the row number,title,text,parent (only text is required), or question,answer."
    )
