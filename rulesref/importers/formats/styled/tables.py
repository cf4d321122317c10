"""Reads a table with merged cells as a grid, or as running text where it only lays the page out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulesref.importers.formats.styled.paragraphs import Paragraph, tidy
from rulesref.importers.formats.styled.spans import Line
from rulesref.importers.headers import field_of
from rulesref.importers.limits import MAX_COLUMNS, MAX_TABLE_CELLS, MAX_TEXT_CHARACTERS
from rulesref.importers.point_tables import is_figure
from rulesref.importers.prose import signals
from rulesref.packs.errors import PackError

_LONGEST_CELL = 600
_LONGEST_LABEL = 40


@dataclass(slots=True, eq=False)
class Cell:
    paragraphs: list[Paragraph]
    columns: int = 1
    rows: int = 1
    is_header: bool = False
    text: str = ""

    def __post_init__(self) -> None:
        texts = [paragraph.text for paragraph in self.paragraphs if paragraph.text]
        self.text = " ".join(t if signals.ends_sentence(t) else f"{t};" for t in texts[:-1])
        self.text = f"{self.text} {texts[-1]}".strip() if texts else ""
        lines = [line for paragraph in self.paragraphs for line in paragraph.lines if line.text.strip()]
        self.is_header |= bool(lines) and all(tidy(line.bold) == tidy(line.text) for line in lines)


class TableReader:
    """Reads one file's tables, and raises PackError once their merged cells exceed the limits."""

    def __init__(self) -> None:
        self.cells = self.characters = 0

    def read(self, rows: Sequence[Sequence[Cell]], origin: str) -> list[Paragraph]:
        cells = [cell for row in rows for cell in row]
        grid = [row for row in self._grid(rows, origin) if any(cell.text for cell in row)]
        used = [column for column in zip(*grid, strict=True) if any(cell.text for cell in column)]
        grid = [list(row) for row in zip(*dict.fromkeys(used), strict=True)]
        if len(grid) < 2 or len(grid[0]) < 2 or _is_layout(cells):
            if len(grid) == 1 and all(len(cell.paragraphs) < 2 for cell in cells) and not _is_layout(cells):
                return [_paragraph(" ".join(cell.text for cell in dict.fromkeys(grid[0])), grid[0], origin)]
            return [replace(paragraph, in_table=True) for cell in cells for paragraph in cell.paragraphs]
        return list(_parts(grid, origin))

    def _grid(self, rows: Sequence[Sequence[Cell]], origin: str) -> list[list[Cell]]:
        """A merged cell stands in each of its places."""
        places: list[dict[int, Cell]] = [{} for _ in rows]
        width = 0
        for index, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in places[index]:
                    column += 1
                # Pages write a huge span for "the whole row".
                columns = 1 if len(row) == 1 and cell.columns > MAX_COLUMNS else cell.columns
                if (width := max(width, column + columns)) > MAX_COLUMNS:
                    raise PackError(f"{origin}: The table is over the limit of {MAX_COLUMNS} columns.")
                spanned = places[index : index + cell.rows]
                self.characters += len(cell.text) * (len(spanned) * columns - 1)
                if self.cells + width * len(rows) > MAX_TABLE_CELLS or self.characters > MAX_TEXT_CHARACTERS:
                    raise PackError(
                        f"{origin}: The tables are over the limit of {MAX_TABLE_CELLS:,} cells, "
                        f"or of {MAX_TEXT_CHARACTERS:,} characters repeated by merged cells."
                    )
                for below in spanned:
                    below.update(dict.fromkeys(range(column, column + columns), cell))
                column += columns
        self.cells += width * len(rows)
        empty = Cell([])
        return [[row.get(column, empty) for column in range(width)] for row in places]


def _is_layout(cells: Sequence[Cell]) -> bool:
    return any(
        any(p.rows or (p.level and len(cell.paragraphs) > 1) for p in cell.paragraphs)
        or (len(cell.paragraphs) > 2 and len(cell.text) > _LONGEST_CELL)
        for cell in cells
    )


def _parts(grid: list[list[Cell]], origin: str) -> Iterator[Paragraph]:
    """A cell across the whole width is a title above the table, or a remark below it."""
    across = [len(set(row)) == 1 for row in grid]
    start = across.index(False) if False in across else len(grid)
    end = len(grid) - across[::-1].index(False) if False in across else len(grid)
    for row in grid[:start]:
        yield from row[0].paragraphs
    if body := grid[start:end]:
        yield from _as_text(body, origin) or [_table(body, origin)]
    for row in grid[end:]:
        yield from row[0].paragraphs


def _as_text(grid: list[list[Cell]], origin: str) -> list[Paragraph]:
    """Rows of questions and answers, or of rule numbers and texts, are entries of their own."""
    fields = [field_of(cell.text) for cell in grid[0]]
    if fields == ["question", "answer"] and grid[1:]:
        marked = [(mark, cell) for row in grid[1:] for mark, cell in zip("QA", row, strict=True)]
        return [_paragraph(f"{mark}: {cell.text}", [cell], origin) for mark, cell in marked if cell.text]
    starts = (signals.NUMBER, signals.ITEM, signals.QUESTION, signals.ANSWER)
    labelled = all(any(start.fullmatch(row[0].text) for start in starts) for row in grid)
    if labelled and len(grid[0]) == 2 and any(signals.ends_sentence(row[1].text) for row in grid):
        return [_paragraph(f"{row[0].text} {row[1].text}", row, origin) for row in grid]
    return []


def _table(grid: list[list[Cell]], origin: str) -> Paragraph:
    table = _paragraph("", [cell for row in grid for cell in row], origin)
    table.rows = [[c.text if len(set(row)) > 1 or not i else "" for i, c in enumerate(row)] for row in grid]
    if len(grid) > 2 and len(set(grid[0])) < len(grid[0]) and _continues_header(grid[0], grid[1]):
        pairs = zip(grid[0], grid[1], strict=True)
        table.rows[:2] = [[" ".join(cell.text for cell in dict.fromkeys(pair)).strip() for pair in pairs]]
    elif not _has_header(grid):
        table.rows.insert(0, [""] * len(grid[0]))
    return table


def _continues_header(first: Sequence[Cell], second: Sequence[Cell]) -> bool:
    return first[0] is second[0] or not second[0].text or all(cell.is_header for cell in second)


def _has_header(grid: list[list[Cell]]) -> bool:
    first = [cell for cell in grid[0] if cell.text]
    if all(cell.is_header for cell in first):
        return True
    if any(len(cell.text) > _LONGEST_LABEL or cell.text.endswith(".") for cell in first):
        return False
    # "2 players" heads a column of figures, but among its like it is a value.
    return not grid[0][0].text or not any(
        _shape(head.text) == _shape(below.text) != "words"
        for head, below in zip(grid[0], grid[-1], strict=True)
        if len(grid[0]) == 2 or head is grid[0][0]
    )


def _shape(text: str) -> str:
    if not any(map(str.isdigit, text)):
        return "words"
    return "figure" if is_figure(text) and not any(map(str.isalpha, text)) else "both"


def _paragraph(text: str, cells: Sequence[Cell], origin: str) -> Paragraph:
    """A paragraph that carries the cells' notes, anchors and links."""
    lines = [line for cell in dict.fromkeys(cells) for p in cell.paragraphs for line in p.lines]
    whole = Line(lines[0].origin if lines else origin, text)
    for line in lines:
        whole.notes += line.notes
        whole.anchors += line.anchors
        whole.targets += line.targets
    return Paragraph(lines=[whole], in_table=True)
