"""Puts a page's paragraphs in reading order, by cutting the page into columns and bands (XY cut)."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from rulesref.importers.pdf.geometry import Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.layout.headings import banner
from rulesref.importers.pdf.model import Page, Paragraph, count_words, starts_lower
from rulesref.importers.prose import signals

_SLACK = 2.0
"""Neighbours may overlap by this many points."""
_MAX_DEPTH = 40


@dataclass(slots=True, eq=False)
class _Unit:
    """Paragraphs that are read together: a heading with its first text, or all in one box."""

    paragraphs: list[Paragraph]
    rect: Rect
    first: Paragraph = field(init=False)

    def __post_init__(self) -> None:
        self.first = self.paragraphs[0]


def mark_panels(page: Page, paragraphs: list[Paragraph]) -> None:
    """Note the drawn box around each paragraph: one that is mostly text, with none across its border."""
    index = SpatialIndex(paragraphs)
    boxes = {s for s in page.shapes if s.width > 60 and s.height > 20 and s.area < 0.45 * page.rect.area}
    for box in sorted(boxes, key=lambda box: (box.area, box.top, box.left))[-300:]:
        touched = [p for p in index.over(box) if any(_reaches_into(x.rect, box) for x in p.lines)]
        inside = all(box.contains(paragraph.rect, 1) for paragraph in touched)
        filled = sum(paragraph.rect.area for paragraph in touched) > 0.2 * box.area
        if inside and filled and any(paragraph.is_prose for paragraph in touched):
            for paragraph in touched:
                paragraph.panel = box


def _reaches_into(rect: Rect, box: Rect) -> bool:
    return rect.overlap_x(box) > _SLACK and rect.overlap_y(box) > _SLACK


def reading_order(page: Page, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Captions take no part in the cuts; each follows the text that is nearest to it."""
    flow = [paragraph for paragraph in paragraphs if paragraph.role != "caption"]
    captions = _whole_captions([paragraph for paragraph in paragraphs if paragraph.role == "caption"])
    shapes = SpatialIndex([shape for shape in page.shapes + page.strokes if shape.width > 100])
    pictures = SpatialIndex([s for s in page.shapes if 30 < s.height < 0.6 * page.rect.height])
    cutter = _Cutter(pictures)
    boxed: defaultdict[Rect | None, list[_Unit]] = defaultdict(list)
    for unit in _units(flow, shapes):
        boxed[unit.paragraphs[-1].panel].append(unit)
    units = boxed.pop(None, [])
    units += [_Unit(_flatten(cutter.cut(inside)), enclosing(inside)) for inside in boxed.values()]
    ordered = _flatten(cutter.cut(units))
    attached: defaultdict[Paragraph | None, list[_Unit]] = defaultdict(list)
    index = SpatialIndex([_Unit([p], banner(p, shapes) if p.role == "heading" else p.rect) for p in ordered])
    for row in _rows_of_captions(captions, index):
        owner = _nearest(enclosing(row), row[0].panel, index, page.rect)
        attached[owner] += [_Unit([caption], caption.rect) for caption in row]
    result = _in_rows(attached[None])
    for paragraph in ordered:
        result += [paragraph, *_in_rows(attached[paragraph])]
    return result


def _flatten(units: list[_Unit]) -> list[Paragraph]:
    return [paragraph for unit in units for paragraph in unit.paragraphs]


def _in_rows(units: list[_Unit]) -> list[Paragraph]:
    return _flatten([unit for band in _bands(units) for column in _columns(band) for unit in column])


def _units(flow: list[Paragraph], shapes: SpatialIndex[Rect]) -> list[_Unit]:
    units: dict[Paragraph, _Unit] = {}
    index = SpatialIndex(flow)
    whole = enclosing(flow) if flow else Rect(0, 0, 0, 0)
    for paragraph in sorted(flow, key=lambda p: (p.role == "heading", -p.rect.top)):
        rect = banner(paragraph, shapes) if paragraph.role == "heading" else paragraph.rect
        if paragraph.role == "heading" and abs(paragraph.rect.mid_x - whole.mid_x) < 0.03 * whole.width:
            across = Rect(whole.left, rect.top, whole.right, rect.bottom)
            rect = across if len(index.over(across)) == 1 else rect
        headed = units.get(paragraph.heads) if paragraph.heads else None
        if headed and _is_one_column(rect, headed.rect):
            del units[headed.first]
            units[paragraph] = _Unit([paragraph, *headed.paragraphs], enclosing([rect, headed]))
        else:
            units[paragraph] = _Unit([paragraph], rect)
    return list(units.values())


def _is_one_column(heading: Rect, text: Rect) -> bool:
    in_margin = heading.overlap_y(text) > 0
    return in_margin or (heading.right < text.right + 8 and heading.left > text.left - 30)


def _whole_captions(captions: list[Paragraph]) -> list[Paragraph]:
    """A caption may have a second line in other type, such as "5 per player"."""
    index = SpatialIndex(captions)
    groups: dict[Paragraph, list[Paragraph]] = {}
    for caption in sorted(captions, key=lambda caption: caption.rect.top):
        rect, size = caption.rect, caption.style.size
        above = index.touching(rect.left, rect.top - 0.6 * size, rect.right, rect.top)
        first = next((p for p in above if p in groups and p.rect.aligned(rect, size)), None)
        groups[caption] = (
            groups[first] if first and count_words(first.text) and count_words(caption.text) else []
        )
        groups[caption].append(caption)
    return [
        Paragraph(
            [line for part in group for line in part.lines], "caption", panel=first.panel, page=first.page
        )
        if group[1:]
        else first
        for first, group in groups.items()
        if group[0] is first
    ]


def _rows_of_captions(captions: list[Paragraph], text: SpatialIndex[_Unit]) -> list[list[Paragraph]]:
    """Captions of one style that stand side by side, with no text between, belong together."""
    index = SpatialIndex(captions)
    rows: dict[Paragraph, list[Paragraph]] = {}
    for caption in sorted(captions, key=lambda caption: caption.rect.left):
        rect = caption.rect
        level = index.touching(rect.left - 15 * caption.style.size, rect.top, rect.left, rect.bottom)
        alike = [other for other in level if other.style == caption.style and other in rows]
        before = max(alike, key=lambda other: other.rect.right, default=None)
        if before and not text.touching(before.rect.right, rect.top, rect.left, rect.bottom):
            rows[caption] = rows[before]
        rows.setdefault(caption, []).append(caption)
    return [row for caption, row in rows.items() if row[0] is caption]


def _nearest(rect: Rect, panel: Rect | None, text: SpatialIndex[_Unit], page: Rect) -> Paragraph | None:
    def distance(other: _Unit) -> float:
        across, down = max(0, -rect.overlap_x(other.rect)), max(0, -rect.overlap_y(other.rect))
        return 2 * across + down + 200 * (panel is not None and other.first.panel != panel)

    nearest = min(text.touching(page.left, page.top, page.right, rect.bottom), key=distance, default=None)
    if nearest is None:
        return None
    paragraph = nearest.first
    while paragraph.heads:
        paragraph = paragraph.heads
    return paragraph


def _columns(units: list[_Unit]) -> list[list[_Unit]]:
    groups: list[list[_Unit]] = []
    edge = 0.0
    for unit in sorted(units, key=lambda unit: unit.rect.left):
        if not groups or unit.rect.left > edge - _SLACK:
            groups.append([])
            edge = unit.rect.right
        groups[-1].append(unit)
        edge = max(edge, unit.rect.right)
    return [sorted(group, key=lambda unit: unit.rect.top) for group in groups]


def _bands(units: list[_Unit]) -> list[list[_Unit]]:
    groups: list[list[_Unit]] = []
    edge = 0.0
    for unit in sorted(units, key=lambda unit: unit.rect.top):
        if not groups or unit.rect.top > edge - _SLACK:
            groups.append([])
            edge = unit.rect.bottom
        groups[-1].append(unit)
        edge = max(edge, unit.rect.bottom)
    return groups


class _Cutter:
    def __init__(self, pictures: SpatialIndex[Rect]) -> None:
        self.pictures = pictures

    def cut(self, units: list[_Unit], depth: int = 0) -> list[_Unit]:
        if len(units) < 2 or depth > _MAX_DEPTH or len(units) > 1_000:
            return sorted(units, key=lambda unit: unit.rect.top)
        parts = self._sections(units)
        if len(parts) == 1:
            parts = _columns(units)
        if len(parts) == 1:
            parts = _loose_columns(units)
        if len(parts) == 1:
            first = min(units, key=lambda unit: (unit.rect.top // 6, unit.rect.left))
            parts = [[first], [unit for unit in units if unit is not first]]
        return [unit for part in parts for unit in self.cut(part, depth + 1)]

    def _sections(self, units: list[_Unit]) -> list[list[_Unit]]:
        """Horizontal bands, of which those stay together that share their columns."""
        sections: list[list[_Unit]] = []
        for band in _bands(units):
            if sections and self._share_columns(sections[-1], band):
                sections[-1] += band
            else:
                sections.append(band)
        # A column may start higher than its neighbours.
        merged: list[list[_Unit]] = []
        for section in reversed(sections):
            if merged and len(_columns(merged[-1])) > 1 and self._share_columns(section, merged[-1]):
                merged[-1] = section + merged[-1]
            else:
                merged.append(section)
        return merged[::-1]

    def _share_columns(self, upper: list[_Unit], lower: list[_Unit]) -> bool:
        columns = _columns(upper + lower)
        if len(columns) == 1:
            return len(_loose_columns(upper + lower)) > 1
        return not self._starts_section(upper, lower, columns)

    def _starts_section(self, upper: list[_Unit], lower: list[_Unit], columns: list[list[_Unit]]) -> bool:
        """Whether a heading in the first column heads the other columns as well."""
        top = min(lower, key=lambda unit: (unit.rect.top // 6, unit.rect.left))
        heading = top.first
        above = [unit for unit in upper if unit not in columns[0]]
        if heading.role != "heading" or top not in columns[0] or not above:
            return False
        tops = [[unit for unit in column if unit in upper] for column in columns]
        for before, after in pairwise(tops):
            # A column that starts in mid-sentence carries on from further down.
            if before and after and _carries_on(after[0], None) and not _carries_on(after[0], before[-1]):
                return False
        beside = [unit for unit in lower if unit not in columns[0]]
        first_beside = min(beside, key=lambda unit: unit.rect.top, default=None)
        if first_beside and first_beside.first.role == "heading":
            return _drawn_before(upper, lower) and not _carries_on(first_beside, None)
        left = [unit for unit in upper if unit in columns[0]]
        if left and _carries_on(
            min(above, key=lambda unit: unit.rect.top), max(left, key=lambda u: u.rect.top)
        ):
            return True
        if first_beside is None:
            return bool(left) and _drawn_before(upper, lower)
        rect = heading.rect
        clear = first_beside.rect.top > rect.bottom and not any(
            picture.left > rect.right
            for picture in self.pictures.touching(
                first_beside.rect.left, rect.top, first_beside.rect.right, rect.bottom
            )
        )
        level = (
            heading.heads is not None and abs(first_beside.rect.top - heading.heads.rect.top) < rect.height
        )
        last_above = max(above, key=lambda unit: unit.rect.top)
        spaced = last_above.rect.bottom < rect.top - 0.5 * rect.height
        return clear and level and spaced and not _carries_on(first_beside, last_above)


def _drawn_before(upper: list[_Unit], lower: list[_Unit]) -> bool:
    return max(unit.paragraphs[-1].order for unit in upper) < min(u.paragraphs[-1].order for u in lower)


def _carries_on(unit: _Unit, before: _Unit | None) -> bool:
    unfinished = before is None or not signals.ends_sentence(before.paragraphs[-1].text)
    return unit.first.role == "text" and starts_lower(unit.first.text) and unfinished


def _loose_columns(units: list[_Unit]) -> list[list[_Unit]]:
    """Two columns whose gutter bends round a picture, so that no straight line parts them."""
    by_middle = sorted(units, key=lambda unit: unit.rect.mid_x)
    if len(units) < 3 or len(units) > 80:
        return [units]
    gaps = [b.rect.mid_x - a.rect.mid_x for a, b in pairwise(by_middle)]
    cut = gaps.index(max(gaps)) + 1
    left, right = by_middle[:cut], by_middle[cut:]
    a, b = enclosing(left), enclosing(right)
    overlap = a.right - b.left
    if overlap < 0.25 * min(a.width, b.width) and a.overlap_y(b) > 0.5 * min(a.height, b.height):
        return [left, right]
    return [units]
