"""Where an entry stands on the pages of a PDF."""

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
