"""Finds tables among lines of plain text: cells set apart by tabs, bars, spaces or dots."""

import re
from dataclasses import replace

from rulesref.importers.point_tables import is_figure
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

_CELL_GAP = re.compile(r" ?(?:\.{4,}+|(?:\. ){3,}+\.?|\|)\s*+|\t\s*+| \s++")
# A table's widest row may leave no more than a space before its figure.
_TIGHT_ROW = re.compile(r"([^\d\W][^\d.:]{0,40}) ([-+−]?\d{1,6}|Points|Pts|VP|Score)")
_POINTS_ROW = re.compile(
    r"((?:\d{1,2} )?[^\d\W][^.:=]{0,60}?)(?::| [-–—=]) ([-+−]?\d{1,6} (?:points?|pts|VPs?))"
)
_BORDER = re.compile(r"[-=+|:\s]{3,}")


def gather_tables(lines: list[Block]) -> list[Block]:
    blocks: list[Block] = []
    index = 0
    while index < len(lines):
        rows: list[list[str]] = []
        end = index
        while end < len(lines):
            line = lines[end]
            if not (rows and line.kind == "paragraph" and _BORDER.fullmatch(line.text)):
                cells = _cells(line)
                if len(cells) < 2 or (rows and len(cells) != len(rows[0])):
                    break
                rows.append(cells)
            end += 1
        spaced = any(
            _CELL_GAP.search(line.text) or _POINTS_ROW.fullmatch(line.text) for line in lines[index:end]
        )
        if _is_table(rows) and (spaced or not is_figure(rows[0][-1])):
            blocks.append(
                replace(
                    lines[index],
                    kind="table",
                    text="",
                    rows=tuple(rows),
                    places=tuple(place for line in lines[index:end] for place in line.places),
                )
            )
        else:
            end = max(end, index + 1)
            blocks += [line for line in lines[index:end] if not _BORDER.fullmatch(line.text)]
        index = end
    return blocks


def _cells(line: Block) -> list[str]:
    if line.kind != "paragraph" or len(line.text) > 300:
        return []
    cells = _CELL_GAP.split(line.text.strip("| "))
    if (
        len(cells) == 1
        and (tight := _TIGHT_ROW.fullmatch(line.text) or _POINTS_ROW.fullmatch(line.text))
        and not signals.LABELLED.match(line.text)
    ):
        cells = list(tight.groups())
    opens_rule = any(p.fullmatch(cells[0]) for p in (signals.NUMBER, signals.ITEM, signals.LABELLED))
    sentences = any(signals.ends_sentence(cell) and len(cell) > 12 for cell in cells[:-1])
    if sentences or signals.BULLET.fullmatch(cells[0]) or (opens_rule and not is_figure(cells[-1])):
        return []
    return cells


def _is_table(rows: list[list[str]]) -> bool:
    """Only a column of figures makes it certain: wide spaces also occur in justified prose."""
    if len(rows) < 2 or (len(rows) == 2 and not all(is_figure(row[-1]) for row in rows)):
        return False
    columns = list(zip(*rows[1:], strict=True))[1:]
    return any(2 * sum(map(is_figure, column)) > len(column) for column in columns)
