"""Cuts a passage out of the picture of its page, a column at a time, at a size that a phone can read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rulesref.library.pictures.printed import Mark, PrintedPage

LEAST_TYPE = 10.5
"""In CSS pixels. A line that would be smaller on the screen scrolls sideways instead."""
CHARACTER_AREA = 0.55
"""What a character takes up in a paragraph, in squares of its type size."""
# The rest are in type sizes.
SIDE_MARGIN, END_MARGIN = 1.3, 2.5
LEAST_WIDTH = 20
LARGEST_GAP = 8


@dataclass(frozen=True, slots=True)
class CloseUp:
    """A part of a picture, in its pixels."""

    left: int
    top: int
    width: int
    height: int
    least_width: int
    """On the screen, in CSS pixels."""


def type_size(pages: Sequence[PrintedPage], characters: int) -> float:
    """About how large a passage's type is in its pictures, from the room that its characters take."""
    boxes = [
        ((mark.right - mark.left) * page.width, (mark.bottom - mark.top) * page.height)
        for page in pages
        for mark in page.marks
    ]
    size = math.sqrt(sum(width * height for width, height in boxes) / (CHARACTER_AREA * max(characters, 1)))
    # Tables are mostly white space, and an edit may have changed the count.
    side = min(pages[0].width, pages[0].height)
    return min(max(size, side / 110, 1), max(side / 30, 1))


def close_ups(page: PrintedPage, size: float) -> list[CloseUp]:
    """In reading order. `size` is what `type_size` gives."""
    columns: list[Mark] = []
    for mark in page.marks:
        if columns and _continues(columns[-1], mark, LARGEST_GAP * size / page.height):
            last = columns.pop()
            mark = Mark(*map(min, last[:2], mark[:2]), *map(max, last[2:], mark[2:]))
        columns.append(mark)
    return [_close_up(page, column, size) for column in columns]


def _continues(above: Mark, mark: Mark, gap: float) -> bool:
    overlaps = mark.left < above.right and above.left < mark.right
    return overlaps and mark.top < above.bottom + gap and above.top - gap < mark.bottom


def _close_up(page: PrintedPage, mark: Mark, size: float) -> CloseUp:
    margin = max(SIDE_MARGIN * size, (LEAST_WIDTH * size - (mark.right - mark.left) * page.width) / 2)
    left, right = max(0, mark.left * page.width - margin), min(page.width, mark.right * page.width + margin)
    top = max(0, mark.top * page.height - END_MARGIN * size)
    bottom = min(page.height, mark.bottom * page.height + END_MARGIN * size)
    width, height = math.ceil(right - left), math.ceil(bottom - top)
    return CloseUp(int(left), int(top), width, height, math.ceil(width * LEAST_TYPE / size))
