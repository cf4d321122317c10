"""Tells captions and notes in a margin from running text, and drops the labels of pictures."""

import re

from rulesref.importers.pdf.extraction import symbols
from rulesref.importers.pdf.geometry import Rect, SpatialIndex, enclosing
from rulesref.importers.pdf.layout.furniture import SMALL_PRINT
from rulesref.importers.pdf.layout.headings import FIGURE_LABEL
from rulesref.importers.pdf.model import Page, Paragraph, Style, count_words
from rulesref.importers.prose import signals

_FORMULA = re.compile(r"\d ?[=:×→] ?\d")
LONE_LABELS = "Left out letters and figures that stand alone, as on a diagram"


def mark_captions(paragraphs: list[Paragraph], body: Style) -> None:
    """A caption is a few words, or a note in other type than the body, that stands in no column of text."""
    index = SpatialIndex(paragraphs)
    headed = {paragraph.heads for paragraph in paragraphs}
    flowing = {p for p in paragraphs if p.role != "text" or p in headed or (p.is_prose and _is_main(p, body))}
    flowing.update(p for p in paragraphs if p.style == body and p.text.endswith("."))
    notes = _margin_notes([p for p in paragraphs if p.role == "text" and p not in headed], paragraphs)
    flowing -= notes
    if not flowing:
        return
    for paragraph in sorted(paragraphs, key=lambda paragraph: paragraph.rect.top):
        if paragraph in flowing:
            continue
        rect, size = paragraph.rect, paragraph.style.size
        reach = (4 if paragraph.style.same_type(body) else 2 if paragraph.is_prose else 1) * size
        near = index.touching(rect.left, rect.top - reach, rect.right, rect.bottom + reach)
        in_column = any(other in flowing and abs(other.rect.left - rect.left) < 2.5 * size for other in near)
        counted = signals.ITEM.match(paragraph.text) or signals.LABELLED.match(paragraph.text)
        belongs = (in_column and size > 0.7 * body.size) or (counted and paragraph.style.same_type(body))
        if belongs and paragraph not in notes:
            flowing.add(paragraph)
        else:
            paragraph.role = "caption"


def _margin_notes(candidates: list[Paragraph], paragraphs: list[Paragraph]) -> set[Paragraph]:
    """Short notes in a narrow strip beside all of the page's text."""
    widest = max((p.rect.width for p in paragraphs if p.is_prose), default=0)
    main = [p for p in paragraphs if p.rect.width > 0.4 * widest]
    if not (widest and main):
        return set()
    text = enclosing(main)
    outside = [p for p in candidates if p.rect.overlap_x(text) < 0]
    beside = all(len(p.text) < 150 and not signals.NUMBER.match(p.text) for p in outside)
    return set(outside) if beside and any(p.rect.overlap_y(text) > 0 for p in outside) else set()


def _is_main(prose: Paragraph, body: Style) -> bool:
    like_body = prose.style.same_size(body) or (
        prose.style.size > 0.7 * body.size
        and (len(prose.text) > 200 or prose.rect.width > 22 * prose.style.size)
    )
    return like_body or signals.NUMBER.match(prose.text) is not None


def without_labels(page: Page, paragraphs: list[Paragraph], body: Style) -> list[Paragraph]:
    """Drop what says nothing without its picture: letters, numbers and "Figure 3"."""
    kept = []
    cards = SpatialIndex([shape for shape in page.shapes if shape.area < 0.05 * page.rect.area])
    for paragraph in paragraphs:
        text = paragraph.text.replace(symbols.ICON, "")
        sentence_end = paragraph.style == body and text.endswith(".")
        wordless = (
            paragraph.role == "caption"
            and not sentence_end
            and not count_words(text)
            and not _FORMULA.search(text)
        )
        if len(text) <= 1 or wordless:
            page.doubts += [LONE_LABELS] * any(map(str.isalnum, text))
        elif _is_on_card(paragraph, cards, body):
            page.doubts.append(SMALL_PRINT)
        elif not FIGURE_LABEL.fullmatch(text):
            kept.append(paragraph)
    return kept


def _is_on_card(label: Paragraph, cards: SpatialIndex[Rect], body: Style) -> bool:
    named = label.role == "caption" and count_words(label.text) <= 3 and not re.search(r"\d", label.text)
    small = named and label.style.size < 0.85 * body.size
    return small and any(
        card.contains(label.rect) and card.height > 3 * label.rect.height for card in cards.over(label.rect)
    )
