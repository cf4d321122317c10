"""Makes one text of the pages' paragraphs: whole sentences, footnotes at their marks, sidebars apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rulesref.importers.passages import Place
from rulesref.importers.pdf import symbols
from rulesref.importers.pdf.furniture import SMALL_PRINT
from rulesref.importers.pdf.geometry import Rect, SpatialIndex
from rulesref.importers.pdf.headings import CREDIT, FIGURE_LABEL, Look, look, rank
from rulesref.importers.pdf.model import Line, Page, Paragraph, Style, count_words, starts_lower
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

_LOOK_AHEAD = 25
_NOTE = re.compile(r"(?P<mark>[*†‡]{1,3}|[⁰¹²³⁴-⁹]{1,2}|[ᵃᵇᶜᵈᵉᶠ]|\d{1,2}(?=[.)]?\s|[A-Z]))[.)]?\s*(?=\S)")
_CREDITS = re.compile(r"(?:game )?cr[eé]dit(?:o?s)|acknowledge?ments|impressum|colophon", re.IGNORECASE)
_FORMULA = re.compile(r"\d ?[=:×→] ?\d")
_CONTINUED = re.compile(r"\W+(?:cont(?:inued|\W?d)?|suite|fortsetzung)\W*$", re.IGNORECASE)
_BOOK_WORDS = re.compile(
    r"\b(?:(?:spiel)?(?:regeln?|anleitung)|rules?|(?:rule)?book(?:let)?|game|play|almanac|manual|instructions|"
    r"reference|guide|learn|how|to|of|the|and|règles?|du|jeu)\b",
    re.IGNORECASE,
)
LONE_LABELS = "Left out letters and figures that stand alone, as on a diagram"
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
    uses = Counter(look(flow[start]) for start in starts)
    largest = max((flow[start].style.size for start in starts if flow[start].heads), default=0)
    for start, end in zip(starts, [*starts[1:], len(flow)], strict=False):
        heading, *rest = flow[start:end]
        if not rest or not start:
            continue
        if not heading.heads or heading.heads.role == "heading":
            continue
        if panel := heading.heads.panel:
            inside = [p for p in rest if p.panel is panel]
            alone = flow[start - 1].panel is not panel and (end == len(flow) or flow[end].panel is not panel)
            if alone and inside and panel.top < heading.rect.bottom + body.size:
                yield [heading, *inside]
        elif heading.heads.role == "text" and heading.heads.style != body:
            own = next((n for n, p in enumerate(rest) if p.role == "text" and p.style == body), len(rest))
            if own < len(rest) and heading.heads.style.same_type(body):
                continue
            after = flow[start + own + 1 : start + own + 2]
            under = after and after[0].page is heading.page and after[0].rect.overlap_x(heading.rect) > 0
            # A chapter may open with a few lines in other type, but chapters have a look that recurs.
            rare = uses[look(heading)] <= 2 and heading.style.size < largest
            beside_body = heading.page and any(line.style == body for line in heading.page.lines)
            if (
                own
                and after
                and beside_body
                and (rare or (own < len(rest) and not under and heading.style.size < largest))
            ):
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
    credits: Paragraph | None = None
    for paragraph in flow:
        page = paragraph.page
        assert page
        origin = f"{filename}, page {page.file_page}"
        if paragraph.role == "heading":
            credits = paragraph if _CREDITS.fullmatch(paragraph.text) else None
        elif credits and credits.page is not page and not paragraph.continues:
            # The credits do not head the next page, whose own title may be a picture.
            yield Block(
                text="", origin=origin, kind="heading", level=credits.level, page=page.number, gap=True
            )
            credits = None
        places = [Place(0, line.frame.box(line.rect), page.source != "text") for line in paragraph.lines]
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
