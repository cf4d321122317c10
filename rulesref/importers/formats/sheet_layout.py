"""Reads what openpyxl's streaming reader passes over: hidden rows and columns, and styled runs in a cell."""

import io
import re
from dataclasses import dataclass, field

from defusedxml.ElementTree import iterparse
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.cell import coordinate_to_tuple

from rulesref.importers.limits import MAX_COLUMNS

_WORTH_PARSING = re.compile(rb"""hidden=["'][1t]|(?:ht|width)=["']0(?:\.0*)?["']|<(?:\w+:)?rPr""")


@dataclass(slots=True)
class SheetLayout:
    """Rows count from 1, and columns from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    rich_texts: dict[tuple[int, int], CellRichText] = field(default_factory=dict)


def read_layout(xml: bytes) -> SheetLayout:
    layout = SheetLayout()
    if not _WORTH_PARSING.search(xml):
        return layout
    row = 0
    for _, element in iterparse(io.BytesIO(xml)):
        name = element.tag.rpartition("}")[2]
        if name not in ("row", "col"):
            continue
        hidden = element.get("hidden") in ("1", "true") or not float(
            element.get("ht", element.get("width", 1))
        )
        if name == "col" and hidden:
            first, last = int(element.get("min")), min(int(element.get("max")), MAX_COLUMNS)
            layout.hidden_columns.update(range(max(first, 1) - 1, last))
        elif name == "row":
            row, column = int(float(element.get("r", row + 1))), 0
            if hidden:
                layout.hidden_rows.add(row)
            for cell in element:
                column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
                if cell.find("{*}is/{*}r") is not None:
                    layout.rich_texts[row, column - 1] = CellRichText.from_tree(cell.find("{*}is"))
        element.clear()
    return layout
