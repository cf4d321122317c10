"""Typed rows: checking them, and spelling them out as text."""

from collections.abc import Iterator, Mapping, Sequence

from rulesref.packs.schema import Cell, Column
from rulesref.problems import quote_input, unknown

_TYPES: dict[str, tuple[type, ...]] = {
    "text": (str, int, float),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
}


def table_faults(columns: Sequence[Column], rows: Sequence[Mapping[str, Cell]]) -> Iterator[str]:
    types = {column.key: column.type for column in columns}
    if len(types) < len(columns):
        yield "Two columns have the same key."
    for number, row in enumerate(rows, 1):
        for key, cell in row.items():
            if key not in types:
                yield f"Row {number}: {unknown('column', key, types)}"
            elif cell is not None and type(cell) not in _TYPES[types[key]]:
                yield f"Row {number}: {quote_input(cell)} does not fit the {types[key]} column '{key}'."


def cell_text(column: Column, cell: Cell) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return column.blank if cell is None else str(cell)


def spell_out(columns: Sequence[Column], rows: Sequence[Mapping[str, Cell]]) -> str:
    """One line a row, such as "Animal: tiger; First place: 10."."""
    lines = []
    for row in rows:
        cells = ((column.label, cell_text(column, row.get(column.key))) for column in columns)
        line = "; ".join(f"{label}: {text}" if label else text for label, text in cells if text)
        lines.append(line if line.endswith(".") else f"{line}.")
    return "\n".join(lines)


def spell_attributes(attributes: Mapping[str, str]) -> str:
    """A term's attributes as one line, such as "Cost: 3; Type: asset.", or else nothing."""
    line = "; ".join(f"{name[:1].upper()}{name[1:]}: {value}" for name, value in attributes.items())
    return f"{line}." if line and not line.endswith(".") else line
