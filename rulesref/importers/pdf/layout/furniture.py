"""Removes what is not the book's text: page numbers, running heads and small print on pictures."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from rulesref.importers.draft import Reading
from rulesref.importers.pdf.geometry import Rect, SpatialIndex
from rulesref.importers.pdf.layout.headings import LARGER
from rulesref.importers.pdf.layout.paragraphs import Typography
from rulesref.importers.pdf.model import Line, Page, count_words
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block
from rulesref.importers.prose.pages import PAGE_NUMBER, find_running_heads

SMALL_PRINT = "Left out very small or slanting labels, as on pictures of cards"
_PRINTERS_MARK = re.compile(r"\.(?:indd|qxd|qxp|ai|pdf)\b.*\d|\d\d?[./]\d\d?[./]\d{2,4} +\d\d?:\d\d")
_EDGE_ROWS = 3


def split_spreads(pages: list[Page]) -> list[Page]:
    """Make two pages of each that shows two, as a page number on both of its halves reveals."""
    numbered = sum(map(_has_two_numbers, pages))
    wide = [page for page in pages if page.rect.width > page.rect.height]
    if not numbered or 2 * numbered < len(wide) - 2:
        return pages
    result = []
    for page in pages:
        middle = page.rect.mid_x
        crossing = sum(line.rect.left < middle - 5 and line.rect.right > middle + 5 for line in page.lines)
        if page.rect.width > page.rect.height and crossing <= 1:
            left, right = replace(page.rect, right=middle), replace(page.rect, left=middle)
            result += [
                replace(page, rect=left, lines=[x for x in page.lines if x.rect.left < middle - 5]),
                replace(
                    page, rect=right, lines=[x for x in page.lines if x.rect.left >= middle - 5], turned=[]
                ),
            ]
        else:
            result.append(page)
    return result


def _has_two_numbers(page: Page) -> bool:
    rect = page.rect
    numbers = sorted(
        (line.rect.left, int(match[1]), line.baseline)
        for line in page.lines
        if abs(line.rect.mid_y - rect.mid_y) > 0.38 * rect.height
        and (match := PAGE_NUMBER.fullmatch(line.text))
    )
    return rect.width > rect.height and any(
        a[0] < rect.mid_x < b[0] and b[1] == a[1] + 1 and abs(a[2] - b[2]) < 2 for a, b in pairwise(numbers)
    )


def remove_small_print(page: Page, typography: Typography) -> None:
    smallest = min(0.62 * typography.body.size, 6.0 if page.source == "text" else 1e9)
    if sum(len(x.text) for x in page.lines if x.size < smallest and len(x.text) > 60) > 300:
        smallest = 0
    notes = _small_notes(page, [line for line in page.lines if line.size < smallest])
    kept = [line for line in page.lines if line.size >= smallest or line in notes]
    turned = [[line for line in lines if line.size >= smallest] for lines in page.turned]
    turned = [lines for lines in turned if _is_text(lines)]
    lost = {x for lines in (page.lines, *page.turned) for x in lines}.difference(kept, *turned)
    if any(count_words(line.text) for line in lost):
        page.doubts.append(SMALL_PRINT)
    page.lines, page.turned = kept, turned


def _small_notes(page: Page, small: list[Line]) -> set[Line]:
    """Small print that runs to sentences, and stands on no picture of a card."""
    cards = SpatialIndex([shape for shape in page.shapes if shape.area < 0.3 * page.rect.area])
    bare = {line for line in small if not cards.over(line.rect)}
    return bare if any(count_words(line.text) >= 8 and "©" not in line.text for line in bare) else set()


def _is_text(turned: list[Line]) -> bool:
    """Sentences, or the labels of a table's columns, as opposed to a word on a tilted card."""
    if any(count_words(line.text) >= 3 for line in turned):
        return True
    return len(turned) > 1 and abs(turned[0].frame.cos * turned[0].frame.sin) < 0.01


def remove_running_heads(pages: list[Page], typography: Typography, reading: Reading) -> None:
    """Also give each page its printed number. A running head in large type stays where it first appears."""
    body = typography.body.size
    margins: list[list[Block]] = []
    lines: dict[int, Line] = {}
    # A table's header recurs at the top of pages, but also further down.
    inner = Counter(
        (line.text, line.style)
        for page in pages
        for line in page.lines
        if abs(line.rect.mid_y - page.rect.mid_y) < 0.3 * page.rect.height
        and not PAGE_NUMBER.fullmatch(line.text)
    )
    for page in pages:
        margins.append([])
        for line in _in_margins(page, typography):
            origin = f"{reading.filename}, page {page.file_page}"
            large = line.size >= LARGER * body and not PAGE_NUMBER.fullmatch(line.text)
            if _PRINTERS_MARK.search(line.text):
                page.lines.remove(line)
                page.doubts.append("Left out a printer's mark")
            elif inner[line.text, line.style] < 2 and (not large or line.rect.top > page.rect.mid_y):
                margins[-1].append(Block(text=line.text, origin=origin, bold=line.bold))
                lines[id(margins[-1][-1])] = line
    running, offset = find_running_heads(margins, reading)
    dropped = {lines[id(block)] for block in running}
    for place, (page, margin) in enumerate(zip(pages, margins, strict=True), 1):
        row = [lines[id(block)] for block in margin]
        numbers = [line for line in row if line in dropped and PAGE_NUMBER.fullmatch(line.text)]
        for line in row:
            # A short chapter's running head shows only by standing beside the page number.
            if line not in dropped and any(_is_beside(line, number, page) for number in numbers):
                dropped.add(line)
                page.doubts.append("Left out the running head beside the page number")
        page.lines = [line for line in page.lines if line not in dropped]
        page.number = place + offset if place + offset > 0 else None
    _remove_repeated_titles(pages, body)


def _is_beside(line: Line, number: Line, page: Page) -> bool:
    rect, size = line.rect, line.size
    near = (
        x for x in page.lines if x.rect.overlap_x(rect) > 0 and 1 < abs(x.baseline - line.baseline) < 2 * size
    )
    level = abs(line.baseline - number.baseline) < 1 and line.style.same_size(number.style)
    return level and not signals.ends_sentence(line.text) and not any(near)


def _remove_repeated_titles(pages: list[Page], body: float) -> None:
    """A chapter's title may top each of its pages, or every other one."""
    recent: list[dict[str, Rect]] = []
    for page in pages:
        tops = [x for x in page.lines if x.size >= LARGER * body and count_words(x.text)]
        highest = min((line.rect.bottom for line in page.lines if count_words(line.text)), default=0)
        tops = [x for x in tops if x.rect.top < min(highest, page.rect.top + 0.15 * page.rect.height)]
        for line in tops:
            earlier = [seen[line.text] for seen in recent[-2:] if line.text in seen]
            if any(abs(rect.top - line.rect.top) < 3 for rect in earlier):
                page.lines.remove(line)
        recent.append({line.text: line.rect for line in tops})


def _in_margins(page: Page, typography: Typography) -> list[Line]:
    """The top and bottom lines, as far as space or smaller type parts them from the body."""
    rows: list[list[Line]] = []
    for line in sorted(page.lines, key=lambda line: line.baseline):
        if not rows or line.baseline - rows[-1][0].baseline > 0.4 * line.size:
            rows.append([])
        rows[-1].append(line)

    def is_outer(line: Line, share: float) -> bool:
        return abs(line.rect.mid_y - page.rect.mid_y) > (0.5 - share) * page.rect.height

    space = 1.25 * typography.leading(typography.body.size)
    found = [line for line in page.lines if is_outer(line, 0.08) and PAGE_NUMBER.fullmatch(line.text)]
    for edge in (rows[: _EDGE_ROWS + 1], rows[::-1][: _EDGE_ROWS + 1]):
        if edge and (len(edge[0]) == 1 or is_outer(edge[0][0], 0.08)):
            found += [line for line in edge[0] if len(line.text) < 60]
        for count, (outer, inner) in enumerate(pairwise(edge), 1):
            gap = abs(outer[0].baseline - inner[0].baseline)
            if gap > 2 * space or (
                is_outer(outer[0], 0.15) and (gap > space or outer[0].size < inner[0].size)
            ):
                found += [
                    line for row in edge[:count] for line in row if is_outer(line, 0.2) or len(row) == 1
                ]
    headers = {line for row in rows[:_EDGE_ROWS] if _is_table_header(row, rows) for line in row}
    return [line for line in dict.fromkeys(found) if line not in headers][:40]


def _is_table_header(row: list[Line], rows: list[list[Line]]) -> bool:
    """Whether figures stand right under one of several labels."""
    figures = [x for below in rows[:8] for x in below if x.text.lstrip("+-−").isdigit()]
    return (
        len(row) > 1
        and not any(PAGE_NUMBER.fullmatch(label.text) for label in row)
        and any(
            label.rect.overlap_x(x.rect) > 0 and 0 < x.baseline - label.baseline < 4 * label.size
            for label in row[:20]
            for x in figures[:100]
        )
    )
