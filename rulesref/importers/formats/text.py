"""Reads plain text, numbered or not."""

import re
from itertools import pairwise

from rulesref.importers.draft import Reading
from rulesref.importers.formats.inline_markup import plain_lines
from rulesref.importers.formats.styled.footnotes import place_notes
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.prose import read_lines, signals
from rulesref.importers.prose.blocks import Block
from rulesref.importers.prose.pages import EDGE_LINES, PAGE_NUMBER, join_pages

_UNDERLINE = re.compile(r"([=~*_-])\1{2,}")
_PARAGRAPH_END = re.compile(r"(?<=\n)(?=[ \t]*\n)")
_TILDES = re.compile(r"~{3,}")
_SHORTEST_PAGE = 8


def read_text(text: str, reading: Reading) -> None:
    pages = _pages(_without_markup(text, reading), reading.filename)
    if len(pages) == 1:
        pages = _split_at_page_numbers(pages[0])
    lines = join_pages(pages, [_edges(page) for page in pages], reading) if len(pages) > 1 else pages[0]
    read_lines(place_notes(lines, {}), reading)


def _without_markup(text: str, reading: Reading) -> str:
    """Pasted text may hold tags, entities and struck-out words. Lines keep their numbers."""
    report, pieces, number = Report(), [], 1
    for paragraph in _PARAGRAPH_END.split(text):
        rows = paragraph.count("\n")
        if not _TILDES.search(paragraph):
            lines = plain_lines(paragraph, reading.filename, number, report, keep_rows=True)
            paragraph = "\n".join(line.text for line in lines)
        pieces.append(paragraph)
        number += rows
    report.write(reading)
    return "".join(pieces)


def _pages(text: str, name: str) -> list[list[Block]]:
    """Form feeds part the pages."""
    pages: list[list[Block]] = [[]]
    gap = False
    for number, row in enumerate(text.split("\n"), 1):
        for feeds, piece in enumerate(row.split("\f")):
            if feeds and pages[-1]:
                pages.append([])
            line, page = piece.strip(), pages[-1]
            rule = _UNDERLINE.fullmatch(line)
            if rule and page and not gap and (page[-1].gap or len(page) == 1) and _is_title(page[-1].text):
                page[-1].kind, page[-1].level = "heading", 1 if rule[1] == "=" else 2
            elif line and not rule:
                indent = len(piece[: len(piece) - len(piece.lstrip())].expandtabs(4))
                page.append(Block(text=line, origin=f"{name}:{number}", gap=gap, indent=indent))
            gap = not line or bool(rule)
    return pages


def _is_title(text: str) -> bool:
    return len(text) <= 80 and not text.endswith(".") and "  " not in text[6:] and "|" not in text


def _split_at_page_numbers(lines: list[Block]) -> list[list[Block]]:
    """Text copied out of a PDF has no form feeds, but its page numbers count up on lines of their own."""
    marks: list[tuple[int, int]] = []
    for index, line in enumerate(lines):
        if len(line.text) < 30 and (match := PAGE_NUMBER.fullmatch(signals.tidy(line.text))):
            number, spelled = int(match[1]), not line.text.isdecimal()
            in_turn = number == marks[-1][1] + 1 if marks else number <= 3
            if in_turn and (spelled or index - (marks[-1][0] if marks else 0) >= _SHORTEST_PAGE):
                marks.append((index, number))
    if len(marks) < 2:
        return [lines]
    at_foot = marks[0][0] >= EDGE_LINES or marks[-1][0] == len(lines) - 1
    cuts = [0, *(index + at_foot for index, _ in marks[0 if at_foot else 1 :]), len(lines)]
    return [lines[start:end] for start, end in pairwise(cuts) if start < end]


def _edges(page: list[Block]) -> list[Block]:
    return page if len(page) <= 2 * EDGE_LINES else page[:EDGE_LINES] + page[-EDGE_LINES:]
