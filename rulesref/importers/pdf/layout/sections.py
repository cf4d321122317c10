"""Decides which headings of the whole book open a section."""

import re

from rulesref.importers.pdf.layout.headings import CREDIT, LARGER, Look, look, rank
from rulesref.importers.pdf.model import Paragraph, Style, count_words
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Level

CREDITS = re.compile(r"(?:game )?cr[eé]dit(?:o?s)|acknowledge?ments|impressum|colophon", re.IGNORECASE)
_CONTINUED = re.compile(r"\W+(?:cont(?:inued|\W?d)?|suite|fortsetzung)\W*$", re.IGNORECASE)
_BOOK_WORDS = re.compile(
    r"\b(?:(?:spiel)?(?:regeln?|anleitung)|rules?|(?:rule)?book(?:let)?|game|play|almanac|manual|instructions|"
    r"reference|guide|learn|how|to|of|the|and|règles?|du|jeu)\b",
    re.IGNORECASE,
)


def settle_cover(flow: list[Paragraph]) -> list[Paragraph]:
    """On a cover, the largest words are the book's title, unless they only say "Rulebook"."""
    cover = [paragraph for paragraph in flow if paragraph.page and paragraph.page.file_page == 1]
    if len(cover) == len(flow) or any(p.is_prose and signals.ends_sentence(p.text) for p in cover):
        return flow
    if any(p.role == "table" or signals.NUMBER.match(p.text) or signals.BULLET.match(p.text) for p in cover):
        return flow
    title = max((p for p in cover if p.role == "heading"), key=rank, default=None)
    for paragraph in cover:
        paragraph.role = "caption" if paragraph.role == "heading" else paragraph.role
    if title is None or not count_words(_BOOK_WORDS.sub("", title.text)):
        return flow
    title.role = "heading"
    return [title, *(paragraph for paragraph in flow if paragraph is not title)]


def without_repeated_headings(flow: list[Paragraph]) -> list[Paragraph]:
    """A page may open with the heading of the section that it carries on."""
    latest: dict[Look, str] = {}
    kept: list[Paragraph] = []
    for paragraph in flow:
        if paragraph.role == "heading":
            title = _CONTINUED.sub("", paragraph.text).casefold()
            if latest.get(look(paragraph)) == title and kept[-1].page is not paragraph.page:
                continue
            latest = {other: text for other, text in latest.items() if other[0].size >= paragraph.style.size}
            latest[look(paragraph)] = title
        kept.append(paragraph)
    return kept


def demote_empty_headings(flow: list[Paragraph], body: Style) -> None:
    """What has neither text nor lesser headings under it is a label or a list item, as is all in credits."""
    credits: Paragraph | None = None
    for paragraph in flow:
        if paragraph.role == "heading" and (credits is None or rank(paragraph) >= rank(credits)):
            credits = paragraph if CREDITS.fullmatch(paragraph.text) else None
        elif credits and paragraph.page is not credits.page:
            credits = None
        elif paragraph.role in ("text", "heading") and (credits or CREDIT.match(paragraph.text)):
            paragraph.role = "caption"
    following: Paragraph | None = None
    empty: list[Paragraph] = []
    for paragraph in reversed(flow[1:]):
        if paragraph.role == "heading" and not signals.NUMBER.match(paragraph.text):
            childless = following and following.role == "heading" and following.level <= paragraph.level
            if following is None or childless:
                empty.append(paragraph)
                continue
        following = paragraph
    for paragraph in empty:
        paragraph.role = "text" if signals.ITEM.match(paragraph.text) else "caption"


def set_levels(flow: list[Paragraph], body: Style) -> None:
    """Larger type ranks higher. Of two looks with one size, the one that opens the other's sections does."""
    open_headings: list[Paragraph] = []
    for paragraph in flow:
        if paragraph.role != "heading":
            continue
        if paragraph.aside:
            paragraph.level = Level.ASIDE
            continue
        alike = (n for n, other in enumerate(open_headings) if _are_peers(other, paragraph))
        del open_headings[next(alike, len(open_headings)) :]
        while open_headings and not _outranks(open_headings[-1], paragraph):
            open_headings.pop()
        open_headings.append(paragraph)
        small = sum(other.style.size < LARGER * body.size for other in open_headings)
        if paragraph.style.size < LARGER * body.size:
            paragraph.level = min(Level.BOLD + small - 1, Level.ASIDE - 1)
        else:
            paragraph.level = min(len(open_headings), Level.LOWEST_MARKED)


def _are_peers(a: Paragraph, b: Paragraph) -> bool:
    if _counting(a) and _counting(b):
        return _counting(a) == _counting(b) and a.style.same_size(b.style)
    return look(a) == look(b) and not (_counting(b) and a.heads is b)


def _counting(heading: Paragraph) -> str:
    """The form of its number: "1." for both "2." and "3."."""
    match = signals.NUMBER.match(heading.text) or signals.ITEM.match(heading.text)
    return (
        re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", re.sub(r"[1-9]\d*", "1", match[0].strip())))
        if match
        else ""
    )


def _outranks(above: Paragraph, heading: Paragraph) -> bool:
    a, b = above.style, heading.style
    if abs(a.size - b.size) > 0.04 * a.size:
        return a.size > b.size
    if rank(above)[1:] != rank(heading)[1:] and not (_counting(above) or _counting(heading)):
        return rank(above)[1:] > rank(heading)[1:]
    return above.heads is heading or bool(_counting(above)) or (a.family != b.family and a.size >= b.size)
