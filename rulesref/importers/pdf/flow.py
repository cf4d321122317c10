"""Makes one text of the pages' paragraphs: whole sentences, footnotes at their marks, sidebars apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rulesref.importers.passages import Place
from rulesref.importers.pdf import symbols
from rulesref.importers.pdf.headings import CREDIT, FIGURE_LABEL, look, rank
from rulesref.importers.pdf.model import Line, Page, Paragraph, Style, count_words, starts_lower
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

_LOOK_AHEAD = 25
_NOTE = re.compile(r"(?P<mark>[*†‡]{1,3}|[⁰¹²³⁴-⁹]{1,2}|[ᵃᵇᶜᵈᵉᶠ]|\d{1,2}(?=[.)]?\s|[A-Z]))[.)]?\s*(?=\S)")
_CREDITS = re.compile(r"(?:game )?cr[eé]dit(?:o?s)|acknowledge?ments|impressum|colophon", re.IGNORECASE)
_MIXED_CASE = re.compile(r"[a-z][A-Z]")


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


def without_labels(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Drop what says nothing without its picture: letters, numbers and "Figure 3"."""
    seen: set[str] = set()
    kept = []
    for paragraph in paragraphs:
        text = paragraph.text
        if FIGURE_LABEL.fullmatch(text) or (len(text) == 1 and not paragraph.continues):
            continue
        if paragraph.role == "caption":
            if text in seen or not count_words(text.replace(symbols.ICON, "")):
                continue
            seen.add(text)
        kept.append(paragraph)
    return kept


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


def _continuation(paragraph: Paragraph, ahead: list[Paragraph]) -> int | None:
    last = paragraph.lines[-1]
    sure = signals.dangles(last.text) or last.text[-1] in "-\xad"
    if not (sure or count_words(paragraph.text[-200:]) >= 4):
        return None
    passed_text = False
    for step, other in enumerate(ahead):
        first = other.lines[0]
        if other.role not in ("text", "caption") or not (
            first.first == last.last or other.style == paragraph.style
        ):
            passed_text = passed_text or (other.role == "heading" and other.panel is None)
            continue
        if (other.panel is None) != (paragraph.panel is None) and not starts_lower(other.text):
            continue
        under = other.page is paragraph.page and other.rect.overlap_x(last.rect) > 0
        under = under and 0 < first.baseline - last.baseline < 3 * last.size
        if starts_lower(other.text) and (sure or not under or len(last.text) > 25):
            other.role = "text"
            return step
        if other.role == "caption":
            continue
        full = len(paragraph.lines) > 1 and last.rect.width > 0.75 * paragraph.rect.width
        full = full or (len(last.text) > 40 and not signals.BULLET.match(paragraph.text))
        if not (passed_text or under or signals.BULLET.match(other.text)) and (sure or full):
            return step
        if not sure or step > 8:
            return None
        passed_text = True
    return None


def set_sidebars_apart(flow: list[Paragraph], body: Style) -> list[Paragraph]:
    """Move each sidebar with a heading to the end of the section that it interrupts."""
    sidebars = list(_sidebars(flow, body))
    total = sum(len(paragraph.text) for paragraph in flow)
    in_sidebars = Counter(look(sidebar[0]) for sidebar in sidebars)
    everywhere = Counter(look(paragraph) for paragraph in flow if paragraph.role == "heading")
    sidebars = [s for s in sidebars if 2 * in_sidebars[look(s[0])] > everywhere[look(s[0])]]
    boxed = [sidebar for sidebar in sidebars if sidebar[1].style == body]
    if sum(len(paragraph.text) for sidebar in boxed for paragraph in sidebar) > 0.3 * total:
        # The book sets its very rules in boxes.
        sidebars = [sidebar for sidebar in sidebars if sidebar[1].style != body]
    for sidebar in sidebars:
        if not signals.ITEM.match(sidebar[0].text) and not signals.NUMBER.match(sidebar[0].text):
            for paragraph in sidebar:
                paragraph.aside = True
    result: list[Paragraph] = []
    waiting: list[Paragraph] = []
    for paragraph in flow:
        if paragraph.aside:
            waiting.append(paragraph)
            continue
        if paragraph.role == "heading" or (signals.NUMBER.match(paragraph.text) and not paragraph.continues):
            result += waiting
            waiting = []
        result.append(paragraph)
    return result + waiting


def _sidebars(flow: list[Paragraph], body: Style) -> Iterator[list[Paragraph]]:
    """Headings with their text, in a box of their own or in other type than the body beside them."""
    starts = [place for place, paragraph in enumerate(flow) if paragraph.role == "heading"]
    for start, end in zip(starts, [*starts[1:], len(flow)], strict=False):
        heading, *rest = flow[start:end]
        if not rest or not start:
            continue
        if panel := rest[0].panel:
            inside = [p for p in rest if p.panel is panel]
            alone = flow[start - 1].panel is not panel and (end == len(flow) or flow[end].panel is not panel)
            if alone and panel.top < heading.rect.bottom + body.size:
                yield [heading, *inside]
        elif rest[0].role == "text" and not rest[0].style.same_type(body):
            own = next((n for n, p in enumerate(rest) if p.role == "text" and p.style == body), 0)
            if own and (rest[own].page is not heading.page or rest[own].rect.overlap_x(heading.rect) < 0):
                yield [heading, *rest[:own]]


def demote_empty_headings(flow: list[Paragraph], body: Style) -> None:
    """What has neither text nor lesser headings under it is a label or a list item, as is all in credits."""
    credits: Paragraph | None = None
    for paragraph in flow:
        if paragraph.role == "heading" and (credits is None or rank(paragraph) >= rank(credits)):
            credits = paragraph if _CREDITS.fullmatch(paragraph.text) else None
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


def to_blocks(flow: list[Paragraph], body: Style, filename: str) -> Iterator[Block]:
    """A block for each line of running text, and one for each heading, caption, footnote and table."""
    for paragraph in flow:
        page = paragraph.page
        assert page
        origin = f"{filename}, page {page.file_page}"
        places = [Place(0, line.frame.box(line.rect), page.source == "ocr") for line in paragraph.lines]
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
