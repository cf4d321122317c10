"""Joins the paragraphs and tables that run on in another column or page."""

from rulesref.importers.pdf.model import Paragraph, count_words, starts_lower
from rulesref.importers.prose import signals

_LOOK_AHEAD = 25


def join_broken_paragraphs(flow: list[Paragraph]) -> list[Paragraph]:
    """Where a sentence runs on in another column or page, whatever stands between moves behind it."""
    flow = list(flow)
    for place, paragraph in enumerate(flow):
        if paragraph.role != "text" or signals.ends_sentence(paragraph.text):
            continue
        ahead = flow[place + 1 : place + _LOOK_AHEAD]
        if (step := _continuation(paragraph, ahead)) is not None:
            ahead[step].continues = True
            flow[place + 1 : place + step + 2] = [ahead[step], *ahead[:step]]
    return flow


def join_broken_tables(flow: list[Paragraph]) -> list[Paragraph]:
    """A table runs on in another column or page if the next has as many columns, and no other header."""
    kept: list[Paragraph] = []
    table: Paragraph | None = None
    for paragraph in flow:
        if paragraph.role == "table" and table and _runs_on(table, paragraph):
            table.rows += paragraph.rows[1:]
            table.lines += paragraph.lines
            continue
        if paragraph.role not in ("caption", "footnote"):
            table = paragraph if paragraph.role == "table" else None
        kept.append(paragraph)
    return kept


def _runs_on(table: Paragraph, other: Paragraph) -> bool:
    return len(table.rows[-1]) == len(other.rows[-1]) and other.rows[0] in ([], table.rows[0])


def _continuation(paragraph: Paragraph, ahead: list[Paragraph]) -> int | None:
    last = paragraph.lines[-1]
    sure = signals.dangles(last.text) or last.text[-1] in "-\xad"
    if not (sure or count_words(paragraph.text[-200:]) >= 4):
        return None
    passed_text = False
    for step, other in enumerate(ahead):
        first = other.lines[0]
        if starts_lower(other.text) and other.role == "text":
            before = ahead[step - 1] if step else paragraph
            if _is_under(other, before) and not signals.ends_sentence(before.text) and before.role == "text":
                return None if step else 0
        if other.role not in ("text", "caption") or not (
            first.first == last.last or other.style == paragraph.style
        ):
            passed_text = passed_text or (other.role == "heading" and other.panel is None)
            continue
        if (other.panel is None) != (paragraph.panel is None) and not starts_lower(other.text):
            continue
        under = _is_under(other, paragraph)
        if starts_lower(other.text) and (other.role == "text" or sure):
            other.role = "text"
            return step
        if other.role == "caption":
            continue
        full = len(paragraph.lines) > 1 and last.rect.width > 0.75 * paragraph.rect.width
        full = full or (len(last.text) > 40 and not signals.BULLET.match(paragraph.text))
        full = full and (last.text[-1].isalnum() or last.text[-1] == ",") and count_words(paragraph.text) >= 9
        if not (passed_text or under or signals.BULLET.match(other.text)) and (sure or full):
            return step
        if not sure or step > 8:
            return None
        passed_text = True
    return None


def _is_under(paragraph: Paragraph, above: Paragraph) -> bool:
    first, last = paragraph.lines[0], above.lines[-1]
    close = paragraph.page is above.page and 0 < first.baseline - last.baseline < 3 * last.size
    return close and paragraph.rect.overlap_x(last.rect) > 0
