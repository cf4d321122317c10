"""Decides which pages are scans, and has them read by OCR or says why not."""

from typing import Any

from rulesref.importers.draft import Reading
from rulesref.importers.pdf.model import Page
from rulesref.importers.prose.pages import PAGE_NUMBER
from rulesref.packs.errors import PackError


def read_scanned_pages(document: Any, pages: list[Page], reading: Reading) -> None:
    name = reading.filename
    blank = [page.file_page for page in pages if not page.lines]
    text = "".join(line.text for page in pages for line in page.lines)
    if all(PAGE_NUMBER.fullmatch(line.text) for page in pages for line in page.lines):
        raise PackError(
            f"{name}: The PDF has no text layer; it is probably scanned. Run it through OCR first."
        )
    if 4 * sum(map(str.isalpha, text[:100_000])) < len(text[:100_000].replace(" ", "")):
        raise PackError(f"{name}: The PDF's text layer is unreadable. Run it through OCR first.")
    if blank:
        listed = ", ".join(map(str, blank[:20])) + ("…" if blank[20:] else "")
        reading.note(name, f"No text on {len(blank)} of {len(pages)} pages, blank or scanned: {listed}.")
