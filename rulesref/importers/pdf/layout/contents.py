"""Removes tables of contents and indexes: rows of a name and the number of a page that has the name."""

import re
from dataclasses import dataclass

from rulesref.importers.pdf.geometry import SpatialIndex, enclosing
from rulesref.importers.pdf.model import Line, Page
from rulesref.importers.prose.contents import HEADING

_PAGES = re.compile(r"(?<![^\s.…·_])(\d{1,4})(?: ?[-–,] ?\d{1,4}){0,8}$")
_LEADER = re.compile(r"\.\.|\. \.|…|··|__")
_COLUMN_LABEL = re.compile(r"pages?|seite|rules?|entries|section|topic|chapter|\W*|[\d.]+", re.IGNORECASE)
_FEWEST_ROWS = 4


@dataclass(slots=True)
class _Row:
    lines: list[Line]
    name: str
    page: int


def remove_contents(pages: list[Page]) -> None:
    """A table of points stays, since its figures are not the pages of its names."""
    names = [{_name(line.text) for line in page.lines} for page in pages]
    texts = {page.number: " ".join(found) for page, found in zip(pages, names, strict=True)}
    places: dict[str, set[int]] = {}
    for place, found in enumerate(names):
        for name in found:
            places.setdefault(name, set()).add(place)
    for place, page in enumerate(pages):
        rows = _rows(page)
        right = [
            row
            for row in rows
            if (row.page != page.number and row.name in texts.get(row.page, ""))
            or (
                any(_LEADER.search(line.text) for line in row.lines)
                and places.get(row.name, {place}) != {place}
            )
        ]
        if len(right) < _FEWEST_ROWS or len({row.page for row in right}) < 3:
            continue
        area = enclosing(line for row in right for line in row.lines)
        size = right[0].lines[0].size
        listed = [row for row in rows if area.contains(row.lines[0].rect, 3 * size)]
        if len(right) >= 0.5 * len(listed):
            dropped = {line for row in listed for line in row.lines}
            near = [line for line in page.lines if area.contains(line.rect, 6 * size)]
            dropped.update(line for line in near if _COLUMN_LABEL.fullmatch(line.text) or _is_title(line))
            page.lines = [line for line in page.lines if line not in dropped]
            page.doubts.append("Left out the table of contents or index")


def _is_title(line: Line) -> bool:
    return len(line.text) < 30 and bool(HEADING.fullmatch(line.text) or line.text.lower().endswith(" index"))


def _rows(page: Page) -> list[_Row]:
    index = SpatialIndex(page.lines)
    rows = []
    for line in page.lines:
        if len(line.text) > 250 or not (match := _PAGES.search(line.text[-60:])):
            continue
        lines = [line]
        level = index.touching(page.rect.left, line.rect.mid_y - 1, line.rect.left, line.rect.mid_y + 1)
        for other in sorted(level, key=lambda other: -other.rect.right):
            if _name(lines[0].text):
                break
            lines.insert(0, other)
        if len(name := _name(lines[0].text)) > 2:
            rows.append(_Row(lines, name, int(match[1])))
    return rows


def _name(text: str) -> str:
    return "".join(filter(str.isalpha, text[:250].casefold()))
