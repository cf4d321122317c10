"""Turns the paragraphs of a web page or a word processor into the lines of running text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rulesref.importers.formats.styled.footnotes import place_notes
from rulesref.importers.formats.styled.spans import Line
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level

_PADDING = re.compile(r"\s{2,}")
_LARGER = 1.08
"""Type this much larger than the body's can be a heading."""


@dataclass(slots=True, kw_only=True)
class Paragraph:
    lines: list[Line]
    level: int = 0
    """A marked-up heading's rank."""
    is_title: bool = False
    centred: bool = False
    label: str = ""
    """Its automatic number as shown, or `-` for a bullet."""
    depth: int = 0
    plain: bool = False
    in_table: bool = False
    rows: list[list[str]] = field(default_factory=list)
    """A table's cells. Its one line is then empty, and carries the notes."""

    @property
    def text(self) -> str:
        return tidy(" ".join([self.label, *(line.text for line in self.lines)]))


def tidy(text: str) -> str:
    """People indent with no-break spaces too."""
    return signals.tidy(_PADDING.sub(" ", text.replace("\xad", "")))


def wording(paragraphs: Sequence[Paragraph]) -> str:
    """The paragraphs on one line, as for a footnote."""
    return " ".join(filter(None, (p.text or "; ".join(map(", ".join, p.rows)) for p in paragraphs)))


def to_blocks(paragraphs: Sequence[Paragraph]) -> list[Block]:
    blocks: list[Block] = []
    notes: dict[int, list[str]] = {}
    anchors: list[str] = []
    levels = _Levels(paragraphs)
    numbers = {_number(paragraph.text) for paragraph in paragraphs if not paragraph.in_table} - {""}
    for paragraph in paragraphs:
        gap, label = True, paragraph.label
        for line in _joined(paragraph) if paragraph.level else paragraph.lines:
            anchors += line.anchors
            if (text := tidy(line.text)) or paragraph.rows:
                block = Block(text=text, origin=line.origin, gap=gap, bold=tidy(line.bold))
                block.anchors, block.targets, block.depth = (
                    tuple(anchors),
                    tuple(line.targets),
                    paragraph.depth,
                )
                # A chart may repeat the numbers of the rules that explain it.
                block.plain = paragraph.plain or (paragraph.in_table and _number(text) in numbers)
                _mark(block, paragraph, label, levels.of(paragraph, line) if gap else 0)
                blocks.append(block)
                anchors, label = [], ""
            gap = not text
            if line.notes and blocks:
                notes.setdefault(len(blocks) - 1, []).extend(line.notes)
    return place_notes(blocks, notes)


def _number(text: str) -> str:
    match = signals.NUMBER.match(text) or signals.ITEM.match(text)
    return match[0].strip(" .") if match else ""


def _joined(heading: Paragraph) -> list[Line]:
    whole = Line(heading.lines[0].origin, " ".join(line.text for line in heading.lines))
    for line in heading.lines:
        whole.anchors += line.anchors
        whole.notes += line.notes
    return [whole]


def _mark(block: Block, paragraph: Paragraph, label: str, level: int) -> None:
    """Make the block a table, a heading or a list item, if it is one."""
    if paragraph.rows:
        block.kind, block.rows = "table", tuple(paragraph.rows)
        return
    if label.isalnum():
        label += "."
    if label not in ("", "-"):
        block.text = f"{label} {block.text}"
    item = None if block.plain else signals.ITEM.match(block.text)
    if level and not block.plain:
        block.kind, block.level, block.depth = "heading", level, 0
        block.text = block.text.removesuffix(":")
    elif label == "-":
        block.kind, block.prefix = "item", "-"
    elif item and (label or (item["marker"].isdecimal() and len(item["marker"]) < 3)):
        block.kind, block.marker, block.prefix = "item", item["marker"], item[0].strip()
        block.text, block.depth = block.text[item.end() :], max(block.depth, 1)
        block.bold = block.bold.removeprefix(block.prefix).strip()
    elif not block.gap and not block.text[:1].islower():
        block.wrapped = False


class _Levels:
    """Ranks the headings: those that are marked up, and those that are only set in larger type."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        filled = [(p, line) for p in paragraphs for line in p.lines if line.text.strip()]
        sizes: Counter[float] = Counter()
        for paragraph, line in filled:
            if not paragraph.level:
                sizes[line.size] += len(line.text) * (1 if signals.title_like(tidy(line.text)) else 10)
        self.body = max(sizes, key=lambda size: sizes[size], default=0)
        self.marked = {p.level: line.size for p, line in reversed(filled) if p.level and not p.is_title}
        self.sizes = sorted({line.size for p, line in filled if self._is_larger(p, line)}, reverse=True)
        self.title = None
        if filled:
            first, line = filled[0]
            looks_it = first.centred and self._is_larger(first, line) and not _number(first.text)
            outranks = self._is_larger(first, line) and self.marked and line.size > max(self.marked.values())
            self.title = first if first.is_title or looks_it or outranks else None

    def of(self, paragraph: Paragraph, line: Line) -> int:
        if paragraph is self.title and (paragraph.level or self._is_larger(paragraph, line)):
            return 1
        if paragraph.level:
            level = paragraph.level
        elif not self._is_larger(paragraph, line):
            return 0
        elif self.marked:
            smaller = [level for level, size in self.marked.items() if size <= line.size]
            level = min(smaller, default=max(self.marked) + 1)
        else:
            level = self.sizes.index(line.size) + 1
        return min(level + (self.title is not None), Level.LOWEST_MARKED)

    def _is_larger(self, paragraph: Paragraph, line: Line) -> bool:
        if paragraph.level or paragraph.plain or paragraph.label == "-" or line.size < _LARGER * self.body:
            return False
        text = tidy(line.text).removesuffix(":")
        text = text[len(_number(text)) :].lstrip(". ")
        return signals.title_like(text.removesuffix("?")) and not signals.ASIDE.match(text)
