"""Reads Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from rulesref.importers.draft import Reading
from rulesref.importers.limits import MAX_COLUMNS, MAX_NESTING, MAX_PARAGRAPH
from rulesref.importers.prose import read_lines, signals
from rulesref.importers.prose.blocks import Block
from rulesref.packs.errors import PackError

_FRONT_MATTER = re.compile(r"\s*+--- *\n((?:[\w-]++:.*+\n|(?:[ \t]++|- )\S.*+\n){1,50})(?:---|\.\.\.) *\n")
_TAGS = (
    "a|b|i|u|p|em|strong|br|hr|div|span|img|sup|sub|small|center|font|kbd|code|pre|details|summary|ul|ol|li"
)
_TAGS += "|h[1-6]|table|thead|tbody|tr|td|th|dl|dt|dd|figure|figcaption|blockquote|section|mark|ins|picture"
_TAG = re.compile(rf"<(/?)({_TAGS})(?=[\s/>])[^<>]*+>", re.IGNORECASE)
_ANCHOR = re.compile(r"\b(?:name|id)=[\"']([^\"']{1,200})")
_HEADING_ID = re.compile(r" \{#([\w-]+)\}$")
_UNCLOSED = re.compile(rf"(?:(?<!\\)\[[^\[\]]*+){{{MAX_NESTING + 1}}}")
_DIRECTIVE = re.compile(r"!(\w+): |\[!(\w+)\]\s*")
_LAYOUTS = ("Center", "Centre", "Left", "Right")

# Past its own nesting limit the parser drops text silently, so ours must come first.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING + 10}).enable("table")


def read_markdown(text: str, reading: Reading) -> None:
    if front := _FRONT_MATTER.match(text):
        if title := re.search(r"^title: *(.+)", front[1], re.MULTILINE):
            reading.title = title[1].strip("\"' ")
        reading.note(f"{reading.filename}:1", "Left out the front matter.")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    _check_paragraphs(text, reading.filename)
    reader = _Reader(reading.filename)
    reader.read(text, 0)
    if reader.images:
        count = len(reader.images)
        reading.note(reader.images[0], f"Left out {count} image{'s' * (count > 1)}, starting here.")
    read_lines(reader.lines, reading, marked_up=True)


def plain_text(markdown: str) -> str:
    """A short text without its emphasis and link markup."""
    if len(markdown) > MAX_PARAGRAPH or _UNCLOSED.search(markdown) or not re.search(r"[*_`\[\\]", markdown):
        return markdown
    return "\n".join(
        "".join(line.pieces) for line in _inline(_PARSER.parseInline(markdown)[0].children or [])
    )


def _check_paragraphs(text: str, name: str) -> None:
    """The parser is slow on these two shapes, which no rulebook has."""
    if brackets := _UNCLOSED.search(text):
        number = text.count("\n", 0, brackets.start()) + 1
        raise PackError(f"{name}:{number}: Brackets are nested more than {MAX_NESTING} deep.")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_PARAGRAPH:
            raise PackError(f"{name}:{number}: The line is over the limit of {MAX_PARAGRAPH:,} characters.")


@dataclass(slots=True)
class _Line:
    """A line of a paragraph without its markup."""

    pieces: list[str] = field(default_factory=list)
    bold: list[str] = field(default_factory=list)
    bold_done: bool = False
    anchors: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    images: list[str] = field(default_factory=list)


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: list[Block] = []
        self.images: list[str] = []
        self.counts: list[int] = []
        """The latest item's number in each open list."""
        self.item: Block | None = None
        """A list item that waits for its first line."""
        self.anchors: list[str] = []

    def read(self, text: str, first_line: int, *, from_html: bool = False) -> None:
        tokens, source = iter(_PARSER.parse(text)), text.split("\n")
        for token in tokens:
            line = first_line + (token.map[0] + 1 if token.map and not from_html else 0)
            origin = f"{self.name}:{line}"
            if token.level > 2 * MAX_NESTING:
                raise PackError(f"{origin}: Lists and quotes are nested more than {MAX_NESTING} deep.")
            match token.type:
                case "heading_open":
                    self._heading(next(tokens), int(token.tag[1]), origin)
                case "bullet_list_open" | "ordered_list_open":
                    self._add_waiting_item()
                    self.counts.append(-1)
                case "bullet_list_close" | "ordered_list_close":
                    self.counts.pop()
                case "list_item_open":
                    self._item(token, origin)
                case "list_item_close":
                    self._add_waiting_item()
                case "inline":
                    self._paragraph(token, line)
                case "table_open":
                    self._add(
                        Block(
                            text="",
                            origin=origin,
                            kind="table",
                            gap=True,
                            rows=tuple(self._rows(tokens, source, origin)),
                        )
                    )
                case "fence" | "code_block":
                    self._code(token.content, line)
                case "html_block" if not from_html:
                    self.anchors += _ANCHOR.findall(token.content)
                    self.read(_html_as_markdown(token.content), line, from_html=True)
                case "html_block":
                    self._code(token.content, line)

    def _add(self, block: Block) -> None:
        block.depth = len(self.counts)
        block.anchors, self.anchors = (*block.anchors, *self.anchors), []
        if self.item and block.kind == "paragraph":
            block.kind, block.prefix, block.marker = "item", self.item.prefix, self.item.marker
            self.item = None
        self._add_waiting_item()
        self.lines.append(block)

    def _add_waiting_item(self) -> None:
        if self.item and self.item.marker:
            self.lines.append(self.item)
        self.item = None

    def _item(self, token: Token, origin: str) -> None:
        """A number counts as written, but never backwards: many lists write `1.` on every item."""
        self.item = Block(text="", origin=origin, kind="item", prefix="-", depth=len(self.counts), gap=True)
        if token.info:
            counted_on = int(token.info) <= self.counts[-1]
            self.counts[-1] = self.counts[-1] + 1 if counted_on else int(token.info)
            self.item.marker = str(self.counts[-1]) if counted_on else token.info
            self.item.prefix = self.item.marker + token.markup

    def _heading(self, inline: Token, level: int, origin: str) -> None:
        lines = _inline(inline.children or [])
        text = signals.tidy(" ".join("".join(line.pieces or line.images) for line in lines))
        anchors = [anchor for line in lines for anchor in line.anchors] + _HEADING_ID.findall(text)
        text = _HEADING_ID.sub("", text)
        anchors.append(re.sub(r"[^\w\- ]", "", inline.content.lower()).replace(" ", "-"))
        self._add(
            Block(text=text, origin=origin, kind="heading", level=level, gap=True, anchors=tuple(anchors))
        )

    def _paragraph(self, inline: Token, first_line: int) -> None:
        gap = True
        for number, line in enumerate(_inline(inline.children or []), first_line):
            origin = f"{self.name}:{number}"
            self.images += [origin] * len(line.images)
            self.anchors += line.anchors
            text = "".join(line.pieces).strip()
            if directive := _DIRECTIVE.match(text):
                label, rest = (directive[1] or directive[2]).capitalize(), text[directive.end() :]
                text = (
                    f"{label}: {rest}" if signals.ASIDE.match(label) else rest if label in _LAYOUTS else text
                )
            if text:
                bold = signals.tidy("".join(line.bold))
                self._add(Block(text=text, origin=origin, gap=gap, bold=bold, targets=tuple(line.targets)))
                gap = False

    def _code(self, content: str, first_line: int) -> None:
        """Indented rules read as code in Markdown, so code with rule numbers is taken as text."""
        lines = [line.strip() for line in content.split("\n")]
        kind = "paragraph" if any(signals.NUMBER.match(line) for line in lines) else "verbatim"
        for index, text in enumerate(lines):
            if text:
                block = Block(text=text, origin=f"{self.name}:{first_line + index}", gap=not lines[index - 1])
                block.kind = "paragraph" if kind == "paragraph" else "verbatim"
                self._add(block)

    def _rows(self, tokens: Iterator[Token], source: list[str], origin: str) -> Iterator[list[str]]:
        row: list[str] = []
        written = ""
        while (token := next(tokens)).type != "table_close":
            if token.type == "inline":
                texts = (
                    signals.tidy("".join(line.pieces or line.images))
                    for line in _inline(token.children or [])
                )
                row.append(" – ".join(filter(None, texts)))
            elif token.type == "tr_open" and token.map:
                written = source[token.map[0]].strip().lstrip("> ").removeprefix("|")
            elif token.type == "tr_close":
                # Markdown drops the cells that have no header; keep them in the last one.
                extra = (plain_text(cell.strip()) for cell in escapedSplit(written)[len(row) :])
                row[-1] = " | ".join(filter(None, [row[-1], *extra]))
                if len(row) > MAX_COLUMNS:
                    raise PackError(f"{origin}: The table is over the limit of {MAX_COLUMNS} columns.")
                yield row
                row = []


def _inline(tokens: Sequence[Token]) -> list[_Line]:
    lines = [_Line()]
    bold = False
    for token in tokens:
        line = lines[-1]
        tag = _TAG.fullmatch(token.content) if token.type == "html_inline" else None
        name = tag[2].lower() if tag else token.tag
        if token.type in ("softbreak", "hardbreak") or name == "br":
            lines.append(_Line())
        elif name in ("strong", "b"):
            bold = not (tag[1] if tag else token.nesting < 0)
        elif name == "img":
            line.images.append("" if tag else token.content)
        elif tag:
            line.anchors += _ANCHOR.findall(token.content)
        elif token.type == "link_open" and str(token.attrs["href"]).startswith("#"):
            line.targets.append(unquote(str(token.attrs["href"]))[1:])
        elif token.content and not token.content.startswith("<!--"):
            line.pieces.append(token.content)
            if not line.bold_done and (bold or (line.bold and token.content.isspace())):
                line.bold.append(token.content)
            else:
                line.bold_done = bool(line.bold)
    return lines


def _html_as_markdown(html: str) -> str:
    """Enough of HTML to keep its text, headings, lists and tables."""
    cells = rows = 0

    def convert(tag: re.Match[str]) -> str:
        nonlocal cells, rows
        closing, name = tag[1], tag[2].lower()
        if name == "table":
            cells = rows = 0
        elif name in ("td", "th"):
            cells += not closing
            return "" if closing else "|"
        elif name == "tr":
            rows += bool(closing)
            return ("|\n" + ("|-" * cells + "|\n") * (rows == 1)) if closing else ""
        elif re.fullmatch(r"h[1-6]", name) and not closing:
            return f"\n\n{'#' * int(name[1])} "
        if name in ("b", "strong", "li"):
            return "**" if name != "li" else "" if closing else "\n- "
        return (
            "\n\n" if re.fullmatch(r"h[1-6]|p|div|table|ul|ol|summary|dt|dd", name) else " " * (name == "br")
        )

    uncommented = "".join(piece.rpartition("-->")[2] for piece in html.split("<!--"))
    text = _TAG.sub(convert, " ".join(uncommented.split()) if "<t" in html.lower() else uncommented)
    return "\n".join(line.strip() for line in text.split("\n"))
