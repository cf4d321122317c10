"""Reads the words inside a page's CropBox from PDFium, each with its place and type."""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.extraction.drawings import Drawings
from rulesref.importers.pdf.extraction.visibility import PageObjects
from rulesref.importers.pdf.geometry import Frame, Rect, SpatialIndex
from rulesref.importers.pdf.model import Style, Word

_BOLD = re.compile(r"bold|black|heavy|demi|ultra|cmbx|[-,](?:bd|blk|hv|ult|sb|medi(?!um))", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|cmti|(?-i:Ita?\b)", re.IGNORECASE)
_FACE = re.compile(r"[-,].*|(?:PS)?MT$|PS(?=-)|\s?(?:Semi|Extra)?(?:Bold|Italic|Regular|Oblique).*")
_UNNAMED = re.compile(r"(?:CIDFont\+)?[A-Za-z]{0,4}[\d_]*")
# PDFium leaves \x02 or \ufffe in the place of a hyphen at the end of a line.
_REPLACED = {"\x02": "-", "\ufffe": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_IGNORED = frozenset("\x00\r\n\u200a\u200b\ufeff")
_WORD_GAP = 0.115
_LETTER_SPACING = 0.11
"""Gaps are in shares of the type size."""


class _Font(NamedTuple):
    name: str
    style: Style
    angle: int
    invisible: bool
    """Whether it is drawn without ink, as OCR programs do."""
    unseen: bool
    pictures: bool
    unmapped: bool
    """Whether the file does not say which letters its characters are."""


@dataclass(slots=True)
class _Glyph:
    text: str
    left: float
    right: float
    baseline: float
    font: _Font
    order: int
    spaced: bool
    typed_space: bool
    """Whether the space before it is in the file, and not PDFium's guess."""
    struck: bool = False


class TextLayer:
    """One page's characters, by the angle at which they are set."""

    def __init__(self, layer: Any, crop: tuple[float, ...], objects: PageObjects) -> None:
        self._unseen, self._forms = objects.unseen_text(), objects.form_matrices()
        self._raw = layer.raw
        self._glyphs: defaultdict[int, list[_Glyph]] = defaultdict(list)
        self._named: dict[bytes, tuple[str, str, bool, bool, bool]] = {}
        self._read(layer.count_chars(), crop)
        everything = [glyph for glyphs in self._glyphs.values() for glyph in glyphs]
        self.invisible = 2 * sum(glyph.font.invisible for glyph in everything) > len(everything)
        self.unseen = 2 * sum(glyph.font.unseen for glyph in everything) > len(everything)
        self.has_inkless = any(glyph.font.invisible and not glyph.font.unseen for glyph in everything)
        self.unmapped = 2 * sum(glyph.font.unmapped for glyph in everything) > len(everything)

    def remove_unseen(self) -> str:
        """Drop the characters that the page does not show. Return those that no others repeat."""
        unseen = []
        for angle, glyphs in list(self._glyphs.items()):
            if hidden := [glyph for glyph in glyphs if glyph.font.unseen]:
                self._glyphs[angle] = [glyph for glyph in glyphs if not glyph.font.unseen]
                shown = "".join(glyph.text for glyph in self._glyphs[angle])
                texts = [" ".join(word.text for word in _words(run)) for run in _runs(hidden)]
                unseen += [text for text in texts[:200] if text.replace(" ", "") not in shown]
        return " ".join(unseen)

    def angles(self) -> list[int]:
        """The page's main direction comes first."""
        weights = {angle: sum(g.font.style.size for g in glyphs) for angle, glyphs in self._glyphs.items()}
        return sorted(filter(weights.get, weights), key=lambda angle: -weights[angle])

    def words(self, angle: int, drawings: Drawings | None = None) -> list[Word]:
        glyphs = self._glyphs[angle]
        if drawings:
            _strike(glyphs, drawings)
        return [word for run in _runs(glyphs) for word in _words(run)]

    def _read(self, count: int, crop: tuple[float, ...]) -> None:
        raw, box, x, y = self._raw, pdfium.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        fonts: dict[bytes, tuple[_Font, Frame, Any]] = {}
        spaced = typed = False
        for index in range(count):
            text = chr(min(pdfium.FPDFText_GetUnicode(raw, index), 0x10FFFF))
            if text in _IGNORED:
                continue
            if text.isspace() and text not in "\x1c\x1d\x1e\x1f\x85":
                spaced, typed = True, typed or not pdfium.FPDFText_IsGenerated(raw, index)
                continue
            pdfium.FPDFText_GetLooseCharBox(raw, index, box)
            left, bottom, right, top = box.left, box.bottom, box.right, box.top
            owner = pdfium.FPDFText_GetTextObject(raw, index)
            if (key := bytes(owner)) not in fonts:
                font = self._font(index, owner, box)
                fonts[key] = font, Frame(0, crop, 0, font.angle), self._omitted_form(index, owner)
            font, frame, form = fonts[key]
            pdfium.FPDFText_GetCharOrigin(raw, index, x, y)
            origin = x.value, y.value
            if form:
                left, bottom, right, top = form.on_rect(left, bottom, right, top)
                origin = form.on_point(*origin)
            if not (crop[0] <= (left + right) / 2 <= crop[2] and crop[1] <= (bottom + top) / 2 <= crop[3]):
                continue
            start, baseline = frame.turn(*origin)
            if font.angle:
                right = frame.rect(left, bottom, right, top).right
                right -= 0.9 * abs(frame.cos * frame.sin) * font.style.size
            if math.isfinite(start + right + baseline):
                glyph = _Glyph(
                    _REPLACED.get(text, text), start, max(start, right), baseline, font, index, spaced, typed
                )
                self._glyphs[font.angle].append(glyph)
            spaced = typed = False

    def _omitted_form(self, index: int, owner: Any) -> Any:
        """The matrix of a form, where PDFium forgets it: for characters that are given as ActualText."""
        if not (form := self._forms.get(bytes(owner))):
            return None
        own, x, y = pdfium.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._raw, index, x, y)
        pdfium.FPDFPageObj_GetMatrix(owner, own)
        return form if (x.value, y.value) == (own.e, own.f) else None

    def _font(self, index: int, owner: Any, box: Any) -> _Font:
        matrix, name = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128)
        pdfium.FPDFText_GetMatrix(self._raw, index, matrix)
        pdfium.FPDFText_GetFontInfo(self._raw, index, name, len(name), None)
        if name.value not in self._named:
            self._named[name.value] = _face(name.value, pdfium.FPDFText_GetFontWeight(self._raw, index))
        plain, family, bold, italic, pictures = self._named[name.value]
        nominal, along = pdfium.FPDFText_GetFontSize(self._raw, index), math.hypot(matrix.a, matrix.b)
        size = abs(nominal * (matrix.a * matrix.d - matrix.b * matrix.c)) / (along or 1)
        if not plain and not 0.3 < size / (box.top - box.bottom or 1) < 4:
            # A Type 3 font has units of its own.
            size = box.top - box.bottom
        size = max(1.0, round(2 * min(size, 1000)) / 2) if math.isfinite(size) else 1.0
        angle = math.degrees(math.atan2(matrix.b, matrix.a)) + 180 * (nominal < 0)
        angle = round(angle) % 360 if math.isfinite(angle) else 0
        channels = [ctypes.c_uint() for _ in range(4)]
        pdfium.FPDFText_GetFillColor(self._raw, index, *channels)
        colour = tuple(round(channel.value / 85) for channel in channels[:3])
        mode = pdfium.FPDFTextObj_GetTextRenderMode(owner)
        bold = bold or mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE
        invisible = mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or (bool(owner) and not channels[3].value)
        unmapped = pdfium.FPDFText_HasUnicodeMapError(self._raw, index) == 1 and not pictures
        style = Style(family, size, bold, italic, colour)
        return _Font(plain, style, angle, invisible, bytes(owner) in self._unseen, pictures, unmapped)


def _face(raw_name: bytes, weight: int) -> tuple[str, str, bool, bool, bool]:
    name = re.sub(r"^[A-Z]{6}\+", "", raw_name.decode("latin-1"))
    # PDFium guesses a weight from the stem width, which is too often wrong to overrule a name.
    bold = weight >= 600 if _UNNAMED.fullmatch(name) else bool(_BOLD.search(name))
    family = _FACE.sub("", name).removesuffix("PS")
    return name, family, bold, bool(_ITALIC.search(name)), symbols.is_dingbat_font(name)


def _strike(glyphs: list[_Glyph], drawings: Drawings) -> None:
    """Mark what a line runs through. One that runs on past the words is part of the design."""
    if not (glyphs and (drawings.strokes or drawings.strikeouts)):
        return
    middles = {}
    for glyph in glyphs:
        x, size = (glyph.left + glyph.right) / 2, glyph.font.style.size
        middles[Rect(x, glyph.baseline - 0.45 * size, x, glyph.baseline - 0.16 * size)] = glyph
    index = SpatialIndex(list(middles))
    for area in drawings.strikeouts:
        for middle in index.touching(area.left, area.mid_y - 2, area.right, area.mid_y + 2):
            middles[middle].struck = True
    for stroke in drawings.strokes[:5_000]:
        crossed = [middles[m] for m in index.touching(stroke.left, stroke.mid_y, stroke.right, stroke.mid_y)]
        if crossed:
            size = crossed[0].font.style.size
            left, right = min(g.left for g in crossed), max(g.right for g in crossed)
            # The line may also cover the space before or after the words.
            less, more = sorted((left - stroke.left, stroke.right - right))
            if (
                less < size
                and more < 2.5 * size
                and stroke.height < 0.3 * size
                and stroke.width > 0.7 * (right - left)
            ):
                for glyph in crossed:
                    glyph.struck = True


def _runs(glyphs: list[_Glyph]) -> Iterator[list[_Glyph]]:
    """Characters that are drawn one after the other, in one font and on one baseline."""
    run: list[_Glyph] = []
    for place, glyph in enumerate(glyphs):
        if run:
            last = run[-1]
            size = max(last.font.style.size, glyph.font.style.size)
            same = last.font is glyph.font or _same_font(last, glyph)
            near = last.left - 0.1 * size <= glyph.left < last.right + size or _is_leftward(last, glyph)
            near = near or (glyph.typed_space and _is_spaced_out(glyphs, place))
            if not (same and near and last.struck == glyph.struck) or (
                abs(last.baseline - glyph.baseline) > 0.1 * size
            ):
                yield run
                run = []
        run.append(glyph)
    if run:
        yield run


def _is_spaced_out(glyphs: list[_Glyph], place: int) -> bool:
    """Whether the wide space before a character is no more than the letter spacing around it explains."""
    size = glyphs[place].font.style.size
    around = pairwise(glyphs[max(place - 2, 0) : place + 2])
    gaps = [b.left - a.right for a, b in around if not b.typed_space and (a.text + b.text).isalpha()]
    spacing, gap = min(gaps, default=0), glyphs[place].left - glyphs[place - 1].right
    return _LETTER_SPACING * size < spacing < size and 0 < gap < 0.7 * size + 2 * spacing


def _is_leftward(last: _Glyph, glyph: _Glyph) -> bool:
    near = -1 < last.left - glyph.left < 2 * glyph.font.style.size
    return near and symbols.runs_leftward(last.text + glyph.text)


def _same_font(last: _Glyph, glyph: _Glyph) -> bool:
    """Letters may change their size, as small capitals do."""
    a, b = last.font.style, glyph.font.style
    resized = 0.6 < a.size / b.size < 1.67 and last.text.isalpha() and glyph.text.isalpha()
    return last.font.name == glyph.font.name and a.colour == b.colour and (a.size == b.size or resized)


def _words(run: list[_Glyph]) -> Iterator[Word]:
    size = run[0].font.style.size
    gaps = [(glyph.left - last.right) / size for last, glyph in pairwise(run)]
    spacing = _letter_spacing(run, gaps)
    start, widest_kerning = 0, _WORD_GAP + (max(0, median(gaps)) if len(gaps) > 2 else 0)
    for place, gap in enumerate(gaps, 1):
        # A tightly set line may have no space characters. Figures and punctuation are often set loosely.
        wide = gap > (widest_kerning if run[place].text.isalpha() else 2 * _WORD_GAP)
        # Some programs put a space after a ligature and then step back over it.
        ligature = place > 1 and run[place - 1].left == run[place - 2].left and gap < 0.05
        if gap > spacing + 0.16 if spacing else (run[place].spaced and not ligature) or wide:
            # The letter spacing stands on both sides of a space.
            trail = max(spacing, min(2 * spacing, gap - 0.25)) if spacing else 0
            yield from _word(run[start:place], spaced=start > 0, spacing=trail * size)
            start = place
    yield from _word(run[start:], spaced=start > 0, spacing=spacing * size)


def _letter_spacing(run: list[_Glyph], gaps: list[float]) -> float:
    """The usual gap between the letters of a letter-spaced text, or 0."""
    if len(run) < 3 or run[0].font.pictures or (usual := median(gaps)) < _LETTER_SPACING:
        return 0
    text = "".join(glyph.text for glyph in run)
    if 3 * sum(map(str.isalpha, text)) < 2 * len(text) or 4 * sum(g < usual / 3 for g in gaps) > len(gaps):
        return 0
    # "A B C" and "N S E W" are lists of letters.
    listed = all(ord(b) - ord(a) == 1 for a, b in pairwise(text))
    typed = all(glyph.typed_space for glyph in run[1:])
    return 0 if listed or (typed and len(text) < 5) else usual


def _word(glyphs: list[_Glyph], *, spaced: bool, spacing: float) -> Iterator[Word]:
    """Usually one word; a symbol within it stands apart."""
    font = glyphs[0].font
    spaced = spaced or glyphs[0].spaced
    text = "".join(glyph.text for glyph in glyphs)
    plain = text.isprintable() and not font.pictures
    groups = [(False, glyphs)] if plain else [(k, list(g)) for k, g in groupby(glyphs, key=_is_symbol)]
    for place, (symbol, group) in enumerate(groups):
        if symbol and 0 < place < len(groups) - 1 and groups[place + 1][1][0].text.islower():
            text, symbol = symbols.UNREADABLE, False
        elif symbol:
            text = "".join(symbols.spell_symbol(glyph.text[0], font.name) for glyph in group)
        elif not plain:
            text = "".join(glyph.text for glyph in group)
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        first, last = group[0], group[-1]
        small_caps = first.font.style.size > last.font.style.size
        left, right = min(first.left, last.left), max(first.right, last.right) + spacing
        word = Word(text, left, right, first.baseline, first.font.style, first.order, spaced and not place)
        word.symbol, word.small_caps, word.struck = symbol, small_caps, first.struck
        word.typed_space = first.typed_space
        yield word


def _is_symbol(glyph: _Glyph) -> bool:
    return glyph.font.pictures or symbols.is_unmapped(glyph.text[0])
