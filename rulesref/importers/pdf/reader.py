"""Reads a PDF's text layer, using type size, weight and spacing as marks of structure."""

import threading
from collections import Counter
from contextlib import closing
from itertools import pairwise

import pypdfium2 as pdfium

from rulesref.importers.decoding import check_size
from rulesref.importers.draft import Reading
from rulesref.importers.limits import MAX_PAGES
from rulesref.importers.pdf.page import Line, page_lines
from rulesref.importers.prose import read_lines, signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.pages import EDGE_LINES, PAGE_NUMBER, join_pages
from rulesref.packs.errors import PackError

_PDFIUM = threading.Lock()
"""PDFium is not thread-safe, even across documents."""
_HEADING_SCALE = 1.12
_PARAGRAPH_SCALE = 1.25


def read_pdf(content: bytes, reading: Reading) -> None:
    name = reading.filename
    pages = _extract(content, reading)
    blank = [place for place, lines in enumerate(pages, 1) if not lines]
    text = "".join(line.text for lines in pages for line in lines)
    if all(PAGE_NUMBER.fullmatch(line.text) for lines in pages for line in lines):
        raise PackError(
            f"{name}: The PDF has no text layer; it is probably scanned. Run it through OCR first."
        )
    if 4 * sum(map(str.isalpha, text[:100_000])) < len(text[:100_000].replace(" ", "")):
        raise PackError(f"{name}: The PDF's text layer is unreadable. Run it through OCR first.")
    if blank:
        listed = ", ".join(map(str, blank[:20])) + ("…" if blank[20:] else "")
        reading.note(name, f"No text on {len(blank)} of {len(pages)} pages, blank or scanned: {listed}.")
    style = _Style(pages)
    blocks = [style.blocks(lines, f"{name}, page {place}") for place, lines in enumerate(pages, 1)]
    margins = [
        [page[index] for index in style.margins(lines)] for lines, page in zip(pages, blocks, strict=True)
    ]
    read_lines(_whole_headings(join_pages(blocks, margins, reading)), reading)


def _extract(content: bytes, reading: Reading) -> list[list[Line]]:
    name = reading.filename
    pages: list[list[Line]] = []
    characters = lines = 0
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(content)) as document:
            if len(document) > MAX_PAGES:
                raise PackError(f"{name}: The PDF is over the limit of {MAX_PAGES:,} pages.")
            for place in range(len(document)):
                with closing(document[place]) as page, closing(page.get_textpage()) as layer:
                    characters += layer.count_chars()
                    check_size(characters, lines, name)
                    pages.append(page_lines(layer))
                lines += len(pages[-1])
                if len(pages) % 25 == 0:
                    reading.progress(f"Read page {len(pages)} of {len(document)}")
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise PackError(f"{name}: The PDF is locked with a password. Save an unlocked copy.") from None
        raise PackError(f"{name}: The PDF is damaged or incomplete.") from None
    return pages


class _Style:
    """What is normal in this document: the body's type size and its line spacing."""

    def __init__(self, pages: list[list[Line]]) -> None:
        sizes: Counter[float] = Counter()
        steps: Counter[float] = Counter()
        bold = 0
        for lines in pages:
            for line in lines:
                sizes[line.size] += len(line.text)
                bold += len(line.bold)
            for line, below in pairwise(lines):
                if 0.8 * line.size < line.y - below.y < 4 * line.size:
                    steps[round((line.y - below.y) / line.size, 1)] += 1
        self.size = sizes.most_common(1)[0][0]
        self.bold_marks = bold < 0.6 * sizes.total()
        self.step = min((step for step, count in steps.items() if count >= steps.total() / 6), default=1.2)
        self.levels = _heading_levels([line for lines in pages for line in lines], self.size)

    def blocks(self, lines: list[Line], origin: str) -> list[Block]:
        blocks: list[Block] = []
        for index, line in enumerate(lines):
            block = Block(text=line.text, origin=origin, indent=round(line.left / self.size))
            block.bold = line.bold if self.bold_marks else ""
            if index:
                above = lines[index - 1]
                new_column = line.y > above.y + line.size
                block.gap = signals.ends_sentence(above.text) if new_column else self._apart(above, line)
            if line.size in self.levels and _may_head(line.text):
                block.kind, block.level = "heading", self.levels[line.size]
            blocks.append(block)
        return blocks

    def _apart(self, above: Line, below: Line) -> bool:
        return above.last_y - below.y > _PARAGRAPH_SCALE * self.step * max(below.size, self.size)

    def margins(self, lines: list[Line]) -> list[int]:
        """The top and bottom lines, as far as space or smaller type parts them from the body."""
        order = sorted(range(len(lines)), key=lambda index: -lines[index].y)
        found: set[int] = set()
        for edge in (order[: EDGE_LINES + 1], order[::-1][: EDGE_LINES + 1]):
            found.update(index for index in edge[:1] if len(lines[index].text) < 60)
            for count, (outer, inner) in enumerate(pairwise(edge), 1):
                apart = abs(lines[outer].y - lines[inner].y) > _PARAGRAPH_SCALE * self.step * self.size
                if apart or lines[outer].size < lines[inner].size:
                    found.update(edge[:count])
        return sorted(found)


def _heading_levels(lines: list[Line], body_size: float) -> dict[float, int]:
    """Larger type ranks higher. OCR guesses each line's size, so rare sizes that lie close rank alike."""
    large = [line for line in lines if line.size >= _HEADING_SCALE * body_size]
    uses = Counter(line.size for line in large)
    sentences = Counter(line.size for line in large if line.text[:1].islower() or line.text.endswith("."))
    levels: dict[float, int] = {}
    level, larger = 0, 0.0
    for size in sorted(uses, reverse=True):
        if sentences[size] <= 1 + uses[size] / 3:
            level += not (larger and larger < 1.08 * size and max(uses[larger], uses[size]) <= 2)
            levels[size], larger = min(level, Level.LOWEST_MARKED), size
    return levels


def _may_head(text: str) -> bool:
    sentence = text.endswith((".", ",")) and text.count(" ") > 3
    return len(text) <= 100 and not sentence and (sum(map(str.isalpha, text)) > 1 or "." in text)


def _whole_headings(lines: list[Block]) -> list[Block]:
    """Join a heading that runs over several lines."""
    kept: list[Block] = []
    for line in lines:
        last = kept[-1] if kept else line
        same = last is not line and last.kind == line.kind == "heading" and last.level == line.level
        if (
            same
            and not line.gap
            and last.page == line.page
            and len(last.text) < 200
            and not line.text[0].isdigit()
        ):
            last.text += f" {line.text}"
        else:
            kept.append(line)
    return kept
