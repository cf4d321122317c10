"""Where an entry stands on the pages of a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle in fractions of a page's CropBox as it is shown, from the top left corner."""

    file_page: int
    """The page's place in the file, from 1. An entry's `page` is the number printed on it."""
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Passage:
    boxes: tuple[Box, ...]
    """At least one, in reading order."""
    ocr: bool = False
    """Whether any of its words were read from a picture of the page."""

    @property
    def file_page(self) -> int:
        """The page on which it begins."""
        return self.boxes[0].file_page


class Place(NamedTuple):
    """Where a line of a text is printed."""

    start: int
    """About where in the text the line begins."""
    box: Box
    ocr: bool


def passage_of(places: Sequence[Place]) -> Passage:
    """Join the boxes of lines that stand under each other."""
    boxes: list[Box] = []
    for box in dict.fromkeys(place.box for place in places):
        last = boxes[-1] if boxes else None
        if last and last.file_page == box.file_page and _adjoin(last, box):
            left, top = min(last.left, box.left), min(last.top, box.top)
            boxes[-1] = Box(
                box.file_page, left, top, max(last.right, box.right), max(last.bottom, box.bottom)
            )
        else:
            boxes.append(box)
    return Passage(tuple(boxes), any(place.ocr for place in places))


def _adjoin(above: Box, box: Box) -> bool:
    line = box.bottom - box.top
    return above.top <= box.top < above.bottom + min(1.5 * line, 0.03) and abs(above.left - box.left) < 0.05
