"""Finds a table from its header row and a column of figures, however its other cells are set.

This copes with cells that nearly touch, and with cells of several lines beside a figure at any height.
"""

import re
from dataclasses import replace
from itertools import pairwise

from rulesref.importers.pdf.geometry import Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.model import Line, Paragraph
from rulesref.importers.point_tables import is_figure, names_points
from rulesref.importers.prose import signals
from rulesref.importers.prose.hyphens import LineJoiner

_MAX_COLUMNS = 30
_NUMBER = re.compile(r"[-+−–]?\d{1,6}|[-–—]")


class HeadedTables:
    def __init__(self, lines: list[Line], leading: float) -> None:
        """`leading` is the body's, as a share of its size."""
        self.leading = leading
        self.owners = {part: line for line in lines for part in _parts(line)}
        self.parts = SpatialIndex(list(self.owners))
        self.taken: set[Line] = set()

    def find(self) -> list[Paragraph]:
        tables = []
        for label in sorted(self.owners, key=lambda part: (part.baseline, -part.rect.left)):
            headed = self._is_label(label) and (label.style.bold or names_points(label.text))
            if headed and (table := self._table(label)):
                tables.append(table)
                self.taken.update(table.lines)
        return tables

    def _is_label(self, part: Line) -> bool:
        short = (
            len(part.text) <= 25 and not part.text.endswith((".", ",", ":")) and not part.text[0].isdigit()
        )
        return short and self.owners[part] not in self.taken

    def _table(self, label: Line) -> Paragraph | None:
        header = self._header(label)
        if len(header) < 2:
            return None
        span = enclosing(header)
        figures = self._figures(label, span)
        plain = len(figures) > 1 and all(_NUMBER.fullmatch(figure.text) for figure in figures)
        if not (plain or (figures and names_points(label.text))) or self._has_more_columns(span, figures):
            return None
        rows = self._rows(span, figures)
        columns = _columns([part for row in rows for part in row])
        if len(columns) != len(header) or not all(map(_stands_under, columns, header)):
            return None
        joiner = LineJoiner(part.text for row in rows for part in row)
        grid = [[_cell([p for p in row if p.rect.overlap_x(c) > 0], joiner) for c in columns] for row in rows]
        if 4 * sum(not row[0] for row in grid) > len(grid):
            return None
        used = [*header, *(part for row in rows for part in row)]
        lines = list(dict.fromkeys(self.owners[part] for part in used))
        if sum(len(line.parts) or 1 for line in lines) != len(used):
            return None
        return Paragraph(lines, role="table", rows=[[part.text for part in header], *grid])

    def _header(self, label: Line) -> list[Line]:
        """The labels in one row and one style, up to where they repeat for a table alongside."""
        level = self.parts.touching(-1e9, label.rect.mid_y - 1, 1e9, label.rect.mid_y + 1)
        level.sort(key=lambda part: part.rect.left)
        if label not in level:
            return []
        header, place = [label], level.index(label)
        for side in (level[:place][::-1], level[place + 1 :]):
            for part in side[:_MAX_COLUMNS]:
                if (
                    part.style != label.style
                    or not self._is_label(part)
                    or part.text in [x.text for x in header]
                ):
                    break
                header.append(part)
        return sorted(header, key=lambda part: part.rect.left)

    def _figures(self, label: Line, span: Rect) -> list[Line]:
        figures: list[Line] = []
        size, edge = label.size, label.rect.bottom
        while True:
            found = self.parts.touching(span.left - 2 * size, edge, span.right, edge + 8 * size)
            below = sorted((part for part in found if part.rect.mid_y > edge), key=lambda part: part.baseline)
            under = next((part for part in below if part.rect.overlap_x(label.rect) > 0), None)
            if not under or not (is_figure(under.text) or _NUMBER.fullmatch(under.text)):
                # A short word in the next row shows a column of mixed entries, which is found otherwise.
                mixed = (
                    under
                    and len(under.text) < 12
                    and under.rect.top - edge < 1.5 * size
                    and not under.style.bold
                )
                return [] if mixed else figures
            if any(
                part.size > 1.15 * max(size, under.size) for part in below if part.baseline < under.baseline
            ):
                return figures
            figures.append(under)
            edge = under.rect.bottom

    def _has_more_columns(self, span: Rect, figures: list[Line]) -> bool:
        """Whether short cells with no label over them stand beside each row."""
        size = figures[0].size
        for left, right in ((span.left - 20 * size, span.left), (span.right, span.right + 8 * size)):
            beside = (self.parts.touching(left, f.rect.mid_y - 1, right, f.rect.mid_y + 1) for f in figures)
            if all(any(len(p.text) < 25 and p.rect.overlap_x(span) < -size for p in row) for row in beside):
                return True
        return False

    def _rows(self, span: Rect, figures: list[Line]) -> list[list[Line]]:
        """Rows part at the widest space between two figures; with even spacing, just above the second."""
        size = figures[0].size
        found = self.parts.touching(
            span.left - size, span.bottom, span.right + size, figures[-1].baseline + 8 * size
        )
        parts = sorted(
            (part for part in found if part.rect.mid_y > span.bottom), key=lambda part: part.baseline
        )
        if not all(figure in parts for figure in figures):
            return []
        gaps = [0, *(b.baseline - a.baseline for a, b in pairwise(parts))]
        places = [parts.index(figure) for figure in figures]
        cuts = [max(range(a + 1, b + 1), key=lambda n: (round(gaps[n]), n)) for a, b in pairwise(places)]
        tight = 1.15 * self.leading * size
        start = max(n for n in range(places[0] + 1) if not n or gaps[n] > 1.3 * tight)
        end = places[-1] + 1
        while end < len(parts) and gaps[end] < tight and parts[end].rect.overlap_x(figures[-1].rect) <= 0:
            if not parts[end].style.same_size(figures[-1].style):
                break
            end += 1
        return [parts[a:b] for a, b in pairwise([start, *cuts, end])]


def _parts(line: Line) -> list[Line]:
    return [replace(line, text=text, rect=rect) for text, rect in line.parts] or [line]


def _columns(parts: list[Line]) -> list[Rect]:
    columns: list[Rect] = []
    for part in sorted(parts, key=lambda part: part.rect.left):
        if columns and part.rect.left < columns[-1].right:
            columns[-1] = enclosing([columns[-1], part])
        else:
            columns.append(part.rect)
    return columns


def _stands_under(column: Rect, label: Line) -> bool:
    """A centred label may start after the end of short cells."""
    return column.overlap_x(label.rect) > -6 * label.size


def _cell(lines: list[Line], joiner: LineJoiner) -> str:
    texts = [line.text for line in lines]
    if lines[1:] and lines[0].style.bold and not lines[1].style.bold and not signals.ends_sentence(texts[0]):
        texts[0] += ":"
    return joiner.join(texts) if texts else ""
