"""Spells styled text as plain text with the same meaning, and reports what it cannot spell."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple
from urllib.parse import unquote

from rulesref.importers.formats.styled.report import Report
from rulesref.importers.pdf.extraction.symbols import ICON, lowered, raised, spell_symbol
from rulesref.importers.prose import signals

STRUCK = "struck-out text"
HIDDEN = "hidden text"
LARGEST_ICON = 64
"""In pixels. A higher image is a picture, even within a sentence."""
OVERSTRUCK = re.compile("(?:.[\u0335\u0336])+")
"""Struck-out text as it is pasted where there are no styles."""

_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
_SYMBOL_FONT = re.compile(r"symbol|(?:wing|web)dings.*|.*dingbats", re.IGNORECASE)
_FILE_NAME = re.compile(r".*\.(?:png|jpe?g|gif|svg|webp|bmp|emf|wmf)", re.IGNORECASE)
_NO_NAME = re.compile(r"(?:image|img|picture|icon|untitled|screenshot|media)?[\W\d_]*", re.IGNORECASE)
_LONGEST_NAME = 60


class Look(NamedTuple):
    bold: bool = False
    size: float = 12
    """In points."""
    shift: int = 0
    """1 for a superscript, -1 for a subscript."""
    font: str = ""
    removed: str = ""
    """Why the text is not in force, such as STRUCK."""


class Span(NamedTuple):
    text: str
    look: Look = Look()
    kind: Literal["text", "break", "icon", "picture", "note", "anchor", "link"] = "text"
    """`text` holds an icon's name, a footnote's wording, an anchor's name, or the anchor linked to."""


@dataclass(slots=True)
class Line:
    origin: str
    text: str = ""
    bold: str = ""
    """The first words in bold."""
    size: float = 0
    """Its smallest type, raised and lowered characters aside."""
    anchors: list[str] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def icon_name(description: str, address: str = "") -> str:
    """An image's description, or else what its file name says, or else nothing."""
    description = " ".join(description.split())
    if description and not _FILE_NAME.fullmatch(description):
        if not (description[0].isalpha() and _NO_NAME.fullmatch(description)):
            return description
        description = ""
    path = description or ("" if address.startswith(("data:", "cid:")) else unquote(address))
    stem = re.split(r"[/\\]", path.partition("?")[0])[-1].rpartition(".")[0]
    words = re.sub(r"^\d+px-|^icons?[-_]|[-_]icon$", "", stem, flags=re.IGNORECASE)
    named = re.fullmatch(r"[^\W\d_]{2,20}(?:[-_ ][^\W\d_]{1,20}){0,2}[-_]?\d?", words)
    return f"icon: {re.sub('[-_]', ' ', words)}" if named and not _NO_NAME.fullmatch(words) else ""


def spell_lines(
    spans: Iterable[Span], origin: Callable[[int], str], report: Report, *, lone_icons: bool = False
) -> list[Line]:
    """One line for each break. An image with no text beside it is a picture, unless `lone_icons`."""
    rows: list[list[Span]] = [[]]
    for span in spans:
        if span.kind == "break":
            rows.append([])
        else:
            rows[-1].append(span)
    worded = [any(span.kind == "text" and span.text.strip() for span in row) for row in rows]
    lines: list[Line] = []
    marks = 0
    for index, row in enumerate(rows):
        # The source may be wrapped in mid-sentence, just before an icon.
        open_sentence = index > 0 and worded[index - 1] and not signals.ends_sentence(lines[-1].text.strip())
        icons = lone_icons or worded[index] or open_sentence
        lines.append(_spell(row, Line(origin(index)), report, marks, icons=icons))
        marks += len(lines[-1].notes)
    return lines


def without_ornaments(heading: Iterable[Span]) -> list[Span]:
    """An image before a heading's words, or a nameless one that follows no figure, is a picture."""
    spans = list(heading)
    before = ""
    worded = any(span.kind == "text" and span.text.strip() for span in spans)
    for index, span in enumerate(spans):
        if span.kind == "text":
            before = span.text.strip() or before
        elif span.kind == "icon" and worded:
            named = span.text and not span.text.startswith("icon: ")
            if not (before[-1:].isdigit() or (before and named)):
                spans[index] = span._replace(kind="picture")
    return spans


def spell_text(spans: Sequence[Span], origin: str, report: Report) -> str:
    """The text of spans that hold no break."""
    return _spell(spans, Line(origin), report, 0, icons=True).text


def _spell(spans: Sequence[Span], line: Line, report: Report, marks: int, *, icons: bool) -> Line:
    pieces: list[str] = []
    bold: list[str] = []
    bold_done = after_cut = False
    shown = [i for i, s in enumerate(spans) if s.kind in ("text", "icon") and s.text.strip(" .,;:\xa0")]
    for index, span in _joined(spans, line):
        text, look, before = span.text, span.look, pieces[-1] if pieces else ""
        if look.removed:
            if text.strip() or span.kind != "text":
                report.add(line.origin, f"Left out {look.removed}", text)
            after_cut = True
            continue
        if span.kind == "note":
            report.count_footnote(line.origin, text)
            # A mark is needed only where it tells which words the note is about.
            mark = str(marks + len(line.notes) + 1) if shown and index < shown[-1] else ""
            line.notes.append(f"Note{f' {mark}' if mark else ''}: {text}")
            text = raised(mark, "")
        elif span.kind != "text":
            after_sentence = before.rstrip().endswith(".") and shown[-1:] == [index] and " " in span.text
            text = _icon(span, line.origin, report, shown=icons and not after_sentence)
        else:
            text = _characters(span, before, line.origin, report)
            if text.strip() and not look.shift:
                line.size = min(line.size or look.size, look.size)
        if after_cut and before.endswith(" ") and text[:1] in (*" .,;:!?)",):
            pieces[-1] = before[:-1]
        if not text:
            continue
        after_cut = False
        pieces.append(text)
        if not bold_done and (look.bold or (bold and (text.isspace() or span.kind != "text"))):
            bold.append(text)
        else:
            bold_done = bool(bold)
    line.text, line.bold = "".join(pieces), "".join(bold)
    return line


def _joined(spans: Sequence[Span], line: Line) -> Iterable[tuple[int, Span]]:
    """Editors cut a word into several runs. Anchors and links go to the line."""
    line.anchors += [span.text for span in spans if span.kind == "anchor"]
    line.targets += [span.text for span in spans if span.kind == "link" and not span.look.removed]
    placed = [(i, span) for i, span in enumerate(spans) if span.kind not in ("anchor", "link")]
    for _, group in groupby(
        placed, lambda p: p[1].look.removed or p[1].look if p[1].kind == "text" else p[0]
    ):
        run = list(group)
        yield run[0][0], run[0][1]._replace(text="".join(span.text for _, span in run))


def _icon(span: Span, origin: str, report: Report, *, shown: bool) -> str:
    name = span.text
    if span.kind == "picture" or not shown:
        report.images.append(origin)
        return ""
    if not name or name.startswith("icon: ") or len(name) > _LONGEST_NAME:
        spelled = f"[{name}]" if 0 < len(name) <= _LONGEST_NAME else ICON
        report.add(origin, "An image within the text has no short description; it reads", spelled)
        return spelled
    is_symbol = len(name) < 3 and not name.isascii() and not name.isalnum()
    return name if is_symbol else f"[{name.strip('[]')}]"


def _characters(span: Span, before: str, origin: str, report: Report) -> str:
    text, font = span.text, span.look.font
    if font and _SYMBOL_FONT.fullmatch(font):
        plain = "0123456789().,:%/" if font.lower() == "symbol" else ""
        text = "".join(c if c.isspace() or c in plain else spell_symbol(c, font) for c in text)
    elif not text.isascii():
        text = _PRIVATE_USE.sub(lambda c: "•" if c[0] in "\uf0b7\uf0a7" and not before else ICON, text)
        for struck in OVERSTRUCK.findall(text):
            report.add(origin, f"Left out {STRUCK}", struck[::2])
        text = re.sub(f" ?{OVERSTRUCK.pattern}(?=[ .,;:])|{OVERSTRUCK.pattern}", "", text)
    if text.count(ICON) > span.text.count(ICON):
        report.add(origin, f"A symbol's meaning is not known; it reads {ICON}", before[-30:] + text)
    if not span.look.shift or not (core := text.strip()):
        return text
    if span.look.shift > 0:
        spelled = core if re.fullmatch(r"\[.{1,20}\]", core) else raised(core, before)
    else:
        spelled = lowered(core)
        spelled = f"_{core}" if any(c.isascii() and c.isalnum() for c in spelled) else spelled
    if spelled[0] in "^_" and spelled != core and not core.isalnum():
        spelled = f"{spelled[0]}({core})"
    return text.replace(core, spelled)
