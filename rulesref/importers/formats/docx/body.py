"""Walks a document's paragraphs, tables and text boxes. Tracked changes are read as accepted."""

import re
from collections.abc import Iterator, Mapping

from rulesref.importers.decoding import check_size
from rulesref.importers.formats.docx.numbering import Label, Numbering
from rulesref.importers.formats.docx.styles import Element, Styles, W, integer, is_on, properties_of, value
from rulesref.importers.formats.styled.paragraphs import Paragraph, wording
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import (
    LARGEST_ICON,
    Look,
    Span,
    icon_name,
    spell_lines,
    without_ornaments,
)
from rulesref.importers.formats.styled.tables import Cell, TableReader
from rulesref.importers.prose import signals

_DELETED = "a tracked deletion"
_EMU_PER_PIXEL = 9525
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
_NOT_CONTENT = {"pPr", "rPr", "sdtPr", "sdtEndPr", "tblPr", "trPr", "tcPr", "sectPr", "instrText", "rt"}
_LINK_FIELD = re.compile(r"\s*(?:REF|HYPERLINK \\l) \"?([^\s\"]+)")
_FORMULA_JOINTS = {"f": "/", "sSup": "^", "sSub": "_"}


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _children(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """The children of these names, also from within content controls and other wrappers."""
    for child in parent.iterchildren("{*}*"):
        if (name := _name(child)) in names:
            yield child
        elif name not in _NOT_CONTENT and name != "Fallback":
            yield from _children(child, names)


class BodyReader:
    def __init__(
        self, name: str, report: Report, styles: Styles, numbering: Numbering, notes: Mapping[str, Element]
    ) -> None:
        self.name = name
        self.report = report
        self.styles = styles
        self.numbering = numbering
        self.notes = dict(notes)
        """The footnotes and endnotes not yet read, by keys such as "footnote2"."""
        self.note_texts: dict[str, str] = {}
        self.tables = TableReader()
        self.count = self.characters = 0
        self.indents: list[int] = []
        """Of each open list."""
        self.boxes: list[Element] = []
        """The text boxes of the paragraph that is being read."""
        self.contents: list[str] = []
        """Where lines of an automatic table of contents were left out."""

    @property
    def origin(self) -> str:
        return f"{self.name}, paragraph {max(self.count, 1)}"

    def read(self, parent: Element, *, in_cell: bool = False) -> list[Paragraph]:
        """Raise PackError if the text or its tables exceed their limits."""
        paragraphs: list[Paragraph] = []
        spans: list[Span] = []
        outer_boxes, self.boxes = self.boxes, []
        children = list(_children(parent, ("p", "tbl", "altChunk", "bookmarkStart")))
        for child in children:
            if (name := _name(child)) == "bookmarkStart":
                spans.append(Span(child.get(f"{W}name", ""), kind="anchor"))
            elif name == "altChunk":
                self.report.add(
                    self.origin, "Left out an embedded file. Save the document in Word to read it"
                )
            elif name == "tbl":
                paragraphs += self._table(child)
            else:
                self.count += 1
                style = value(child, "pPr/pStyle", self.styles.default)
                spans += self._spans(child, style, "")
                mark = properties_of(child.find(f"{W}pPr"), "rPr")
                # Where the paragraph's end was deleted, its text runs on into the next one.
                hidden = is_on(mark, "vanish") and all(
                    span.look.removed for span in spans if span.kind == "text"
                )
                if (mark.keys() & {"del", "moveFrom"} or hidden) and child is not children[-1]:
                    continue
                paragraphs += self._paragraph(child, style, spans, in_cell)
                spans, boxes, self.boxes = [], self.boxes, []
                for box in boxes:
                    self.report.add(
                        self.origin, "Put a text box after the paragraph that holds it", _text(box)
                    )
                    paragraphs += self.read(box)
        self.boxes = outer_boxes
        return paragraphs

    def _paragraph(self, element: Element, style: str, spans: list[Span], in_cell: bool) -> list[Paragraph]:
        own = self.styles.inherited(style, "pPr") | properties_of(element, "pPr")
        name, origin = self.styles.name(style), self.origin
        self.characters += sum(len(span.text) for span in spans)
        check_size(self.characters, self.count, self.name)
        if re.fullmatch(r"(?:toc|contents) ?(?:\d|heading)", name):
            self.contents.append(origin)
            return []
        label = self.numbering.next_label(own, style)
        named = re.fullmatch(r"heading ?([1-9])", name)
        level = (
            int(named[1]) if named else 1 if name == "title" else (integer(own.get("outlineLvl"), 9) + 1) % 10
        )
        spans = without_ornaments(spans) if level else spans
        lines = spell_lines(spans, lambda _: origin, self.report, lone_icons=in_cell)
        paragraph = Paragraph(lines=lines, is_title=name == "title", plain=name in ("caption", "subtitle"))
        paragraph.centred = own.get("jc") == "center"
        if text := paragraph.text:
            # Numbered clauses are often set in a heading's style, for the sake of its numbers.
            is_sentence = text.endswith((".", ";", ",")) and text.count(" ") > 3
            paragraph.level = 0 if is_sentence or len(text) > 200 else max(level, 0)
            paragraph.label = label.text if label else ""
            paragraph.depth = self._depth(label, integer(own.get("ind")), is_heading=paragraph.level > 0)
        return [paragraph]

    def _depth(self, label: Label | None, indent: int, *, is_heading: bool) -> int:
        """Lists nest by their indents, since a sub-list is often a list of its own in the file."""
        if is_heading or (label and signals.NUMBER.match(label.text)):
            self.indents = []
        elif label and label.text:
            self.indents = [*(outer for outer in self.indents if outer < label.indent), label.indent]
        else:
            self.indents = [outer for outer in self.indents if outer <= indent]
        return len(self.indents)

    def _spans(self, parent: Element, style: str, removed: str) -> Iterator[Span]:
        for child in parent.iterchildren("{*}*"):
            name = _name(child)
            if name == "r":
                look = self.styles.look(child, style)
                yield from self._run(child, look._replace(removed=removed or look.removed))
            elif name == "bookmarkStart":
                yield Span(child.get(f"{W}name", ""), kind="anchor")
            elif name == "oMath":
                self.report.add(self.origin, "Check a formula, which lost its layout", _formula(child))
                yield Span(_formula(child), self.styles.look(None, style)._replace(removed=removed))
            elif name not in _NOT_CONTENT and name not in ("moveFrom", "Fallback"):
                if name == "ins" and (text := _text(child)).strip():
                    self.report.add(self.origin, "Kept a tracked insertion", text)
                if anchor := child.get(f"{W}anchor"):
                    yield Span(anchor, kind="link")
                yield from self._spans(child, style, _DELETED if name == "del" else removed)

    def _run(self, run: Element, look: Look) -> Iterator[Span]:
        for child in run.iterchildren("{*}*"):
            match name := _name(child):
                case "t" | "delText":
                    yield Span((child.text or "").replace("\n", " "), look)
                case "br" | "cr" if not look.removed:
                    yield Span("", kind="break")
                case "sym":
                    code = child.get(f"{W}char", "")
                    point = int(code, 16) if re.fullmatch("(?!00[01]|[dD])[0-9a-fA-F]{4}", code) else 0xF000
                    yield Span(chr(point), look._replace(font=child.get(f"{W}font", "")))
                case "footnoteReference" | "endnoteReference":
                    yield Span(
                        self._note(name.removesuffix("Reference") + child.get(f"{W}id", "")), look, "note"
                    )
                case "commentReference":
                    self.report.add(self.origin, "Left out a comment")
                case "instrText" if link := _LINK_FIELD.match(child.text or ""):
                    yield Span(link[1], look, "link")
                case "drawing" | "pict" | "object" | "AlternateContent":
                    yield from self._drawing(child, look)
                case "ruby":
                    yield Span("".join(map(_text, child.findall(f"{W}rubyBase"))), look)
                case _ if name in _CHARACTERS:
                    yield Span(_CHARACTERS[name], look)

    def _note(self, key: str) -> str:
        if key in self.notes:
            count, indents = self.count, self.indents
            self.note_texts[key] = wording(self.read(self.notes.pop(key), in_cell=True))
            self.count, self.indents = count, indents
        return self.note_texts.get(key, "")

    def _drawing(self, drawing: Element, look: Look) -> Iterator[Span]:
        if boxes := list(_children(drawing, ("txbxContent",))):
            if look.removed:
                yield Span(" ".join(map(_text, boxes)), look)
            else:
                self.boxes += boxes
        elif (symbol := drawing.find("{*}Fallback/{*}t")) is not None:
            yield Span(symbol.text or "", look._replace(font=""))
        elif (inline := drawing.find(".//{*}inline")) is not None:
            details, extent = inline.find("{*}docPr"), inline.find("{*}extent")
            described = "" if details is None else details.get("descr") or details.get("title") or ""
            height = 0 if extent is None else integer(extent.get("cy")) / _EMU_PER_PIXEL
            yield Span(icon_name(described), look, "picture" if height > LARGEST_ICON else "icon")
        else:
            shape = drawing.find("{*}shape")
            in_line = shape is not None and "absolute" not in shape.get("style", "")
            yield Span(
                icon_name(shape.get("alt", "")) if in_line else "", look, "icon" if in_line else "picture"
            )

    def _table(self, table: Element) -> list[Paragraph]:
        origin, self.indents = self.origin, []
        rows: list[list[Cell]] = []
        above: dict[int, Cell] = {}
        for row in _children(table, ("tr",)):
            own = properties_of(row, "trPr")
            if "del" in own or is_on(own, "hidden"):
                self.report.add(
                    self.origin, f"Left out {_DELETED if 'del' in own else 'a hidden row'}", _text(row)
                )
                continue
            column = max(0, integer(own.get("gridBefore")))
            rows.append([Cell([], column)] if column else [])
            for element in _children(row, ("tc",)):
                merge = properties_of(element, "tcPr")
                columns = max(1, integer(merge.get("gridSpan"), 1))
                if merge.get("vMerge", "restart") != "restart" and column in above:
                    above[column].rows += 1
                else:
                    above[column] = Cell(
                        self.read(element, in_cell=True), columns, 1, is_on(own, "tblHeader")
                    )
                    rows[-1].append(above[column])
                column += columns
        return self.tables.read(rows, origin)


def _text(element: Element) -> str:
    parts = element.iter(f"{W}t", f"{W}delText", f"{W}p")
    return "".join(" " if _name(part) == "p" else part.text or "" for part in parts)


def _formula(element: Element) -> str:
    """An equation on one line, in which a power or a fraction cannot be taken for more digits."""
    name = _name(element)
    if name == "t":
        return str(element.text or "")
    parts = [
        text for child in element.iterchildren("{*}*") if _name(child) != "del" and (text := _formula(child))
    ]
    if name in _FORMULA_JOINTS:
        return _FORMULA_JOINTS[name].join(part if part.isalnum() else f"({part})" for part in parts)
    if name in ("d", "rad"):
        return f"{'√' * (name == 'rad')}({', '.join(parts)})"
    return (" " if name in ("nary", "sSubSup", "func", "mr", "m") else "").join(parts)
