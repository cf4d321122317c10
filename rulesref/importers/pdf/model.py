"""What a page is made of: words, lines, paragraphs and drawings."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulesref.importers.pdf.geometry import Frame, Rect, enclosing
from rulesref.importers.prose import signals

ASCENT, DESCENT = 0.75, 0.2
"""How far a line reaches above and below its baseline, as shares of its type size."""
TABLE_ENTRY = re.compile(r"[-–—x✓✔✗✘]|(?:yes|no|ja|nein|oui|non|n/a)\W{0,2}", re.IGNORECASE)
"""What a column of a table may hold beside figures."""
_WORD = re.compile(r"[^\W\d_]{2,}|[\u2e80-\ud7ff]")


class Style(NamedTuple):
    family: str
    size: float
    bold: bool = False
    italic: bool = False
    colour: tuple[int, ...] = (0, 0, 0)

    def same_size(self, other: "Style") -> bool:
        return abs(self.size - other.size) <= 0.07 * max(self.size, other.size)

    def same_type(self, other: "Style") -> bool:
        """Whether both are one typeface at one size, whatever their emphasis."""
        return self.family == other.family and self.same_size(other)


@dataclass(slots=True, eq=False)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    order: int
    """Its place in the order of drawing."""
    spaced: bool = False
    """Whether a space comes before it."""
    typed_space: bool = False
    """Whether that space is a character in the file, and not only a gap."""
    symbol: bool = False
    small_caps: bool = False
    struck: bool = False

    @property
    def rect(self) -> Rect:
        size = self.style.size
        return Rect(self.left, self.baseline - ASCENT * size, self.right, self.baseline + DESCENT * size)


@dataclass(slots=True, eq=False)
class Line:
    text: str
    rect: Rect
    baseline: float
    frame: Frame
    order: int
    style: Style
    """That of most of its letters."""
    first: Style
    last: Style
    uniform: bool
    """Whether nearly all of it has one weight, colour and typeface."""
    first_width: float
    """The width of its first word."""
    bold: str = ""
    """The first words in bold."""
    parts: tuple[tuple[str, Rect], ...] = ()
    """Its stretches between wide spaces, if it has any."""
    marks: tuple[str, ...] = ()
    """Raised marks that may refer to footnotes."""

    @property
    def size(self) -> float:
        return self.style.size


Role = Literal["text", "heading", "caption", "table", "footnote"]


@dataclass(slots=True, eq=False)
class Paragraph:
    lines: list[Line]
    role: Role = "text"
    gap: bool = True
    """Whether space or an indent sets it off from the text above."""
    rows: list[list[str]] = field(default_factory=list)
    """A table's cells, from its header on. An empty first row stands for no header."""
    heads: "Paragraph | None" = None
    """For a heading, what stands directly under or beside it."""
    panel: Rect | None = None
    """The drawn box that it stands in."""
    level: int = 0
    aside: bool = False
    continues: bool = False
    """Whether it carries on the paragraph before, from another column or page."""
    page: "Page | None" = None
    rect: Rect = field(init=False)
    text: str = field(init=False)
    style: Style = field(init=False)

    def __post_init__(self) -> None:
        self.rect = enclosing(self.lines)
        self.text = " ".join(line.text for line in self.lines)
        styles: Counter[Style] = Counter()
        for line in self.lines:
            styles[line.style] += len(line.text)
        self.style = max(styles, key=styles.__getitem__)

    @property
    def order(self) -> int:
        return self.lines[0].order

    @property
    def is_prose(self) -> bool:
        """Whether it reads as a sentence or a list item, and not as a label."""
        words = count_words(self.text[:200])
        listed = signals.BULLET.match(self.text) or signals.NUMBER.match(self.text)
        return words >= 9 or (words >= 3 and signals.ends_sentence(self.text)) or bool(words and listed)


@dataclass(slots=True, eq=False)
class Page:
    file_page: int
    rect: Rect
    lines: list[Line] = field(default_factory=list)
    turned: list[list[Line]] = field(default_factory=list)
    """Text that runs in other directions than most of the page, by direction."""
    shapes: list[Rect] = field(default_factory=list)
    """Pictures and drawings, other than the smallest."""
    strokes: list[Rect] = field(default_factory=list)
    """Horizontal lines."""
    number: int | None = None
    """As printed."""
    source: Literal["text", "scan layer", "ocr"] = "text"
    """A scan layer is invisible text that another program's OCR has put over a picture of the page."""
    is_blank: bool = False
    unmapped: bool = False
    """Whether the file does not say which letters most of its characters are."""
    is_picture: bool = False
    """Whether images cover most of it."""
    doubts: list[str] = field(default_factory=list)
    """For the report, which lists the pages of each."""


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def starts_lower(text: str) -> bool:
    """Whether it starts in the middle of a sentence."""
    return text.lstrip('(“"‘«„ ')[:1].islower() and not signals.ITEM.match(text)
