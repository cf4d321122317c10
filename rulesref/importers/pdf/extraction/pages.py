"""Opens a PDF and reads the lines and drawings of its pages."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2 as pdfium

from rulesref.importers.decoding import check_size
from rulesref.importers.draft import Reading
from rulesref.importers.limits import MAX_PAGE_CHARACTERS, MAX_PAGE_DRAWINGS, MAX_PAGE_LINES, MAX_PAGES
from rulesref.importers.pdf import PDFIUM_LOCK
from rulesref.importers.pdf.extraction.drawings import read_comments, read_drawings
from rulesref.importers.pdf.extraction.icons import IconFonts
from rulesref.importers.pdf.extraction.lines import LineFinder
from rulesref.importers.pdf.extraction.pieces import find_pieces
from rulesref.importers.pdf.extraction.text_layer import TextLayer
from rulesref.importers.pdf.extraction.visibility import PageObjects
from rulesref.importers.pdf.geometry import Frame
from rulesref.importers.pdf.model import Page
from rulesref.packs.errors import PackError
from rulesref.problems import quote_input

_MAX_DIRECTIONS = 12
_COUNT_AHEAD = 500_000
"""Past this many characters the rest are counted first, so that too long a text is refused quickly."""


@contextmanager
def open_pdf(content: bytes, name: str) -> Iterator[Any]:
    """Raise PackError if the file is locked, damaged or has too many pages."""
    try:
        with PDFIUM_LOCK:
            document = pdfium.PdfDocument(content)
            count = len(document)
        try:
            if count > MAX_PAGES:
                raise PackError(f"{name}: The PDF is over the limit of {MAX_PAGES:,} pages.")
            yield document
        finally:
            with PDFIUM_LOCK:
                document.close()
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise PackError(f"{name}: The PDF is locked with a password. Save an unlocked copy.") from None
        raise PackError(f"{name}: The PDF is damaged or incomplete.") from None


def page_sizes(content: bytes, name: str) -> list[tuple[float, float]]:
    """Each page's width and height in points, cropped and turned as it is shown."""
    with open_pdf(content, name) as document, PDFIUM_LOCK:
        return [document.get_page_size(place) for place in range(len(document))]


def read_pages(document: Any, reading: Reading) -> list[Page]:
    """Raise PackError if the text is over a limit."""
    name, icon_fonts = reading.filename, IconFonts()
    with PDFIUM_LOCK:
        count = len(document)
    pages: list[Page] = []
    characters = lines = 0
    for place in range(count):
        with _text_page(document, place, name) as (page, layer):
            before, characters = characters, characters + layer.count_chars()
            pages.append(_read_page(page, layer, place + 1, icon_fonts, name))
        lines += len(pages[-1].lines)
        check_size(characters, lines, name)
        if before <= _COUNT_AHEAD < characters:
            _check_rest(document, range(place + 1, count), characters, name)
        if len(pages) % 25 == 0:
            reading.progress(f"Read page {len(pages)} of {count}")
    return pages


@contextmanager
def _text_page(document: Any, place: int, name: str) -> Iterator[tuple[Any, Any]]:
    with PDFIUM_LOCK, closing(document[place]) as page, closing(page.get_textpage()) as layer:
        if layer.count_chars() > MAX_PAGE_CHARACTERS:
            limit = f"{MAX_PAGE_CHARACTERS:,} characters"
            raise PackError(f"{name}, page {place + 1}: The page is over the limit of {limit}.")
        yield page, layer


def _check_rest(document: Any, places: range, characters: int, name: str) -> None:
    for place in places:
        with _text_page(document, place, name) as (_, layer):
            characters += layer.count_chars()
        check_size(characters, 0, name)


def _read_page(source: Any, layer: Any, file_page: int, icon_fonts: IconFonts, name: str) -> Page:
    crop, rotation = source.get_bbox(), source.get_rotation()
    if not (crop[0] < crop[2] and crop[1] < crop[3]):
        return Page(file_page, Frame(file_page, crop, 0, 0).rect(0, 0, 1, 1), is_blank=True)
    text = TextLayer(layer, crop, PageObjects(source))
    angle, *others = text.angles() or [rotation]
    frame = Frame(file_page, crop, rotation, angle)
    drawings = read_drawings(source, frame)
    page = Page(file_page, frame.rect(*crop), is_blank=not (drawings.shapes or layer.count_chars()))
    page.shapes = [shape for shape in drawings.shapes if shape.width > 30][:1_000]
    page.strokes = [stroke for stroke in drawings.strokes if stroke.width > 15][:1_000]
    if drawings.objects > MAX_PAGE_DRAWINGS:
        page.doubts.append("Too many drawings to look at them all; icons and struck-out words may be missed")
    page.is_picture = sum(image.area for image in drawings.images) > 0.6 * page.rect.area
    page.unmapped = text.unmapped
    # Some OCR programs put their text behind the picture of the page.
    if (text.invisible and drawings.images) or (text.unseen and page.is_picture):
        page.source = "scan layer"
    elif any(map(str.isalnum, unseen := text.remove_unseen())):
        page.doubts.append(f"Left out text that the page does not show: {quote_input(unseen)}")
    scanned = page.source != "text"
    if text.has_inkless and not scanned:
        page.doubts.append("Read invisible text that lies over a picture; check it against the printed page")
    page.doubts += [f"Left out the comment {quote_input(comment)}" for comment in read_comments(source)]
    words = text.words(angle, drawings)
    if not scanned:
        icon_fonts.mark(words)
    pieces = find_pieces(words)
    if len(pieces) > MAX_PAGE_LINES:
        raise PackError(f"{name}, page {file_page}: The page is over the limit of {MAX_PAGE_LINES:,} lines.")
    page.lines = LineFinder(frame, page.doubts, None if scanned else drawings, scanned=scanned).lines(pieces)
    for other in others[:_MAX_DIRECTIONS]:
        finder = LineFinder(Frame(file_page, crop, rotation, other), [])
        page.turned.append(finder.lines(find_pieces(text.words(other))[:MAX_PAGE_LINES]))
    return page
