"""Finds tables by the alignment of their cells, whatever the order in which they are drawn."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median

from rulesref.importers.pdf.geometry import Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.layout.headed_tables import HeadedTables
from rulesref.importers.pdf.layout.paragraphs import Typography
from rulesref.importers.pdf.model import TABLE_ENTRY, Line, Page, Paragraph, Style, count_words, starts_lower
from rulesref.importers.point_tables import is_figure, names_points
from rulesref.importers.prose import signals
from rulesref.importers.prose.hyphens import LineJoiner

_LONGEST_KEY = 32
_MAX_COLUMNS = 30
_OTHER_ROWS = 8
"""How many rows above or below the key column a table may have."""
_LEADER = re.compile(r"\.{4}|(?:\. ){3}")

Cell = list[Line]
Column = list[Cell]


def find_tables(
    page: Page, typography: Typography, *, after_table: bool
) -> tuple[list[Paragraph], list[Line]]:
    """The page's tables, and the lines that are in none.

    Without a plain header, a table grows from a key column of short, aligned cells, which gives the rows.
    Columns of figures are tried first, since they never wrap. Near a table, a single row may be its overflow.
    """
    finder = _Finder(page, typography)
    tables = HeadedTables(page.lines, typography.leading(typography.body.size) / typography.body.size).find()
    finder.taken.update(line for table in tables for line in table.lines)
    lines = sorted(page.lines, key=lambda line: (line.baseline, line.rect.left))
    for figures in (True, False):
        tried: set[Line] = set()
        for line in lines:
            if line not in tried and finder.is_key(line, figures):
                keys = finder.key_column(line, figures)
                tried.update(keys)
                if len(keys) > 1 and (table := finder.table(keys, figures)):
                    tables.append(table)
                    finder.taken.update(table.lines)
    for line in lines if tables or after_table else ():
        if finder.is_key(line, figures=True) and (row := finder.lone_row(line)):
            tables.append(row)
            finder.taken.update(row.lines)
    return tables, [line for line in page.lines if line not in finder.taken]


class _Finder:
    def __init__(self, page: Page, typography: Typography) -> None:
        self.page, self.typography = page, typography
        self.index = SpatialIndex(page.lines)
        self.strokes = SpatialIndex(page.strokes)
        self.taken: set[Line] = set()
        upright = page.lines[0].frame if page.lines else None
        turned = [line for lines in page.turned for line in lines]
        self.turned = SpatialIndex(
            [replace(x, rect=upright.adopt(x.rect, x.frame)) for x in turned if upright]
        )

    def is_key(self, line: Line, figures: bool) -> bool:
        text = line.text
        if line in self.taken or len(text) > _LONGEST_KEY:
            return False
        if figures:
            return is_figure(_amount(text)) or TABLE_ENTRY.fullmatch(text) is not None
        return not (signals.BULLET.match(text) or starts_lower(text) or text.endswith((".", ",", "-")))

    def key_column(self, first: Line, figures: bool) -> list[Line]:
        keys = [first]
        while True:
            last = keys[-1]
            under = self._under(last.rect, 7 * last.size)
            if (
                not under
                or not self.is_key(under, figures)
                or not under.rect.aligned(last.rect, last.size / 2)
            ):
                return keys
            if not 0.75 < under.size / last.size < 1.2:
                return keys
            keys.append(under)

    def table(self, keys: list[Line], figures: bool) -> Paragraph | None:
        while len(keys) > 1 and not self._has_neighbour(keys[-1]):
            keys = keys[:-1]
        while len(keys) > 1 and not self._has_neighbour(keys[0]):
            keys = keys[1:]
        if len(keys) < (2 if figures else 3):
            return None
        columns = [[[key] for key in keys]]
        for side in (-1, 1):
            while len(columns) < _MAX_COLUMNS and (column := self._next_column(columns, keys, side)):
                columns = [column, *columns] if side < 0 else [*columns, column]
        if len(columns) < 2:
            return self._price_list(keys) if figures else None
        while len(columns[0]) < len(keys) + _OTHER_ROWS and (row := self._next_row(columns)):
            columns = [[*column, cell] for column, cell in zip(columns, row, strict=True)]
        header = self._header(columns) or self._turned_header(columns)
        for _ in range(_OTHER_ROWS):
            if not (header and all(header)) or _styles(header) != _styles([column[0] for column in columns]):
                break
            # A first row such as "none" has no figure for its key.
            longer = [[cell, *column] for cell, column in zip(header, columns, strict=True)]
            if not (higher := self._header(longer)):
                break
            columns, header = longer, higher
        rows = [list(row) for row in zip(*columns, strict=True)]
        if not header and self._is_header(rows):
            header = rows.pop(0)
        if not self._is_table(header, rows, figures):
            return None
        lines = [line for row in (header, *rows) for cell in row for line in cell]
        # A header's cells may be parts of one line, or stand on end.
        for line in [line for cell in header for line in cell]:
            self.taken.update(x for x in self.index.over(line.rect) if x.order == line.order)
            self.page.turned = [[x for x in group if x.order != line.order] for group in self.page.turned]
        lines = [line for line in lines if line.frame is keys[0].frame]
        joiner = LineJoiner(line.text for line in lines)
        grid = [
            [joiner.join([line.text for line in cell]).removeprefix("= ") if cell else "" for cell in row]
            for row in (header, *rows)
        ]
        return Paragraph(lines, role="table", rows=_with_points_in_a_column(grid))

    def _price_list(self, amounts: list[Line]) -> Paragraph | None:
        """Amounts of one unit, each after a label that may have wide spaces of its own."""
        units = {re.sub(r"[\W\d]", "", _amount(line.text))[:2] for line in amounts}
        if len(amounts) < 3 or len(units) > 1 or units == {""}:
            return None
        labels = []
        for line in amounts:
            rect = line.rect
            level = self.index.touching(rect.left - 20 * line.size, rect.mid_y - 1, rect.left, rect.mid_y + 1)
            labels.append(sorted(level, key=lambda other: other.rect.left))
        lines = [line for label in labels for line in label]
        if not all(labels) or any(len(line.text) > _LONGEST_KEY or line in self.taken for line in lines):
            return None
        if any(abs(label[0].rect.left - labels[0][0].rect.left) > amounts[0].size / 2 for label in labels):
            return None
        rows = [
            [" ".join(line.text for line in label).rstrip(":"), amount.text.rstrip(",;.")]
            for label, amount in zip(labels, amounts, strict=True)
        ]
        return Paragraph(lines + amounts, role="table", rows=[[], *rows])

    def lone_row(self, figure: Line) -> Paragraph | None:
        rect = figure.rect
        level = self.index.touching(rect.left - 25 * figure.size, rect.mid_y - 1, rect.left, rect.mid_y + 1)
        label = max(level, key=lambda line: line.rect.right, default=None)
        if (
            not label
            or label.style != figure.style
            or not count_words(label.text)
            or not self.is_key(label, figures=False)
        ):
            return None
        return Paragraph([label, figure], role="table", rows=[[], [label.text, figure.text]])

    def _under(self, rect: Rect, reach: float) -> Line | None:
        found = self.index.touching(rect.left, rect.bottom, rect.right, rect.bottom + reach)
        return min((x for x in found if x.rect.mid_y > rect.bottom), key=lambda x: x.baseline, default=None)

    def _above(self, rect: Rect, reach: float) -> Line | None:
        found = self.index.touching(rect.left, rect.top - reach, rect.right, rect.top)
        return max((x for x in found if x.rect.mid_y < rect.top), key=lambda x: x.baseline, default=None)

    def _has_neighbour(self, key: Line) -> bool:
        return (
            len(self.index.touching(self.page.rect.left, key.rect.top, self.page.rect.right, key.rect.bottom))
            > 1
        )

    def _next_column(self, columns: list[Column], keys: list[Line], side: int) -> Column | None:
        """The cells beside the table so far, unless they are running text or are not in rows."""
        so_far = enclosing(line for column in columns for cell in column for line in cell)
        left, right = (so_far.right, self.page.rect.right) if side > 0 else (self.page.rect.left, so_far.left)
        nearest: list[Line] = []
        for key in keys:
            found = self.index.touching(left + 0.1, key.rect.top + 1, right - 0.1, key.rect.bottom - 1)
            nearest += sorted(found, key=lambda x: x.rect.left if side > 0 else -x.rect.right)[:1]
        if not nearest:
            return None
        closest = min(nearest, key=lambda x: x.rect.left if side > 0 else -x.rect.right)
        anchors = [x for x in nearest if x.rect.overlap_x(closest.rect) > 0]
        size = keys[0].size
        if len(anchors) < max(2, 0.55 * len(keys)) or any(x.rect.overlap_x(so_far) > 0 for x in anchors):
            return None
        if sum(x.rect.aligned(closest.rect, 0.6 * size) for x in anchors) < 0.75 * len(anchors):
            return None
        column = self._cells(enclosing(anchors), keys, so_far)
        lines = [line for cell in column for line in cell]
        if not lines or any(x in self.taken or not 0.7 < x.size / size < 1.4 for x in lines):
            return None
        return None if self._is_running_text(column, keys) else column

    def _cells(self, span: Rect, keys: list[Line], so_far: Rect) -> Column:
        """Share out a column's lines. A key stands beside the top, the middle or the end of its cell."""
        size = keys[0].size
        found = self.index.touching(
            span.left, keys[0].rect.top - 4 * size, span.right, keys[-1].baseline + 8 * size
        )
        lines = sorted((x for x in found if x.rect.overlap_x(so_far) <= 0), key=lambda x: x.baseline)
        label = self._above(keys[0].rect, size)
        level = next((x for x in lines if label and abs(x.baseline - label.baseline) < 1), None)
        if level and len(level.text) <= _LONGEST_KEY and not starts_lower(level.text):
            # The row above is no part of the first cell, however close it stands.
            lines = [x for x in lines if x.baseline > level.baseline + 1]
        cells: Column = [[] for _ in keys]
        tight = 1.12 * self.typography.leading(size)
        runs: list[Cell] = []
        for line in lines:
            last = runs[-1][-1] if runs else None
            close = last and line.baseline - last.baseline < tight and last.style.bold == line.style.bold
            if last and close and not self._ruled(last, line):
                runs[-1].append(line)
            else:
                runs.append([line])
        for run in runs:
            top, bottom = run[0].baseline - 0.6 * size, run[-1].baseline + 0.6 * size
            rows = [place for place, key in enumerate(keys) if top < key.baseline < bottom]
            if len(rows) == 1:
                cells[rows[0]] += run
            elif rows:
                # Without space between the rows, each cell starts beside its key.
                for line in run:
                    row = max(
                        (n for n in rows if keys[n].baseline < line.baseline + 0.6 * size), default=None
                    )
                    if row is not None:
                        cells[row].append(line)
                    elif starts_lower(run[1].text) and len(line.text) > _LONGEST_KEY:
                        return []
                if last_cell := cells[rows[-1]]:
                    ends = (n for n, x in enumerate(last_cell) if n and not _wraps(last_cell[n - 1], x))
                    del last_cell[next(ends, len(last_cell)) :]
        return cells

    def _ruled(self, above: Line, below: Line) -> bool:
        found = self.strokes.touching(below.rect.left, above.baseline, below.rect.right, below.rect.mid_y)
        return any(
            stroke.left < below.rect.left - 1 and stroke.right > below.rect.right + 1 for stroke in found
        )

    def _is_running_text(self, column: Column, keys: list[Line]) -> bool:
        cells = [cell for cell in column if cell]
        if any(
            len(cell) > (2 if starts_lower(cell[0].text) else 8) or _LEADER.search(cell[0].text)
            for cell in cells
        ):
            return True
        if any(signals.BULLET.match(cell[0].text) and len(cell[0].text) > 12 for cell in cells):
            return True
        level = sum(
            min(
                abs(key.baseline - y)
                for y in (c[0].baseline, c[-1].baseline, (c[0].baseline + c[-1].baseline) / 2)
            )
            < 0.3 * key.size
            for key, c in zip(keys, column, strict=True)
            if c
        )
        if level < 0.75 * len(cells):
            return True
        lower = [starts_lower(cell[0].text) for cell in cells]
        long = median(len(cell[0].text) for cell in cells) > 22
        sentences = any(re.search(r"[a-z][.,] |[a-z]\.$", x.text) for cell in cells for x in cell)
        carried = sum(starts_lower(b[0].text) and len(a) > 1 for a, b in pairwise(cells)) and not all(
            lower[:1]
        )
        return bool(carried) or (long and any(lower) and (sentences or not all(lower)))

    def _next_row(self, columns: list[Column]) -> list[Cell] | None:
        """A further row whose key is of another kind, such as "more than 5"."""
        spans = [enclosing(line for cell in column for line in cell) for column in columns]
        bottom = max(span.bottom for span in spans)
        row: list[Cell] = []
        for column, span in zip(columns, spans, strict=True):
            last = next(cell[-1] for cell in reversed(column) if cell)
            line = self._under(replace(span, bottom=bottom), 1.2 * last.size)
            if not line or line in self.taken or line.style != last.style or len(line.text) > _LONGEST_KEY:
                return None
            if sum(line.rect.overlap_x(other) > 0 for other in spans) > 1 or not line.rect.aligned(
                last.rect, 2
            ):
                return None
            row.append([line])
        return row if all(abs(cell[0].baseline - row[0][0].baseline) < 1 for cell in row) else None

    def _header(self, columns: list[Column]) -> list[Cell]:
        """The row above the first, if it has a label over most columns and none across two."""
        spans = [enclosing(line for cell in column for line in cell) for column in columns]
        top = min(span.top for span in spans)
        size = next(line.size for cell in columns[0] for line in cell)
        header: list[Cell] = []
        for span in spans:
            cell: Cell = []
            edge, reach = Rect(span.left, top, span.right, top), 3 * size
            while len(cell) < 3 and (line := self._above(edge, reach)) and line not in self.taken:
                line = _part_over(line, span)
                crosses = sum(line.rect.overlap_x(other) > 0 for other in spans) > 1
                if starts_lower(line.text) and len(line.text) > 15:
                    break
                if crosses or len(line.text) > 40 or (cell and line.style != cell[0].style):
                    break
                if line.text.endswith(".") and len(line.text) > 8:
                    break
                cell.insert(0, line)
                edge, reach = line.rect, 0.45 * size
            header.append(cell)
        lowest = max((cell[-1].baseline for cell in header if cell), default=0)
        header = [cell if cell and cell[-1].baseline > lowest - 1.5 * size else [] for cell in header]
        filled = sum(map(bool, header))
        named = filled == 1 and any(names_points(cell[0].text) for cell in header[1:] if cell)
        return header if named or filled >= max(2, len(header) - 1) else []

    def _turned_header(self, columns: list[Column]) -> list[Cell]:
        """Labels that stand on end above narrow columns."""
        spans = [enclosing(line for cell in column for line in cell) for column in columns]
        top = min(span.top for span in spans)
        header = [self.turned.touching(s.mid_x - 4, top - 25, s.mid_x + 4, top)[:1] for s in spans]
        return header if sum(map(bool, header)) >= max(2, len(header) - 1) else []

    def _is_header(self, rows: list[list[Cell]]) -> bool:
        pairs = [(a[0], b[0]) for a, b in zip(rows[0], rows[1], strict=True) if a and b]
        if any(a.text != _amount(a.text) for a, _ in pairs):
            return False
        styled = bool(pairs) and pairs[-1][0].style != pairs[-1][1].style
        return len(rows) > 2 and (
            styled or any(not is_figure(a.text) and is_figure(b.text) for a, b in pairs)
        )

    def _is_table(self, header: list[Cell], rows: list[list[Cell]], figures: bool) -> bool:
        cells = [cell for row in rows for cell in row if cell]
        if sum(bool(re.search(r"\S{3}", line.text)) for cell in cells + header for line in cell) < 2:
            return False
        if header:
            return True
        firsts = [row[0][0] for row in rows if row[0]]
        if figures:
            return self._has_values(rows)
        ruled = sum(self._ruled(a, b) for a, b in pairwise(firsts)) >= len(firsts) - 1
        cases = [
            {starts_lower(cell[0].text) for cell in column if cell} for column in zip(*rows, strict=True)
        ]
        if not ruled and any(len(case) > 1 for case in cases):
            return False
        body = self.typography.body
        # Prominent words beside paragraphs are headings in a margin.
        plain = all(x.size < 1.1 * body.size and not x.style.bold for x in firsts)
        in_rows = all(a[-1][0].order < b[0][0].order for a, b in pairwise(rows) if a[-1] and b[0])
        described = sum(signals.ends_sentence(row[-1][-1].text) for row in rows if row[-1]) > len(rows) / 2
        return ruled or (in_rows and not described) or (plain and described)

    def _has_values(self, rows: list[list[Cell]]) -> bool:
        """Without a header, figures must be of one kind and evenly spaced, unlike the labels of a picture."""
        tops = [min(cell[0].baseline for cell in row if cell) for row in rows]
        heights = [max(cell[-1].baseline for cell in row if cell) for row in rows]
        gaps = [top - bottom for top, bottom in zip(tops[1:], heights, strict=False)]
        size = self.typography.body.size
        if max(gaps) > 1.6 * min(gaps) + size or (len(rows) == 2 and gaps[0] > 2.5 * size):
            return False
        for place, column in enumerate(zip(*rows, strict=True)):
            texts = [_amount(cell[0].text) for cell in column if cell]
            units = {re.sub(r"[\W\d]", "", text)[:2].lower() for text in texts if is_figure(text)}
            if 2 * sum(map(is_figure, texts)) > len(rows) and len(units - {""}) <= 1 + (place > 0):
                return len(rows) > 2 or place > 0
        return False


def _with_points_in_a_column(grid: list[list[str]]) -> list[list[str]]:
    """Turn a table whose last row is the points, as for sets of 1, 2, 3 and 4."""
    rows = [row for row in grid if row]
    label, *values = rows[-1]
    if len(rows) == 2 and len(values) > 1 and names_points(label) and all(map(is_figure, values)):
        return [list(column) for column in zip(*rows, strict=True)]
    return grid


def _amount(text: str) -> str:
    """The figure and unit in a cell such as "= 2 VP" or "je 5 Punkte,"."""
    return re.sub(r"^(?:=|[a-z]{1,4}) (?=\d+ \w)|^= |[,;]$", "", text)


def _styles(row: list[Cell]) -> set[Style]:
    return {line.style for cell in row for line in cell}


def _part_over(line: Line, span: Rect) -> Line:
    parts = [(text, rect) for text, rect in line.parts if rect.overlap_x(span) > 0]
    return replace(line, text=parts[0][0], rect=parts[0][1]) if len(parts) == 1 else line


def _wraps(above: Line, line: Line) -> bool:
    return starts_lower(line.text) or signals.dangles(above.text) or len(above.text) > _LONGEST_KEY / 2
