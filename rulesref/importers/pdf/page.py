"""One PDF page's lines in reading order, with their place and type."""

import ctypes
import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise
from statistics import median
from typing import Any

import pypdfium2.raw as pdfium

# PDFium joins a word that was broken at the margin and leaves one of these in the hyphen's place.
_BROKEN = "\x02\ufffe"
_LINE = re.compile(rf"[^\r\n{_BROKEN}]+[{_BROKEN}]?")
_WORD = re.compile(r"\S+")
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_CLEANED = str.maketrans(
    {**dict.fromkeys(map(chr, range(32)), ""), **dict.fromkeys(_BROKEN, "-"), **_LIGATURES}
)
_CELL_GAP = 1.0
"""A space wider than this many times the type size parts cells or columns."""
_NARROW_CELL_GAP = 0.45
"""So does one this wide, if it is twice the page's usual space."""


@dataclass(slots=True)
class Line:
    text: str
    """A tab stands for a wide space."""
    left: float
    y: float
    last_y: float
    """Lower than `y` where PDFium has joined two lines at a hyphen."""
    size: float
    bold: str


@dataclass(slots=True)
class _Word:
    text: str
    index: int
    left: float
    right: float


def page_lines(layer: Any) -> list[Line]:
    page = _Page(layer)
    rows: list[list[_Word]] = []
    for words in filter(None, map(page.words, _LINE.finditer(page.text))):
        # PDFium sometimes breaks a line before a lone character, such as a table's figure.
        if (
            rows
            and words[0].left > rows[-1][-1].right
            and abs(page.baseline(words[0]) - page.baseline(rows[-1][-1])) < 1
        ):
            rows[-1] += words
        else:
            rows.append(words)
    space = median([gap for words in rows for gap in _gaps(words)] or [0])
    return [page.line(words, space) for words in _in_columns(rows)]


def _gaps(words: list[_Word]) -> list[float]:
    return [word.left - before.right for before, word in pairwise(words)]


class _Page:
    def __init__(self, layer: Any) -> None:
        self.raw = layer.raw
        self.text: str = layer.get_text_range(errors="replace")
        if len(self.text) != (count := layer.count_chars()):
            # Positions are by PDFium's count, which differs after control characters and emoji.
            self.text = "".join(
                chr(min(pdfium.FPDFText_GetUnicode(self.raw, i), 0x10FFFF)) for i in range(count)
            )
        self.box = pdfium.FS_RECTF()
        self.font = ctypes.create_string_buffer(128)
        self.cos, self.sin = self.direction()

    def direction(self) -> tuple[int, int]:
        """Which way the text runs, since a landscape page is often drawn on its side."""
        matrix = pdfium.FS_MATRIX()
        directions = Counter({(1, 0): 0})
        for word in islice(_WORD.finditer(self.text), 0, 400, 10):
            pdfium.FPDFText_GetMatrix(self.raw, word.start(), matrix)
            across = abs(matrix.a) >= abs(matrix.b)
            sign = 1 if (matrix.a if across else matrix.b) >= 0 else -1
            directions[(sign, 0) if across else (0, sign)] += 1
        return directions.most_common(1)[0][0]

    def edges(self, index: int) -> list[float]:
        """Where a character starts and ends along its line."""
        box = self.box
        pdfium.FPDFText_GetLooseCharBox(self.raw, index, box)
        if self.cos:
            return sorted((self.cos * box.left, self.cos * box.right))
        return sorted((self.sin * box.bottom, self.sin * box.top))

    def words(self, line: re.Match[str]) -> list[_Word]:
        words = []
        for match in _WORD.finditer(self.text, line.start(), line.end()):
            left, right = self.edges(match.start())[0], self.edges(match.end() - 1)[1]
            text = match[0].translate(_CLEANED).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            if text:
                words.append(_Word(text, match.start(), left, right))
        return words

    def size(self, word: _Word) -> float:
        matrix = pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(self.raw, word.index, matrix)
        size = pdfium.FPDFText_GetFontSize(self.raw, word.index) * math.hypot(matrix.c, matrix.d)
        return max(1.0, round(2 * min(abs(size), 1000)) / 2) if math.isfinite(size) else 1.0

    def is_bold(self, word: _Word) -> bool:
        self.font.value = b""
        pdfium.FPDFText_GetFontInfo(self.raw, word.index, self.font, len(self.font), None)
        return _BOLD_FONT.search(self.font.value) is not None

    def line(self, words: list[_Word], space: float) -> Line:
        size = min(self.size(words[len(words) // 2]), self.size(max(words, key=lambda word: len(word.text))))
        gaps, wide = _gaps(words), _CELL_GAP * size
        justified = len(gaps) > 2 and max(gaps) - min(gaps) < 0.15 * size
        wide = wide if justified else min(wide, max(_NARROW_CELL_GAP * size, 2 * space))
        pieces = [words[0].text]
        for gap, word in zip(gaps, words[1:], strict=True):
            pieces += ["\t" if gap > wide else " ", word.text]
        bold: list[str] = []
        for place, word in enumerate(words):
            if self.is_bold(word):
                bold.append(word.text)
            elif bold or place:
                break
        y, last_y = self.baseline(words[0]), self.baseline(words[-1])
        return Line("".join(pieces), words[0].left, y, min(y, last_y), size, " ".join(bold))

    def baseline(self, word: _Word) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self.raw, word.index, x, y)
        return self.cos * y.value - self.sin * x.value


def _in_columns(rows: list[list[_Word]]) -> list[list[_Word]]:
    """Some programs write two columns row by row. Their gutter shows as a wide space at one place."""
    gutters: Counter[int] = Counter()
    for words in rows:
        for place in range(3, len(words) - 2):
            if words[place].left - words[place - 1].right > 8:
                gutters[round(words[place].left)] += 1
    gutter, count = gutters.most_common(1)[0] if gutters else (0, 0)
    if count < max(3, len(rows) / 4):
        return rows
    ordered: list[list[_Word]] = []
    right: list[list[_Word]] = []
    for words in rows:
        if any(word.left < gutter - 1 < word.right + 4 for word in words):
            ordered += [*right, words]
            right = []
        else:
            ordered.append([word for word in words if word.left < gutter - 1])
            right.append([word for word in words if word.left >= gutter - 1])
    return [words for words in ordered + right if words]
