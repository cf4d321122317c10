"""Reads the Markdown and HTML within a text: a paragraph, a cell or a field of a tree."""

import html
import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulesref.importers.formats.html.elements import read_fragment
from rulesref.importers.formats.html.looks import font_icon, image_span, inline_style, look_of
from rulesref.importers.formats.styled.paragraphs import Paragraph, tidy
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import STRUCK, Line, Look, Span, icon_name, spell_lines
from rulesref.importers.limits import MAX_NESTING, MAX_PARAGRAPH
from rulesref.importers.point_tables import table_text

UNCLOSED_BRACKETS = re.compile(rf"(?:(?<!\\)\[[^\[\]]*+){{{MAX_NESTING + 1}}}")
STRUCTURE = re.compile(r"</(?:table|ul|ol|dl|h[1-6]|p|svg)>|<(?:li|p)>", re.IGNORECASE)
"""HTML that needs a browser's parser."""

_BREAKING = (
    "br|hr|p|div|center|details|summary|ul|ol|li|h[1-6]|table|tr|d[ldt]|figure|figcaption|blockquote|section"
)
_NAMES = (
    f"{_BREAKING}|a|abbr|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|nobr|picture|pre|q|s|script|small|"
    "source|span|strike|strong|style|sub|sup|tbody|td|th|thead|tt|u|var|wbr"
)
_ATTRIBUTE = re.compile(r"""([\w:-]++)\s*=\s*("[^"]*"|'[^']*'|[^\s"'<>]++)|(hidden|open|markdown)""")
_TAG = re.compile(rf"<(/?)({_NAMES})((?:\s+(?:{_ATTRIBUTE.pattern}))*+)\s*/?>", re.IGNORECASE)
_NEEDS_NO_END = re.compile(f"{_BREAKING}|b|i|em|strong|img|wbr|source|td|th")
_HTML = re.compile(r"<[a-zA-Z/!]|&#?\w+;|~~|!\[|[\u0335\u0336\ue000-\uf8ff]")
_MARKDOWN = re.compile(r"[*_`\[\\]")
_PLAINLY_MARKDOWN = re.compile(r"(?<![\w*])\*\*\w[^*\n]{0,200}\*\*|\]\((?:https?:|/)")
_TIMES = re.compile(r"(?<=[^\W_\u2e80-\uffff]|[)\]%])\*(?=[^\W_\u2e80-\uffff]|[(\[])|(?<=\d)\*\*(?=\d)")
_WRAPPED_RANGE = re.compile(r"(?<=\d–)\s+(?=\d)|(?<=\d-)\n(?=\d)")
_END_TAG = re.compile(r"</(\w{1,30})")
_OPEN_TAGS = 50
_BREAK = Span("", kind="break")


def _times_sign(state: StateInline, silent: bool) -> bool:
    """An asterisk between two operands multiplies them, though CommonMark makes it emphasis."""
    if not (match := _TIMES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True


def markdown_parser() -> MarkdownIt:
    # Past its own nesting limit the parser drops text silently, so ours must come first.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING + 10}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("emphasis", "times_sign", _times_sign)
    return parser


_WITH_MARKDOWN = markdown_parser()
_WITHOUT_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(
    ["html_inline", "entity", "strikethrough", "image"]
)


class InlineReader:
    """Turns inline tokens into spans. An HTML tag stays open from one call to the next."""

    def __init__(self, source: str, tag_break: Span = _BREAK) -> None:
        self.tag_break = tag_break
        self.closed = {name.lower() for name in _END_TAG.findall(source)}
        self.open: list[tuple[str, Look]] = []
        self.notes: dict[str, str] = {}

    @property
    def look(self) -> Look:
        return self.open[-1][1] if self.open else Look()

    def spans(self, tokens: Sequence[Token]) -> Iterator[Span]:
        bold = struck = 0
        for index, token in enumerate(tokens):
            bold += token.nesting * (token.tag == "strong")
            struck += token.nesting * (token.tag == "s")
            look = self.look
            if bold or struck:
                look = look._replace(bold=look.bold or bold > 0, removed=STRUCK if struck else look.removed)
            if token.type in ("softbreak", "hardbreak"):
                yield _BREAK
            elif token.type == "image":
                description = "".join(child.content for child in token.children or [])
                description = description or str(token.attrs.get("title", ""))
                yield Span(icon_name(description, str(token.attrs["src"])), look, "icon")
            elif token.type == "footnote_ref":
                label = token.meta["label"]
                yield (
                    Span(self.notes[label], look, "note")
                    if label in self.notes
                    else Span(f"[^{label}]", look)
                )
            elif token.type == "link_open" and str(token.attrs["href"]).startswith("#"):
                yield Span(unquote(str(token.attrs["href"]))[1:], look, "link")
            elif token.type == "html_inline":
                following = tokens[index + 1].content if index + 1 < len(tokens) else ""
                yield from self._tag(token.content, look, is_empty=following.startswith("</"))
            elif token.content and not (self.open and self.open[-1][0] in ("script", "style")):
                first, *rest = token.content.split("\n")
                yield Span(first, look)
                for line in rest:
                    yield from (_BREAK, Span(line, look))

    def _tag(self, written: str, look: Look, *, is_empty: bool) -> Iterator[Span]:
        """What is no known tag, such as `<reaction>` or `a<b and c>d`, is text."""
        tag = _TAG.fullmatch(written)
        name = tag[2].lower() if tag else ""
        if not tag or not (tag[3] or name in self.closed or _NEEDS_NO_END.fullmatch(name)):
            yield Span("" if written.startswith("<!--") else written, look)
            return
        found = _ATTRIBUTE.findall(tag[3])
        attributes = {(key or flag).lower(): html.unescape(value.strip("\"'")) for key, value, flag in found}
        style = inline_style(attributes.get("style", ""))
        yield from (Span(attributes[key], kind="anchor") for key in ("id", "name") if key in attributes)
        if re.fullmatch(_BREAKING, name) and (name == "br" or not tag[1]):
            yield self.tag_break
        if tag[1]:
            names = [each for each, _ in self.open]
            del self.open[len(names) - names[::-1].index(name) - 1 if name in names else len(names) :]
            yield Span(" " * (name in ("td", "th", "summary", "div")), look)
        elif name == "img":
            yield image_span(attributes, style, look)
        elif name not in ("br", "hr", "wbr", "source") and not written.endswith("/>"):
            self.open[_OPEN_TAGS:] = [(name, look_of(name, attributes, style, self.look))]
            if attributes.get("href", "").startswith("#"):
                yield Span(unquote(attributes["href"][1:]), look, "link")
            if is_empty and (icon := font_icon(attributes)) is not None:
                yield Span(icon, look, "icon")


def plain_lines(
    text: str, name: str, line: int, report: Report, *, markdown: bool = False, keep_rows: bool = False
) -> list[Line]:
    """The lines of a text that starts on that line of its file, without their inline markup.

    With `keep_rows`, a tag such as <br> adds no line.
    """
    if not (_HTML.search(text) or (markdown and _MARKDOWN.search(text))):
        return [Line(f"{name}:{line}", text)]
    if len(text) > MAX_PARAGRAPH or UNCLOSED_BRACKETS.search(text):
        report.add(f"{name}:{line}", "Kept a text's markup as written, since it is too long or too deep")
        return [Line(f"{name}:{line}", text)]
    tokens = (_WITH_MARKDOWN if markdown else _WITHOUT_MARKDOWN).parseInline(text)[0].children or []
    spans = InlineReader(text, Span(" ") if keep_rows else _BREAK).spans(tokens)
    return spell_lines(spans, lambda index: f"{name}:{line + index}", report, lone_icons=True)


def plain_field(text: str, origin: str, report: Report, *, markdown: bool = False) -> Line:
    """A cell or a field without its HTML and struck-out text; with `markdown`, without emphasis too.

    A text with `**bold**` or a link is Markdown in any case.
    """
    text = _WRAPPED_RANGE.sub("", text)
    markdown = markdown or _PLAINLY_MARKDOWN.search(text) is not None
    name, _, number = origin.rpartition(":")
    if STRUCTURE.search(text):
        source = _escaped(text)
        if markdown and len(text) <= MAX_PARAGRAPH and not UNCLOSED_BRACKETS.search(text):
            source = _WITH_MARKDOWN.renderInline(source)
        source = re.sub(r"(?<=[^>\s]) *\n(?=\s*[^<\s])", "<br>" if "<p" not in text else " ", source)
        paragraphs = read_fragment(source.replace("\n", " "), name, int(number), report, Look())
        lines = [line for paragraph in paragraphs for line in _flat(paragraph)]
    else:
        lines = plain_lines(text, name, int(number), report, markdown=markdown)
    texts = [part for line in lines for part in (line.text, *line.notes)]
    joined = (
        texts[0] if texts == [text] else re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, texts))).strip()
    )
    return Line(origin, joined, targets=[target for line in lines for target in line.targets])


def _escaped(text: str) -> str:
    """A browser would drop `<reaction>` as an unknown tag."""
    closed = set(_END_TAG.findall(text))
    return re.sub(
        r"<(\w{1,30})>", lambda t: t[0] if _TAG.match(t[0]) or t[1] in closed else html.escape(t[0]), text
    )


def _flat(paragraph: Paragraph) -> list[Line]:
    for line in paragraph.lines:
        line.text = tidy(line.text)
    first = paragraph.lines[0]
    first.text = table_text(paragraph.rows) if paragraph.rows else f"{paragraph.label} {first.text}".strip()
    return paragraph.lines
