"""Decides which pages are scans, and has them read by OCR or says why they are not."""

import os
from collections import Counter
from dataclasses import replace
from importlib.util import find_spec
from statistics import median
from typing import Any

from rulesref.importers.draft import Reading
from rulesref.importers.limits import MAX_OCR_PAGES
from rulesref.importers.pdf.extraction import spelling
from rulesref.importers.pdf.extraction.symbols import ICON, UNREADABLE
from rulesref.importers.pdf.geometry import SpatialIndex
from rulesref.importers.pdf.model import ASCENT, DESCENT, Line, Page, Style, count_words, starts_lower
from rulesref.importers.prose import signals
from rulesref.importers.prose.pages import PAGE_NUMBER
from rulesref.packs.errors import PackError

_POOR_SHARE = 0.005
"""A text layer is poor OCR if more of its words than this are garbled."""
_SIZE_STEPS = ((0.55, 0.5), (0.8, 0.75), (1.2, 1.0), (1.6, 1.35), (2.4, 2.0))
"""Up to which multiple of the body's size a line counts as which."""


def read_scanned_pages(document: Any, pages: list[Page], reading: Reading) -> None:
    """Replace the pages that need OCR. Raise PackError if that leaves no readable text, or needs too long."""
    name = reading.filename
    textless = _textless(pages)
    unreadable = [page for page in pages if _is_unreadable(page)]
    layered = [page for page in pages if page.source == "scan layer"]
    is_poor = bool(layered) and spelling.garbled_share(_text(layered)) > _POOR_SHARE
    wanted = sorted({page.file_page for page in textless + unreadable + (layered if is_poor else [])})
    usable = [p for p in pages if p.lines and p not in textless and p not in unreadable]
    obstacle = _obstacle(len(wanted)) if wanted else ""
    if obstacle and not usable:
        cause = (
            "PDF's text layer is unreadable"
            if unreadable
            else "PDF has no text layer; it is probably scanned"
        )
        raise PackError(f"{name}: The {cause}. {obstacle}")
    if obstacle:
        for page in unreadable:
            page.lines = []
            page.doubts.append(f"Left out a text layer that is unreadable. {obstacle[:-1]}")
        for page in layered if is_poor else ():
            page.doubts.append(
                f"The text layer is poor OCR, so words and figures may be wrong. {obstacle[:-1]}"
            )
    elif wanted:
        _read(document, pages, wanted, reading)
    for page in () if is_poor else layered:
        page.doubts.append("The text layer comes from OCR; check its figures against the printed page")
    if not any(count_words(line.text) for page in pages for line in page.lines) and not usable:
        cause = "has no text layer, and OCR found no text in it" if wanted else "is blank: it shows no text"
        raise PackError(f"{name}: The PDF {cause}.")
    if empty := [p.file_page for p in pages if not p.lines or (obstacle and p in textless)]:
        listed = ", ".join(map(str, empty[:20])) + ("…" if empty[20:] else "")
        advice = f" {obstacle}" if obstacle and textless else ""
        reading.note(
            name, f"No text on {len(empty)} of {len(pages)} pages, blank or scanned: {listed}.{advice}"
        )
    _even_out_type([page for page in pages if page.source == "ocr"])
    _even_out_type([page for page in pages if page.source == "scan layer"])


def _text(pages: list[Page]) -> str:
    return "\n".join(line.text for page in pages[:50] for line in page.lines)


def _textless(pages: list[Page]) -> list[Page]:
    """Pages with only a picture. A scanner may have put a page number or the same stamp on each."""
    stamps = Counter(_text([page]) for page in pages if len(page.lines) <= 2)
    return [
        page
        for page in pages
        if not page.is_blank and page.source == "text"
        if all(PAGE_NUMBER.fullmatch(line.text) for line in page.lines)
        or (page.is_picture and stamps[_text([page])] > len(pages) / 2 and len(_text([page])) < 80)
    ]


def _is_unreadable(page: Page) -> bool:
    """Whether its fonts give the wrong characters, or none."""
    text = _text([page]).replace(ICON, UNREADABLE).replace(" ", "")[:20_000]
    plain = sum(c.isalnum() or c in ".,:-–_·…\n" for c in text)
    scrambled = page.unmapped and sum(c in "aeiou" for c in text) < 0.2 * len(text)
    return len(text) > 20 and (scrambled or plain < len(text) / 2)


def _obstacle(count: int) -> str:
    """Why OCR cannot read this many pages, if it cannot."""
    if find_spec("rapidocr") is None:
        return 'To read it by OCR, run: pip install "rulesref[ocr]" (in a checkout, ".[ocr]").'
    if os.environ.get("RULESREF_OCR", "").lower() == "off":
        return "To read it by OCR, unset RULESREF_OCR."
    return f"OCR is over the limit of {MAX_OCR_PAGES} pages a file." if count > MAX_OCR_PAGES else ""


def _read(document: Any, pages: list[Page], wanted: list[int], reading: Reading) -> None:
    try:
        from rulesref.importers.pdf.extraction.ocr import read_page
    except ImportError as error:
        advice = "Install rulesref[ocr] again, or set RULESREF_OCR=off."
        raise PackError(f"{reading.filename}: OCR cannot start: {error}. {advice}") from None
    for count, file_page in enumerate(wanted, 1):
        reading.progress(f"Reading page {file_page} by OCR ({count} of {len(wanted)})")
        before, page = pages[file_page - 1], read_page(document, file_page)
        why = " again, since the file's text layer is poor" if before.source == "scan layer" else ""
        if page.lines:
            page.doubts.insert(0, f"Read by OCR{why}; check figures against the printed page")
            pages[file_page - 1] = page


def _even_out_type(pages: list[Page]) -> None:
    """Measured sizes scatter, so give those that lie close together one size."""
    body = median([line.size for page in pages for line in page.lines for _ in line.text[::8]] or [1])
    for page in pages:
        index = SpatialIndex(page.lines)
        for line in sorted(page.lines, key=lambda line: line.baseline):
            rect, ratio = line.rect, line.size / body
            near_body = 0.65 < ratio < 1.6
            step = next((size for most, size in _SIZE_STEPS if ratio < most), round(ratio))
            step = 1 if near_body and _is_wordy(line) else step
            style = Style("", round(step * body, 1), bold=line.style.bold)
            found = index.touching(rect.left, line.baseline - 1.6 * body, rect.right, line.baseline - body)
            above = next((other for other in found if other.baseline < line.baseline - body / 2), None)
            if above and near_body and _wraps(above, line):
                # A few bold words make a whole line look bold.
                style = above.style._replace(bold=above.style.bold and not _is_wordy(above))
                _restyle(above, style)
            _restyle(line, style)


def _is_wordy(line: Line) -> bool:
    return (
        count_words(line.text) > 5
        and sum(map(str.isupper, line.text)) < 0.4 * len(line.text)
        and not line.text.istitle()
    )


def _wraps(above: Line, line: Line) -> bool:
    full = _is_wordy(above) and above.rect.width > 0.85 * line.rect.width
    return starts_lower(line.text) or (full and not signals.ends_sentence(above.text))


def _restyle(line: Line, style: Style) -> None:
    line.style = line.first = line.last = style
    line.bold = line.text if style.bold else "" if line.bold == line.text else line.bold
    line.rect = replace(
        line.rect, top=line.baseline - ASCENT * style.size, bottom=line.baseline + DESCENT * style.size
    )
