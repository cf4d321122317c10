"""Finds sidebars and boxed examples that have a heading."""

from collections import Counter
from collections.abc import Iterator

from rulesref.importers.pdf.layout.headings import look
from rulesref.importers.pdf.model import Paragraph, Style
from rulesref.importers.prose import signals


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
