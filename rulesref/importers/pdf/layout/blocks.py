"""Hands paragraphs over to the reader of running text."""

import re
from collections.abc import Iterator

from rulesref.importers.passages import Place
from rulesref.importers.pdf.extraction.symbols import ICON
from rulesref.importers.pdf.layout.sections import CREDITS
from rulesref.importers.pdf.model import Paragraph, Style
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

_MIXED_CASE = re.compile(r"[a-z][A-Z]")


def to_blocks(flow: list[Paragraph], body: Style, filename: str) -> Iterator[Block]:
    """A block for each line of running text, and one for each heading, caption, footnote and table."""
    credits: Paragraph | None = None
    for paragraph in flow:
        page = paragraph.page
        assert page
        origin = f"{filename}, page {page.file_page}"
        places = [Place(0, line.frame.box(line.rect), page.source != "text") for line in paragraph.lines]
        if paragraph.role == "heading":
            credits = paragraph if CREDITS.fullmatch(paragraph.text) else None
        elif credits and credits.page is not page and not paragraph.continues:
            # The credits do not head the next page, whose own title may be a picture.
            yield Block(
                text="",
                origin=origin,
                kind="heading",
                level=credits.level,
                page=page.number,
                gap=True,
                places=tuple(places[:1]),
            )
            credits = None
        if paragraph.role == "heading":
            yield Block(
                text=_title(paragraph),
                origin=origin,
                kind="heading",
                level=paragraph.level,
                page=page.number,
                gap=True,
                places=tuple(places),
            )
        elif paragraph.role == "table":
            header, *rows = paragraph.rows
            grid = (header or [""] * len(rows[0]), *rows)
            yield Block(
                text="",
                origin=origin,
                kind="table",
                rows=grid,
                page=page.number,
                gap=True,
                places=tuple(places),
            )
        else:
            for count, (line, place) in enumerate(zip(paragraph.lines, places, strict=True)):
                wrapped = bool(count) or paragraph.continues
                yield Block(
                    text=line.text,
                    origin=origin,
                    page=page.number,
                    gap=paragraph.gap and not wrapped,
                    wrapped=wrapped,
                    plain=paragraph.role != "text"
                    or (line.text.endswith(ICON) and not line.bold)
                    or (paragraph.aside and not signals.BULLET.match(line.text)),
                    indent=round(line.rect.left / body.size),
                    bold="" if body.bold or line.size < 0.85 * body.size else line.bold,
                    places=(place,),
                )


def _title(heading: Paragraph) -> str:
    """Display fonts show capitals for any letter, so the file's own case can be haphazard."""
    text = ""
    for line in heading.lines:
        broken = text.endswith(("-", "\xad")) and line.text[0].islower()
        text = text[:-1] + line.text if broken else f"{text} {line.text}"
    text = " ".join(re.sub(r"^\s*•|\[icon\]|[\u2600-\u27bf]", " ", text).split()).removesuffix(":").strip()
    text = re.sub(r"\s?(?:\.\s?){4,}", " … ", text)
    words = text.split()
    odd = sum(bool(_MIXED_CASE.search(word)) for word in words)
    if (
        odd
        and (odd > 1 or len(words) == 1)
        and not all(re.fullmatch(r"(?:[A-Z][a-z]+\W?)+", w) for w in words)
    ):
        text = text.upper()
    elif text.islower() and not signals.ITEM.match(text):
        text = text[0].upper() + text[1:]
    return text or heading.text
