"""Turns a grid of cells into a scoring table with typed columns, or into sentences."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from rulesref.importers.assembling import slugify
from rulesref.packs.schema import Cell, Column
from rulesref.packs.tables import spell_out
from rulesref.packs.yaml_data import number_as_written

Grid = Sequence[Sequence[str]]

_FIGURE = re.compile(r"[-+−–$€£×x]?\s?\d[\d.,/½+–-]{0,12}%?(?:\s?[^\W\d_]{1,12}\.?){0,3}")
_POINTS = re.compile(r"\b(?:points?|pts|scor(?:es?|ing)|vps?|bonus|penalty|punkte|puntos)\b", re.IGNORECASE)
_UNIT = re.compile(r"(?<=\d) (?:points?|pts|VPs?)$")
_MINUS = re.compile(r"^[−–‒] ?(?=\d)")
_LABEL = re.compile(r"#|no\.?|number|rule|ref|id|§", re.IGNORECASE)


def is_figure(cell: str) -> bool:
    """A number, perhaps with a sign or a short unit such as "per set"."""
    return len(cell) < 40 and _FIGURE.fullmatch(cell) is not None


def names_points(label: str) -> bool:
    return _POINTS.search(label) is not None


def holds_points(grid: Grid, title: str) -> bool:
    """Whether it has a column of figures that the header, the title or the cells call points."""
    if len(grid) < 2 or len(grid[0]) < 2:
        return False
    for header, *cells in zip_longest(*grid, fillvalue=""):
        filled = [cell for cell in cells if cell]
        figures = 2 * sum(map(is_figure, filled)) > len(filled)
        if figures and _POINTS.search(" ".join([title, header, grid[0][0], filled[0]])):
            return True
    return False


def typed_table(grid: Grid) -> tuple[list[Column], list[dict[str, Cell]]]:
    headless = len(grid[0]) == 2 and is_figure(grid[0][1]) and all(is_figure(row[-1]) for row in grid)
    if headless or len(grid) == 1:
        grid = [[""] * len(grid[0]), *grid]
    columns: list[Column] = []
    rows: list[dict[str, Cell]] = [{} for _ in grid[1:]]
    for place, (label, *cells) in enumerate(zip_longest(*grid, fillvalue=""), 1):
        if not label and all(map(_UNIT.search, cells)):
            label, cells = "Points", [_UNIT.sub("", cell) for cell in cells]
        key = slugify(label.replace("#", "number")) or f"column-{place}"
        while any(column.key == key for column in columns):
            key += f"-{place}"
        numbers = [number_as_written(_MINUS.sub("-", cell).removeprefix("+")) for cell in cells]
        kinds = {type(number) for number, cell in zip(numbers, cells, strict=True) if cell}
        kind: Literal["text", "integer", "number"] = "integer" if kinds == {int} else "number"
        if (
            str in kinds
            or not kinds
            or _LABEL.fullmatch(label)
            or (any(cell[:1] == "+" for cell in cells) and not _POINTS.search(label))
        ):
            kind = "text"
        columns.append(Column(key=key, label=label, type=kind))
        for row, cell, number in zip(rows, cells, numbers, strict=True):
            row[key] = (cell if kind == "text" else number) if cell else None
    return columns, [row for row in rows if any(cell is not None for cell in row.values())]


def table_text(grid: Grid) -> str:
    return spell_out(*typed_table(grid))
