"""Walks a page's elements and gathers its paragraphs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulesref.importers.formats.html.css import Counters, StyleSheets
from rulesref.importers.formats.html.looks import (
    Attributes,
    Style,
    font_icon,
    image_span,
    inline_style,
    look_of,
)
from rulesref.importers.formats.html.notes import find_notes, fragment
from rulesref.importers.formats.html.parsing import HEADINGS, LINE, line_of, parse, text_of, too_deep
from rulesref.importers.formats.styled.counters import spell_count
from rulesref.importers.formats.styled.paragraphs import Paragraph, wording
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import Look, Span, spell_lines, without_ornaments
from rulesref.importers.formats.styled.tables import Cell, TableReader
from rulesref.importers.limits import MAX_ELEMENT_DEPTH, MAX_NESTING
from rulesref.importers.prose import signals
from rulesref.packs.errors import PackError

NOT_TEXT = ["script", "noscript", "template", "select", "textarea", "input", "rp", "annotation", "xml"]

_BLOCK = re.compile(
    r"address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|"
    r"footer|form|h[1-6r]|header|hgroup|legend|li|main|menu|nav|[ou]l|p|pre|section|summary|table|t[dhr]"
)
_EMBEDDED = ("iframe", "frame", "object", "embed", "video", "audio", "canvas")
_FOLDED = re.compile(r"collaps|accordion|tab-?(?:pane|content)|answer|faq|spoiler|panel|toggle|read-?more")
_LIST_TYPES = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}
_COUNTED = re.compile(r"decimal(?:-leading-zero)?|(?:lower|upper)-\w+")
_GOOGLE_LEVEL = re.compile(r"lst-kix_\w+-(\d)")
_WRAPPED_RANGE = re.compile(r"(?<=\d[–-])\n\s*(?=\d)")
_SPACE = re.compile(r"[ \t\n\f]+")
_WORD_BULLET = re.compile(r"o(?=\xa0{2})")


@dataclass(slots=True)
class _List:
    count: int
    step: int
    style: str


@dataclass(frozen=True, slots=True)
class _Context:
    """What an element inherits."""

    look: Look = field(default_factory=Look)
    nesting: int = 0
    level: int = 0
    depth: int = 0
    items: _List | None = None
    is_title: bool = False
    centred: bool = False
    caption: bool = False
    term: bool = False
    in_cell: bool = False
    preformatted: bool = False


def read_fragment(html: str, name: str, line: int, report: Report, look: Look) -> list[Paragraph]:
    """The paragraphs of HTML that stands within another format, from that line on."""
    page = parse(html, name, line)
    page.strip_tags(NOT_TEXT)
    return ElementReader(page, name, report, line=line).read(page.body, look) if page.body else []


class ElementReader:
    def __init__(
        self, page: LexborHTMLParser, name: str, report: Report, linked: Iterable[str] = (), line: int = 1
    ) -> None:
        self.name = name
        self.report = report
        self.styles = StyleSheets(page, linked, name, report)
        self.skipped: set[int] = set()
        self.counters = Counters()
        self.tables = TableReader()
        self.controlled = {
            target.lstrip("#")
            for name in ("aria-controls", "data-target", "data-bs-target")
            for node in page.css(f"[{name}]")
            for target in (node.attributes[name] or "").split()
        }
        self.notes: dict[int, LexborNode] = {}
        self.note_texts: dict[int, str] = {}
        self.paragraphs: list[Paragraph] = []
        self.spans: list[Span] = []
        self.label = ""
        """The number or bullet that waits for its item's first paragraph."""
        self.origin = f"{name}:{line}"

    def read(self, root: LexborNode, look: Look) -> list[Paragraph]:
        """Raise PackError if elements, lists or tables exceed their limits."""
        self.notes, returns = find_notes(root)
        self.skipped |= returns
        for key, note in {note.mem_id: note for note in self.notes.values()}.items():
            self.note_texts[key] = wording(self._inside(note, _Context(in_cell=True)))
            self.skipped.add(key)
        self._element(root, _Context(look))
        self._end_paragraph(_Context())
        return self.paragraphs

    def _inside(self, node: LexborNode, context: _Context) -> list[Paragraph]:
        outer, self.paragraphs = self.paragraphs, []
        self._children(node, context)
        self._end_paragraph(context)
        inner, self.paragraphs = self.paragraphs, outer
        return inner

    def _children(self, node: LexborNode, context: _Context) -> None:
        for child in node.iter(include_text=True):
            if child.is_text_node:
                self._text(child.text_content or "", context)
            elif child.is_element_node and child.mem_id not in self.skipped and child.tag != "style":
                self._element(child, context)
        self.counters.leave(context.nesting)

    def _text(self, text: str, context: _Context) -> None:
        if not context.preformatted:
            text = _SPACE.sub(" ", _WRAPPED_RANGE.sub("", text))
        for index, line in enumerate(text.split("\n")):
            self.spans += [Span("", kind="break")] * bool(index) + [Span(line, context.look)]

    def _element(self, node: LexborNode, outer: _Context) -> None:
        tag, attributes = node.tag or "", node.attributes
        style, context = self._context(node, outer)
        is_block = bool(_BLOCK.fullmatch(tag)) and not style.get("display", "").startswith("inline")
        is_block = is_block or (style.get("display") in ("block", "list-item") and tag not in ("img", "a"))
        if context.look.removed and is_block and tag not in ("td", "th"):
            self._leave_out(node, style, context, outer)
            return
        invisible = style.get("opacity") == "0" or style.get("font-size") in ("0", "0px", "0pt")
        if invisible and (own := node.text(deep=False).strip()):
            self.report.add(f"{self.name}:{line_of(node)}", "Kept text that may be invisible", own)
        if is_block:
            self._end_paragraph(outer)
            self.origin = f"{self.name}:{attributes[LINE]}" if LINE in attributes else self.origin
        self.spans += [Span(name, kind="anchor") for name in (node.id, attributes.get("name")) if name]
        self._number(node, style, context)
        if tag == "table":
            self._table(node, context)
        elif not self._inline(node, attributes, style, context):
            self._children(node, context)
        if is_block:
            self._end_paragraph(context)
            self.label = "" if tag == "li" else self.label

    def _leave_out(self, node: LexborNode, style: Style, context: _Context, outer: _Context) -> None:
        if text := text_of(node):
            origin = f"{self.name}:{node.attributes[LINE]}" if LINE in node.attributes else self.origin
            self.report.add(origin, f"Left out {context.look.removed}", text)
        # A struck-out item keeps its number; one that is not displayed has none.
        if style.get("display") != "none" and "hidden" not in node.attributes:
            self._end_paragraph(outer)
            self._number(node, style, context)
            self.label = ""

    def _context(self, node: LexborNode, outer: _Context) -> tuple[Style, _Context]:
        tag, attributes = node.tag or "", node.attributes
        if outer.nesting > MAX_ELEMENT_DEPTH:
            raise too_deep(self.origin)
        style = {**self.styles.own.get(node.mem_id, {}), **inline_style(attributes.get("style") or "")}
        classes = (attributes.get("class") or "").lower()
        folded = (
            tag == "body"
            or node.id in self.controlled
            or attributes.get("role") == "tabpanel"
            or attributes.get("hidden") == "until-found"
            or (tag in ("div", "dd", "section", "p") and bool(_FOLDED.search(classes)))
        )
        level = int(tag[1]) if tag in HEADINGS else outer.level
        if attributes.get("role") == "heading":
            level = _integer(attributes.get("aria-level"), 2)
        is_title = tag == "p" and bool({"title", "msotitle"} & {*classes.split()}) and not self.paragraphs
        is_title = is_title and not outer.in_cell
        align = style.get("text-align") or attributes.get("align") or ("center" if tag == "center" else "")
        context = _Context(
            look=look_of(tag, attributes, style, outer.look, folded=folded),
            nesting=outer.nesting + 1,
            level=1 if is_title else level,
            depth=outer.depth,
            items=outer.items,
            is_title=is_title or outer.is_title,
            centred=align.lower() == "center" if align else outer.centred,
            caption=outer.caption or tag in ("figcaption", "caption"),
            term=outer.term or tag in ("dt", "summary", "button"),
            in_cell=outer.in_cell or tag in ("td", "th"),
            preformatted=outer.preformatted or tag == "pre" or style.get("white-space", "").startswith("pre"),
        )
        return style, self._list(node, style, context) if tag in ("ul", "ol", "menu") else context

    def _list(self, node: LexborNode, style: Style, context: _Context) -> _Context:
        attributes = node.attributes
        flat = _GOOGLE_LEVEL.search(attributes.get("class") or "")
        if (depth := int(flat[1]) + 1 if flat else context.depth + 1) > MAX_NESTING:
            raise PackError(f"{self.origin}: Lists are nested more than {MAX_NESTING} deep.")
        kind = _LIST_TYPES.get(attributes.get("type") or "", "decimal") if node.tag == "ol" else ""
        step = -1 if "reversed" in attributes else 1
        first = _integer(attributes.get("start"), sum(c.tag == "li" for c in node.iter()) if step < 0 else 1)
        return replace(context, depth=depth, items=_List(first - step, step, _list_style(style, kind)))

    def _number(self, node: LexborNode, style: Style, context: _Context) -> None:
        """Take the label that a list or a CSS counter gives the element."""
        if node.tag == "li":
            items = context.items or _List(0, 1, "")
            items.count = _integer(node.attributes.get("value"), items.count + items.step)
            kind = _list_style(style, items.style)
            self.label = f"{spell_count(items.count, kind)}." if kind else "-"
        self.counters.count(style, context.nesting)
        if before := self.styles.before.get(node.mem_id):
            self.counters.count(before, context.nesting)
            content = before.get("content", "")
            if "counter" in content and not context.in_cell:
                self.label = self.counters.spell(content).strip()
            elif any(map(str.isalnum, text := self.counters.spell(content))):
                self.spans.append(Span(f"{text} ", context.look))

    def _inline(self, node: LexborNode, attributes: Attributes, style: Style, context: _Context) -> bool:
        """Read an element that stands for something other than its own text. Return whether it is one."""
        tag, look = node.tag, context.look
        if tag == "br":
            self.spans.append(Span("", kind="break"))
        elif tag == "img":
            self.spans.append(image_span(attributes, style, look))
        elif tag == "svg":
            title = node.css_first("title")
            self.spans.append(image_span({"title": title.text() if title else "", **attributes}, style, look))
        elif tag == "math":
            self.spans.append(Span(attributes.get("alttext") or node.text(separator=" ", strip=True), look))
            self.report.add(self.origin, "Check a formula, which lost its layout", self.spans[-1].text)
        elif tag in _EMBEDDED:
            self.report.add(self.origin, "Left out an embedded page or video", attributes.get("src") or "")
        elif note := self.notes.get(node.mem_id):
            is_comment = fragment(node).startswith("cmnt")
            look = look._replace(removed="a comment") if is_comment else look
            self.spans.append(Span(self.note_texts.get(note.mem_id, ""), look, "note"))
        elif tag == "a" and fragment(node):
            self.spans.append(Span(fragment(node), look, "link"))
            return text_of(node) in ("¶", "#", "§", "🔗", "") and not node.css_first("img")
        elif tag == "button":
            in_sentence = any(span.kind == "text" and span.text.strip() for span in self.spans[-5:])
            unfolds = context.level or "aria-expanded" in attributes or text_of(node).endswith("?")
            return not (in_sentence or unfolds)
        elif (name := font_icon(attributes)) is not None and len(text_of(node)) < 2:
            if text_of(node).isdigit():
                return False
            # Beside a heading or a question, it is an ornament or an arrow to unfold it.
            self.spans += [] if context.level or context.term else [Span(name, look, "icon")]
        else:
            return False
        return True

    def _table(self, table: LexborNode, context: _Context) -> None:
        origin, self.label = self.origin, ""
        rows: list[list[Cell]] = []
        for part in table.iter():
            if part.tag == "caption":
                self._element(part, context)
            elif part.tag in ("thead", "tbody", "tfoot"):
                group = self._context(part, context)[1]
                rows += [self._row(row, group, part.tag == "thead") for row in part.iter() if row.tag == "tr"]
        self.paragraphs += self.tables.read(rows, origin)

    def _row(self, row: LexborNode, group: _Context, is_header: bool) -> list[Cell]:
        outer = self._context(row, group)[1]
        self.origin = f"{self.name}:{row.attributes[LINE]}" if LINE in row.attributes else self.origin
        if outer.look.removed:
            self.report.add(self.origin, f"Left out {outer.look.removed}", row.text(separator=" "))
            return []
        cells = []
        for cell in (cell for cell in row.iter() if cell.tag in ("td", "th")):
            inner = [] if cell.mem_id in self.skipped else self._inside(cell, self._context(cell, outer)[1])
            columns, rows = (max(1, _integer(cell.attributes.get(n), 1)) for n in ("colspan", "rowspan"))
            cells.append(Cell(inner, columns, rows, is_header or cell.tag == "th"))
        return cells

    def _end_paragraph(self, context: _Context) -> None:
        spans = self.spans
        if all(
            span.kind in ("text", "break", "anchor") and (span.kind == "anchor" or not span.text.strip())
            for span in spans
        ):
            self.spans = [span for span in spans if span.kind == "anchor"][-10:]
            return
        self.spans = []
        origin = self.origin
        spans = without_ornaments(spans) if context.level else spans
        named = any(span.kind == "icon" and span.text for span in spans)
        lone_icons = named and (context.in_cell or bool(context.level or self.label))
        lines = spell_lines(spans, lambda _: origin, self.report, lone_icons=lone_icons)
        lines[0].text = _WORD_BULLET.sub("•", lines[0].text[:4]) + lines[0].text[4:]
        paragraph = Paragraph(lines=lines, level=context.level, depth=context.depth, plain=context.caption)
        paragraph.is_title, paragraph.centred = context.is_title, context.centred
        if text := paragraph.text:
            paragraph.label, self.label = self.label, ""
        if context.term and text.endswith("?") and not signals.QUESTION.match(text):
            # As a heading, it keeps all the paragraphs of its answer.
            lines[0].text, paragraph.level = f"Q: {lines[0].text}", paragraph.level or len(HEADINGS)
        self.paragraphs.append(paragraph)


def _list_style(style: Style, inherited: str) -> str:
    """How items are counted; nothing for bullets, or where the page shows no number."""
    written = style.get("list-style-type") or style.get("list-style", "")
    if counted := _COUNTED.search(written):
        return counted[0]
    return "" if re.search("none|disc|circle|square", written) else inherited


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default
