"""Reads Markdown."""

import re
from collections.abc import Iterator, Sequence

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from rulesref.importers.draft import Reading
from rulesref.importers.formats.html.elements import read_fragment
from rulesref.importers.formats.inline_markup import (
    STRUCTURE,
    UNCLOSED_BRACKETS,
    InlineReader,
    markdown_parser,
    plain_field,
)
from rulesref.importers.formats.styled.footnotes import place_notes
from rulesref.importers.formats.styled.paragraphs import to_blocks
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import Line, spell_lines, without_ornaments
from rulesref.importers.limits import MAX_COLUMNS, MAX_NESTING, MAX_PARAGRAPH
from rulesref.importers.prose import read_lines, signals
from rulesref.importers.prose.blocks import Block
from rulesref.packs.errors import PackError

_FRONT_MATTER = re.compile(r"\s*+--- *\n((?:[\w-]++:.*+\n|(?:[ \t]++|- )\S.*+\n){1,50})(?:---|\.\.\.) *\n")
_HEADING_ID = re.compile(r" \{#([\w-]+)\}$")
_DIRECTIVE = re.compile(r"!(\w+): |\[!(\w+)\]\s*")
_LAYOUTS = ("Center", "Centre", "Left", "Right")
_ICON_MEANING = re.compile(r"^(?= {0,3}\[[^\[\]^\n]{1,80}\]: +[\w+-]++[.!]?(?: \(.*\))?$)( *)", re.MULTILINE)
"""As `[scrap]: Discard.`, which Markdown would drop as the definition of a link."""
_HTML_TABLE = re.compile(r"^<table\b.*?(?:</table>|\Z)", re.IGNORECASE | re.DOTALL | re.MULTILINE)
_SINGLE_TILDES = re.compile(r"(?<![\w~])~[^\s~](?:[^~]{0,200}[^\s~])?~(?![\w~])")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)

_PARSER, _WITHIN_HTML = (
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    for parser in (markdown_parser(), markdown_parser().disable(["html_block", "code"]))
)


def read_markdown(text: str, reading: Reading) -> None:
    if front := _FRONT_MATTER.match(text):
        if title := re.search(r"^title: *(.+)", front[1], re.MULTILINE):
            reading.title = title[1].strip("\"' ")
        reading.note(f"{reading.filename}:1", "Left out the front matter.")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    _check_paragraphs(text, reading.filename)
    text = _ICON_MEANING.sub(r"\1\\", text)
    # A blank line would end the block of HTML in the middle of its table.
    text = _HTML_TABLE.sub(
        lambda table: (
            re.sub(r"\n[ \t]*(?=\n)", "\n<!-- -->", table[0]) if table[0].endswith(">") else table[0]
        ),
        text,
    )
    reader = _Reader(reading.filename, text)
    reader.read(text, 0)
    reader.report.write(reading)
    read_lines(place_notes(reader.lines, reader.notes), reading, marked_up=True)


def _check_paragraphs(text: str, name: str) -> None:
    """The parser is slow on these two shapes, which no rulebook has."""
    if brackets := UNCLOSED_BRACKETS.search(text):
        number = text.count("\n", 0, brackets.start()) + 1
        raise PackError(f"{name}:{number}: Brackets are nested more than {MAX_NESTING} deep.")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_PARAGRAPH:
            raise PackError(f"{name}:{number}: The line is over the limit of {MAX_PARAGRAPH:,} characters.")


class _Reader:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.report = Report()
        self.inline = InlineReader(source)
        self.lines: list[Block] = []
        self.notes: dict[int, list[str]] = {}
        """The footnotes that each line cites, by its index."""
        self.counts: list[int] = []
        """The latest item's number in each open list."""
        self.item: Block | None = None
        """A list item that waits for its first line."""
        self.anchors: list[str] = []

    def read(self, text: str, first_line: int, *, from_html: bool = False) -> None:
        parsed = (_WITHIN_HTML if from_html else _PARSER).parse(text)
        tokens, source = self._without_notes(parsed, first_line), text.split("\n")
        for token in tokens:
            line = first_line + (token.map[0] + 1 if token.map else 0)
            open_tags = len(self.inline.open)
            origin = f"{self.name}:{line}"
            if token.level > 2 * MAX_NESTING:
                raise PackError(f"{origin}: Lists and quotes are nested more than {MAX_NESTING} deep.")
            match token.type:
                case "heading_open":
                    self._heading(next(tokens), int(token.tag[1]), line)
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
                    rows = tuple(self._rows(tokens, source, first_line))
                    self._add(Block(text="", origin=origin, kind="table", gap=True, rows=rows))
                case "fence" | "code_block":
                    self._code(token.content, line)
                case "html_block" if STRUCTURE.search(token.content):
                    paragraphs = read_fragment(token.content, self.name, line, self.report, self.inline.look)
                    for block in to_blocks(paragraphs):
                        self._add(block, block.depth)
                case "html_block":
                    uncommented = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), token.content)
                    self.read(uncommented, line - 1, from_html=True)
            # A tag on a line of its own, such as <del>, holds the blocks after it.
            if token.type != "html_block" and not from_html:
                del self.inline.open[open_tags:]

    def _without_notes(self, tokens: Sequence[Token], first_line: int) -> Iterator[Token]:
        """Hand the footnotes to the inline reader. One that nothing cites stays where it stands."""
        cited = {c.meta["label"] for t in tokens for c in t.children or () if c.type == "footnote_ref"}
        kept, label = [], None
        for token in tokens:
            if token.type == "footnote_reference_open":
                label = token.meta["label"] if token.meta["label"] in cited else None
                if label is None:
                    origin = f"{self.name}:{first_line + (token.map or [0])[0] + 1}"
                    self.report.add(
                        origin,
                        "Nothing cites this footnote, so it stays where it stands",
                        token.meta["label"],
                    )
            elif token.type == "footnote_reference_close":
                label = None
            elif label is None:
                kept.append(token)
            elif token.content:
                lines = self._lines(token, first_line + (token.map or [0])[0] + 1, lone_icons=True)
                texts = [line.text for line in lines] if token.children else [token.content]
                self.inline.notes[label] = signals.tidy(" ".join([self.inline.notes.get(label, ""), *texts]))
        return iter(kept)

    def _lines(self, inline: Token, first_line: int, *, lone_icons: bool = False) -> list[Line]:
        spans = self.inline.spans(inline.children or [])
        last = first_line + inline.content.count("\n")
        return spell_lines(
            spans,
            lambda index: f"{self.name}:{min(first_line + index, last)}",
            self.report,
            lone_icons=lone_icons,
        )

    def _cite(self, line: Line, index: int) -> None:
        if line.notes:
            self.notes.setdefault(max(index, 0), []).extend(line.notes)

    def _add(self, block: Block, depth: int = 0) -> None:
        block.depth = len(self.counts) + depth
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

    def _heading(self, inline: Token, level: int, first_line: int) -> None:
        origin = f"{self.name}:{first_line}"
        pictures = [child for child in inline.children or () if child.type == "image"]
        only_picture = bool(pictures) and len(inline.children or ()) == 1
        spans = without_ornaments(self.inline.spans(inline.children or []))
        lines = spell_lines(spans, lambda _: origin, self.report)
        text = pictures[0].content if only_picture else signals.tidy(" ".join(line.text for line in lines))
        anchors = [anchor for line in lines for anchor in line.anchors] + _HEADING_ID.findall(text)
        text = _HEADING_ID.sub("", text)
        anchors.append(re.sub(r"[^\w\- ]", "", inline.content.lower()).replace(" ", "-"))
        self._add(
            Block(text=text, origin=origin, kind="heading", level=level, gap=True, anchors=tuple(anchors))
        )
        for line in lines:
            self._cite(line, len(self.lines) - 1)

    def _paragraph(self, inline: Token, first_line: int) -> None:
        gap = True
        for line in self._lines(inline, first_line):
            self.anchors += line.anchors
            text = line.text.strip()
            if tildes := _SINGLE_TILDES.search(text):
                self.report.add(line.origin, "Kept text that some viewers strike out", tildes[0])
            if directive := _DIRECTIVE.match(text):
                label, rest = (directive[1] or directive[2]).capitalize(), text[directive.end() :]
                text = (
                    f"{label}: {rest}" if signals.ASIDE.match(label) else rest if label in _LAYOUTS else text
                )
            if text:
                bold, targets = signals.tidy(line.bold), tuple(line.targets)
                self._add(Block(text=text, origin=line.origin, gap=gap, bold=bold, targets=targets))
                gap = False
            self._cite(line, len(self.lines) - 1)

    def _code(self, content: str, first_line: int) -> None:
        """Indented rules read as code in Markdown, so code with rule numbers is taken as text."""
        lines = [line.strip() for line in content.split("\n")]
        kind = "paragraph" if any(signals.NUMBER.match(line) for line in lines) else "verbatim"
        for index, text in enumerate(lines):
            if text:
                block = Block(text=text, origin=f"{self.name}:{first_line + index}", gap=not lines[index - 1])
                block.kind = "paragraph" if kind == "paragraph" else "verbatim"
                self._add(block)

    def _rows(self, tokens: Iterator[Token], source: list[str], first_line: int) -> Iterator[list[str]]:
        row: list[str] = []
        written, number = "", first_line
        while (token := next(tokens)).type != "table_close":
            origin = f"{self.name}:{number}"
            if token.type == "inline":
                open_tags = len(self.inline.open)
                lines = self._lines(token, number, lone_icons=True)
                del self.inline.open[open_tags:]
                row.append(" – ".join(filter(None, (signals.tidy(line.text) for line in lines))))
                for line in lines:
                    self._cite(line, len(self.lines))
            elif token.type == "tr_open" and token.map:
                written = source[token.map[0]].strip().lstrip("> ").removeprefix("|")
                number = first_line + token.map[0] + 1
            elif token.type == "tr_close":
                # Markdown drops the cells that have no header; keep them in the last one.
                cells = escapedSplit(written)[len(row) :]
                extra = (plain_field(cell.strip(), origin, self.report, markdown=True).text for cell in cells)
                row[-1] = " | ".join(filter(None, [row[-1], *extra]))
                if len(row) > MAX_COLUMNS:
                    raise PackError(f"{origin}: The table is over the limit of {MAX_COLUMNS} columns.")
                yield row
                row = []
