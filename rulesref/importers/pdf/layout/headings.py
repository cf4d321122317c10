"""Tells headings from captions and labels.

A heading stands out by its type and has text directly under or beside it. Since a book sets all
headings of one rank alike, each style is then judged as a whole.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from rulesref.importers.pdf.geometry import Rect, SpatialIndex
from rulesref.importers.pdf.model import Paragraph, Style, count_words, starts_lower
from rulesref.importers.prose import signals

LARGER = 1.1
FIGURE_LABEL = re.compile(
    r"(?i:illustration|figure|fig\.|diagram|picture|abbildung|abb\.|figura|table|tabelle|рис\.)\s?"
    r"(?:\d{1,3}[a-z]?|[A-Z])\b[.:]?"
)
CREDIT = re.compile(
    r"(?:(?:game|graphic|original|cover|english|rulebook|additional|lead|special) )*"
    r"(?:design(?:ers?|ed)?|authors?|auteurs?|autor(?:en)?|illustrat(?:ions?|ors?|ionen|ed)|art(?:work|ists?)?|"
    r"graphics|grafik|translat(?:ions?|ors?)|traduction|übersetzung|edit(?:ing|ors?)|redaktion|proofread\w+|"
    r"play ?test\w+|publisher|layout|thanks(?: to)?|remerciements|conception graphique)"
    r"(?: by\b|\s?[:—–]|$| (?:&|and) )",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"™$|www\.|https?:|@|©|\.com\b|\b(?:GmbH|LLC|Inc\.|Ltd)")

Look = tuple[Style, bool]
"""A style, and whether the text is in capitals."""


@dataclass(slots=True)
class _Candidate:
    paragraph: Paragraph
    heads_text: bool
    """Whether it leads into text, directly or through a lesser heading."""
    tops_text: bool


def mark_headings(pages: list[list[Paragraph]], body: Style) -> None:
    """Give the role "heading" to the paragraphs that are headings."""
    by_look: defaultdict[Look, list[_Candidate]] = defaultdict(list)
    captions: Counter[Look] = Counter()
    for paragraphs in pages:
        captions.update(look(paragraph) for paragraph in paragraphs if FIGURE_LABEL.match(paragraph.text))
        for candidate in _candidates(paragraphs, body):
            by_look[look(candidate.paragraph)].append(candidate)
    for (style, capitals), candidates in by_look.items():
        clinging = {c.paragraph for c in candidates if _clings_to_picture(c.paragraph, body)}
        leading = sum(c.heads_text and c.paragraph not in clinging for c in candidates)
        share = leading / (len(candidates) + captions[style, capitals])
        large = style.size >= LARGER * body.size
        if not (large or capitals or style.bold != body.bold or style.family != body.family):
            # Italics or a colour alone also mark examples and notes.
            share = share if leading >= 2 and share >= (0.7 if style.italic else 0.5) else 0
        for candidate in candidates:
            if candidate.heads_text:
                is_heading = share >= 0.3
            elif large:
                is_heading = share >= 0.5 or (style.size >= 1.4 * body.size and candidate.tops_text)
            else:
                is_heading = share >= 0.5 and candidate.tops_text
            if is_heading:
                candidate.paragraph.role = "heading"
            else:
                candidate.paragraph.heads = None
                if candidate.paragraph in clinging:
                    candidate.paragraph.role = "caption"


def look(paragraph: Paragraph) -> Look:
    return paragraph.style, signals.in_capitals(paragraph.text)


def _tops_text(heading: Paragraph, index: SpatialIndex[Paragraph], body: Style) -> bool:
    """Whether it opens its page, ends its column, or has text further down, as under a picture."""
    rect = heading.rect
    if heading.style.size >= LARGER * body.size and not index.touching(-1e9, -1e9, 1e9, rect.top):
        return True
    below = index.touching(rect.left, rect.bottom, rect.right, rect.bottom + 20 * body.size)
    if not index.touching(rect.left, rect.bottom, rect.right, 1e9):
        above = index.touching(rect.left, rect.top - 3 * body.size, rect.right, rect.top)
        return any(p.is_prose and abs(p.rect.left - rect.left) < 2 * body.size for p in above)
    flush = (
        p for p in below if min(abs(p.rect.left - rect.left), abs(p.rect.mid_x - rect.mid_x)) < 2 * body.size
    )
    return any(other.is_prose and other.style.same_type(body) for other in flush)


def _candidates(paragraphs: list[Paragraph], body: Style) -> list[_Candidate]:
    index = SpatialIndex([paragraph for paragraph in paragraphs if count_words(paragraph.text[:80])])
    found: dict[Paragraph, _Candidate] = {}
    possible = {paragraph for paragraph in paragraphs if _may_head(paragraph, body)}
    for paragraph in sorted(paragraphs, key=lambda paragraph: -paragraph.rect.top):
        if paragraph not in possible:
            continue
        headed = _beside(paragraph, index, possible) or _under(paragraph, index, body)
        if headed in found:
            lesser = rank(headed) <= rank(paragraph) and look(headed) != look(paragraph)
            heads_text = found[headed].heads_text and lesser
        else:
            heads_text = headed is not None and _leads_into(paragraph, headed, index, body)
        paragraph.heads = headed if heads_text else None
        found[paragraph] = _Candidate(paragraph, heads_text, _tops_text(paragraph, index, body))
    # Several alike over one text are the labels of a row of pictures.
    rivals = Counter((paragraph.heads, look(paragraph)) for paragraph in found)
    for paragraph, candidate in found.items():
        if paragraph.heads and rivals[paragraph.heads, look(paragraph)] > 1:
            paragraph.heads, candidate.heads_text, candidate.tops_text = None, False, False
    return list(found.values())


def _clings_to_picture(label: Paragraph, body: Style) -> bool:
    """A caption stands nearer to the picture above it than to the text below."""
    rect, size = label.rect, label.style.size
    below = label.heads.rect.top - rect.bottom if label.heads else 0
    if size >= LARGER * body.size or below < size or not label.page:
        return False
    return any(
        0 < rect.top - shape.bottom < min(below / 2, 1.2 * size)
        and shape.height > 3 * size
        and shape.overlap_x(rect) > 0.8 * rect.width
        for shape in label.page.shapes
    )


def _may_head(paragraph: Paragraph, body: Style) -> bool:
    text, style = paragraph.text, paragraph.style
    if paragraph.role != "text" or len(paragraph.lines) > 3 or len(text) > 100 or not count_words(text):
        return False
    large = style.size >= LARGER * body.size
    if style.size < 0.8 * body.size or not (large or all(line.uniform for line in paragraph.lines)):
        return False
    if style == body and not signals.in_capitals(text):
        return False
    words = count_words(text)
    if text[-1] in ",;" or (text[-1] == "." and words > (3 if large else 0)) or words > 12:
        return False
    if FIGURE_LABEL.match(text) or CREDIT.match(text) or _ADDRESS.search(text) or text[0] in "(“—–=+":
        return False
    if large:
        return not (text[-1] == ":" and words > 6)
    # The numbers of rules give their own outline.
    if signals.NUMBER.match(text) or signals.ASIDE.match(text) or signals.QUESTION.match(text):
        return False
    if (
        signals.BULLET.match(text)
        or signals.dangles(text)
        or (starts_lower(text) and style.family == body.family)
    ):
        return False
    if text[-1] == ":":
        return words <= 4 and style.size > 0.95 * body.size and not style.italic
    return (
        text[-1] not in "!?"
        or (words <= 5 and not style.italic and not paragraph.is_prose)
        or (paragraph.panel is not None and words <= 6)
    )


def _under(heading: Paragraph, index: SpatialIndex[Paragraph], body: Style) -> Paragraph | None:
    rect = heading.rect
    reach = 2 * body.size + 1.5 * heading.style.size
    found = index.touching(rect.left - body.size, rect.bottom, rect.right + body.size, rect.bottom + reach)
    below = [other for other in found if other.rect.top > rect.mid_y and other is not heading]
    nearest = min(below, key=lambda other: (other.rect.top // 4, other.rect.left), default=None)
    if nearest and not nearest.is_prose and nearest.style.size < heading.style.size:
        # A picture's label may stand between a heading and its text.
        flush = (p for p in below if p.is_prose and abs(p.rect.left - rect.left) < 2 * body.size)
        if abs(nearest.rect.left - rect.left) > 2 * body.size:
            return min(flush, key=lambda other: other.rect.top, default=nearest)
    return nearest


def _beside(heading: Paragraph, index: SpatialIndex[Paragraph], possible: set[Paragraph]) -> Paragraph | None:
    """The paragraph that starts level with a heading in a margin, where no text runs."""
    rect, size = heading.rect, heading.style.size
    level = [
        other
        for other in index.touching(rect.left - 15 * size, rect.top, rect.right + 15 * size, rect.bottom)
        if other not in possible and (other.is_prose or other.role == "table")
        if abs(other.lines[0].rect.mid_y - heading.lines[0].rect.mid_y) < 0.7 * size
        if other.rect.overlap_x(rect) < 0
    ]
    if not level:
        return None
    text = min(level, key=lambda other: (other.rect.left < rect.left, -other.rect.overlap_x(rect)))
    margin = index.touching(rect.left, -1e9, rect.right, 1e9)
    if text.rect.left < rect.left and sum(look(other) == look(heading) for other in margin) < 2:
        return None
    for other in margin:
        if other not in possible and other.is_prose:
            just_under = 0 < other.rect.top - rect.top < rect.height + size
            if just_under or (other.rect.overlap_x(text.rect) < 0 and other.style.same_type(text.style)):
                return None
    return None if starts_lower(text.text) else text


def _leads_into(heading: Paragraph, text: Paragraph, index: SpatialIndex[Paragraph], body: Style) -> bool:
    """Whether `text` is the start of a section, in plainer type than its heading."""
    a, b = heading.style, text.style
    if b.size > a.size * 1.07 or b.size < 0.65 * body.size or look(heading) == look(text):
        return False
    if text.lines[0].uniform and text.lines[0].style == a and not signals.in_capitals(heading.text):
        return False
    if starts_lower(text.text) and a.size < LARGER * b.size:
        return False
    if not (text.is_prose or text.role == "table"):
        after = _under(text, index, body)
        listed = after is not None and after.style == b and abs(after.rect.left - text.rect.left) < 1
        if not (b.same_type(body) and abs(text.rect.left - heading.rect.left) < 3 * b.size and listed):
            return False
    if heading.rect.overlap_x(text.rect) < 0 < heading.rect.overlap_y(text.rect):
        return True
    level = index.touching(text.rect.left, heading.rect.top + 2, heading.rect.left, heading.rect.bottom - 2)
    if any(p.style == b and p is not text and abs(p.rect.left - text.rect.left) < 2 * b.size for p in level):
        # The text runs on past it.
        return False
    indent = heading.rect.left - text.rect.left
    flush = -4 * b.size < indent < 4 * b.size
    return flush or abs(heading.rect.mid_x - text.rect.mid_x) < 3 * b.size or a.size >= 1.3 * body.size


def rank(heading: Paragraph) -> tuple[float, bool, bool]:
    style, capitals = look(heading)
    return style.size, capitals, style.bold and not style.italic


def banner(heading: Paragraph, shapes: SpatialIndex[Rect]) -> Rect:
    """The strip or the line that a heading is set on, which shows how many columns it heads."""
    rect, size = heading.rect, heading.style.size
    found = shapes.touching(rect.left, rect.top, rect.right, rect.bottom + 0.6 * size)
    strips = [
        s for s in found if s.height < rect.height + 2.5 * size and s.overlap_x(rect) > 0.9 * rect.width
    ]
    widest = max(strips, key=lambda strip: strip.width, default=rect)
    return Rect(
        min(widest.left + size, rect.left), rect.top, max(widest.right - size, rect.right), rect.bottom
    )
