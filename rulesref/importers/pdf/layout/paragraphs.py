"""Stacks lines into paragraphs, by their spacing, indents, lengths and type."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from rulesref.importers.pdf.geometry import SpatialIndex
from rulesref.importers.pdf.model import Line, Page, Paragraph, Style, count_words, starts_lower
from rulesref.importers.prose import signals

_AMOUNT = re.compile(r"[-+−–]?\d+ (\w\w)")
"""The start of an item in a list such as "5 points for each ship"."""
_PARAGRAPH_SPACE = 1.17
"""Lines that are this many times the usual leading apart belong to two paragraphs."""


class Typography:
    """What is normal in a document: the body's type, and the leading of each size."""

    def __init__(self, pages: list[Page]) -> None:
        styles: Counter[Style] = Counter()
        steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
        for page in pages:
            for line in page.lines:
                # Long lines count for more, since cards and diagrams can hold much small print.
                styles[line.style] += len(line.text) * min(len(line.text), 40) * round(line.size)
            for line, below in pairwise(
                sorted(page.lines, key=lambda line: (line.rect.left // 60, line.baseline))
            ):
                step = (below.baseline - line.baseline) / line.size
                if 0.7 < step < 2.6 and line.size == below.size and starts_lower(below.text):
                    steps[line.size][round(step, 2)] += 1
        self.body = max(styles, key=styles.__getitem__, default=Style("", 10))
        self._leading = {size: sorted(seen.elements())[seen.total() // 2] for size, seen in steps.items()}

    def leading(self, size: float) -> float:
        usual = self._leading.get(self.body.size, 1.25)
        return size * self._leading.get(size, usual if size <= self.body.size else min(usual, 1.3))


def find_paragraphs(lines: list[Line], typography: Typography, *, scanned: bool = False) -> list[Paragraph]:
    return [
        paragraph
        for stack in find_stacks(lines, typography)
        for paragraph in _split(stack, typography, scanned)
    ]


def find_stacks(lines: list[Line], typography: Typography) -> list[list[Line]]:
    """Runs of lines of one size, each directly under the one before."""
    index = SpatialIndex(lines)
    links: list[tuple[float, int, Line, Line]] = []
    for line in lines:
        rect, reach = line.rect, max(1.4 * typography.leading(line.size), 1.6 * line.size)
        for below in index.touching(
            rect.left - 12 * line.size, rect.bottom, rect.right, line.baseline + reach
        ):
            step = below.baseline - line.baseline
            if 0.6 * line.size < step < reach and _may_follow(line, below):
                cost = step / line.size + 0.3 * (line.last != below.first)
                cost += 0.3 * (not rect.aligned(below.rect, 2 * line.size))
                cost += 0.3 * (not _drawn_next(line, below))
                cost += 2 * (rect.overlap_x(below.rect) <= 0)
                links.append((cost, len(links), line, below))
    following: dict[Line, Line] = {}
    followers: set[Line] = set()
    for _, _, line, below in sorted(links):
        if line not in following and below not in followers:
            following[line] = below
            followers.add(below)
    stacks = [[line] for line in lines if line not in followers]
    for stack in stacks:
        while stack[-1] in following:
            stack.append(following[stack[-1]])
    return stacks


def _may_follow(line: Line, below: Line) -> bool:
    shared = line.rect.overlap_x(below.rect) > 0.3 * min(line.rect.width, below.rect.width)
    # Under a picture, a paragraph's last words may end before the line above begins.
    shared = shared or (
        _drawn_next(line, below)
        and starts_lower(below.text)
        and signals.ends_sentence(below.text)
        and len(line.text) > 20 > len(below.text)
    )
    return shared and (line.style.same_size(below.style) or line.last.same_size(below.first))


def _drawn_next(line: Line, below: Line) -> bool:
    return 0 < below.order - line.order < len(line.text) + 8


def _split(stack: list[Line], typography: Typography, scanned: bool) -> Iterator[Paragraph]:
    steps = [below.baseline - line.baseline for line, below in pairwise(stack)]
    leading = typography.leading(stack[0].size)
    if (
        len(steps) > 2
        and sorted(steps)[len(steps) // 4] > leading
        and any(starts_lower(x.text) for x in stack)
    ):
        leading = sorted(steps)[len(steps) // 4]
    listed = _is_plain_list(stack)
    start, gap = 0, True
    for place, step in enumerate(steps, 1):
        above, line = stack[place - 1], stack[place]
        spaced = step > (_PARAGRAPH_SPACE + 0.1 * scanned) * leading
        if spaced and starts_lower(line.text) and not signals.ends_sentence(above.text):
            spaced = not above.last.same_size(line.first)
        indented = _is_indented(stack, start, place)
        if spaced or indented or listed or _starts_anew(stack, start, place):
            yield Paragraph(stack[start:place], gap=gap)
            start, gap = place, spaced or indented
    yield Paragraph(stack[start:], gap=gap)


def _is_plain_list(stack: list[Line]) -> bool:
    """Lines without bullets, of which none carries on or ends a sentence."""
    flush = all(abs(line.rect.left - stack[0].rect.left) < 1 for line in stack)
    return (
        len(stack) > 3
        and flush
        and not any(starts_lower(x.text) or signals.ends_sentence(x.text) or "," in x.text[-1] for x in stack)
        and not any(signals.dangles(line.text) or len(line.text) > 50 for line in stack)
    )


def _is_indented(stack: list[Line], start: int, place: int) -> bool:
    """Whether a line's left edge shows a new paragraph: a first-line indent, or the end of a hanging one."""
    above, line = stack[place - 1], stack[place]
    if not signals.ends_sentence(above.text) or starts_lower(line.text):
        return False
    shift = (line.rect.left - above.rect.left) / line.size
    if abs(line.rect.mid_x - above.rect.mid_x) < 0.1 * line.size or not 0.4 < abs(shift) < 4:
        return False
    if shift < 0:
        return place - start > 1 and stack[start].rect.left < above.rect.left - 0.3 * line.size
    after = stack[place + 1 : place + 2]
    hangs = place - start == 1 and (
        _has_marker(above) or (after and after[0].rect.left >= line.rect.left - 1)
    )
    return not hangs


def _has_marker(line: Line) -> bool:
    return any(mark.match(line.text) for mark in (signals.BULLET, signals.ITEM, signals.NUMBER))


def _starts_anew(stack: list[Line], start: int, place: int) -> bool:
    above, line = stack[place - 1], stack[place]
    ended = signals.ends_sentence(above.text)
    if line.text[0] == "•" or (_has_marker(line) and ended):
        return True
    if (
        (first := _AMOUNT.match(stack[start].text))
        and (amount := _AMOUNT.match(line.text))
        and first[1] == amount[1]
    ):
        return not signals.dangles(above.text)
    restyled = _restyled(above.last, line.first)
    if starts_lower(line.text):
        return (
            restyled and above.uniform and line.uniform and above.last.family != line.first.family and ended
        )
    if above.text[-1] in ",-‐\xad" and above.text[-2:-1] != " ":
        return False
    if restyled and (ended or all(x.uniform and x.style == above.style for x in stack[start:place])):
        titled = above.uniform and count_words(above.text) < 12 and not signals.dangles(above.text)
        recoloured = above.style.colour != line.style.colour
        if ended or (
            titled
            and line.text[0] != "("
            and (above.style.bold or recoloured or not line.uniform or _is_short(stack, start, place))
        ):
            return True
    if signals.dangles(above.text) or (line.text[0] == "(" and not (ended or _has_marker(line))):
        return False
    if signals.in_capitals(above.text) != signals.in_capitals(line.text) and place - start == 1:
        return signals.in_capitals(above.text) and _is_short(stack, start, place)
    return _is_short(stack, start, place) or (
        restyled and line.uniform and line.style.bold and _has_marker(line)
    )


def _restyled(last: Style, first: Style) -> bool:
    return (last.family, last.bold, last.colour) != (first.family, first.bold, first.colour)


def _is_short(stack: list[Line], start: int, place: int) -> bool:
    """Whether the line above ended although the next word would have fitted."""
    above, line = stack[place - 1], stack[place]
    needed = line.first_width + 0.6 * line.size
    near = stack[max(start, place - 3) : place + 3]
    if signals.ends_sentence(above.text):
        # A stack of one-line sentences has no margin to go by.
        wraps = any(not signals.ends_sentence(other.text) for other in near)
        return above.rect.right + needed < max(other.rect.right for other in near) or (
            not wraps and above.rect.width < 30 * above.size
        )
    if abs(line.rect.mid_x - above.rect.mid_x) < 1 < abs(line.rect.left - above.rect.left):
        return False
    # Beside a picture, a line is as short as the one before it.
    margin = stack[place - 2].rect.right if place - start > 1 else line.rect.right
    return above.rect.right + needed + 2 * line.size < margin
