"""Finds the footnotes of a page, and the paragraphs that refer to them."""

import re
from collections import defaultdict

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.model import Line, Page, Paragraph, Style

_NOTE = re.compile(r"(?P<mark>[*†‡]{1,3}|[⁰¹²³⁴-⁹]{1,2}|[ᵃᵇᶜᵈᵉᶠ]|\d{1,2}(?=[.)]?\s|[A-Z]))[.)]?\s*(?=\S)")


def take_footnotes(page: Page, paragraphs: list[Paragraph], body: Style) -> dict[Paragraph, list[Paragraph]]:
    """Remove the page's footnotes from `paragraphs`, and return them by the paragraph that has their mark."""
    marked = {mark: p for p in reversed(paragraphs) for line in p.lines for mark in line.marks}
    notes: defaultdict[Paragraph, list[Paragraph]] = defaultdict(list)
    for paragraph in sorted(paragraphs, key=lambda paragraph: -paragraph.rect.top) if marked else ():
        starts = [n for n, x in enumerate(paragraph.lines) if _mark_of(x, body) in marked]
        if not starts or starts[0] or paragraph.role != "text":
            continue
        owners = [marked[_mark_of(paragraph.lines[start], body)] for start in starts]
        if paragraph in owners or any(owner.role == "footnote" for owner in owners):
            continue
        paragraphs.remove(paragraph)
        for owner, start, end in reversed(list(zip(owners, starts, [*starts[1:], None], strict=True))):
            first = paragraph.lines[start]
            mark = _mark_of(first, body)
            first.text = _NOTE.sub(f"{mark} ", first.text, count=1)
            notes[owner].insert(0, Paragraph(paragraph.lines[start:end], role="footnote", page=page))
        paragraph.role = "footnote"
        marked = {
            mark: owner
            for mark, owner in marked.items()
            if mark not in {_mark_of(paragraph.lines[start], body) for start in starts}
            and owner is not paragraph
        }
    if any(mark[0] not in "*†‡" for mark in marked):
        page.doubts.append("Found no footnote for a raised figure or letter, which is kept raised")
    return notes


def _mark_of(line: Line, body: Style) -> str:
    match = _NOTE.match(line.text)
    if not match or (match["mark"].isascii() and match["mark"].isdigit() and line.size > 0.95 * body.size):
        return ""
    return symbols.raised(match["mark"], "")
