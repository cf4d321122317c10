"""Reads an Excel workbook, each sheet as rules, questions, terms or a table."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from openpyxl.cell.rich_text import CellRichText
from openpyxl.cell.text import InlineFont
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter

from rulesref.importers.decoding import check_size
from rulesref.importers.draft import Reading
from rulesref.importers.formats.number_formats import shown_number
from rulesref.importers.formats.office import transitional
from rulesref.importers.formats.sheet_layout import SheetLayout, read_layout
from rulesref.importers.formats.sheets import SheetReader
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import STRUCK, Look, Span, spell_text
from rulesref.importers.headers import SHAPES, Row, field_of, find_header
from rulesref.importers.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS
from rulesref.packs.errors import PackError
from rulesref.problems import quote_input

_EMPTY_ROW = MAX_CELLS // 2**20
"""An empty row's weight in cells, such that a sheet of Excel's full height just fits."""
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_NUMBER_FIELDS = ("number", "parent", "see", "id", "page", "section")
_PLACING_FIELDS = {*_NUMBER_FIELDS, "kind", "variant", "authority", "source", "replaces", "data"}
"""Columns that are read even when hidden, since they place a rule and add no wording."""
_UNREAD_PARTS = {
    "xl/media/": "Left out the workbook's images; check that none stands for a word",
    "xl/comments": "Left out the comments on cells",
}
_CONDITIONAL_STRIKE = re.compile(rb"<dxf>(?:(?!</dxf>).){0,500}<strike(?! val=\"[0f])", re.DOTALL)


@dataclass(slots=True)
class _Sheet:
    rows: list[Row] = field(default_factory=list)
    layout: SheetLayout = field(default_factory=SheetLayout)
    styled: dict[tuple[str, int], list[Span]] = field(default_factory=dict)
    """The cells with struck-out, raised or lowered text, by their row's origin and their place."""
    bare: dict[tuple[str, int], str] = field(default_factory=dict)
    """The digits alone of the numbers whose format adds words or signs."""


def read_xlsx(content: bytes, reading: Reading) -> None:
    """Raise PackError if the workbook is damaged, holds no rules or exceeds a limit."""
    reader = SheetReader(reading)
    for title, sheet in _sheets(content, reading, reader.report):
        reader.read(_in_force(sheet, reader), title)
    reader.finish()


def _sheets(content: bytes, reading: Reading, report: Report) -> list[tuple[str, _Sheet]]:
    name = reading.filename
    try:
        content = transitional(content)
        with warnings.catch_warnings(action="ignore"):
            sheets = _workbook(content, name, report, results=False)
            rows = [row for sheet in sheets.values() if sheet for row in sheet.rows]
            if any("error" in row.stored_as.values() for row in rows):
                _fill_in_results(sheets, _workbook(content, name, Report(), results=True))
    except PackError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML layers raise.
        raise PackError(f"{name}: The workbook is damaged or incomplete.") from error
    for title in (title for title, sheet in sheets.items() if sheet is None):
        reading.note(name, f"Left out the hidden sheet {quote_input(title)}.")
    if not rows:
        raise PackError(f"{name}: The file is empty.")
    return [(title, sheet) for title, sheet in sheets.items() if sheet and sheet.rows]


def _workbook(content: bytes, name: str, report: Report, *, results: bool) -> dict[str, _Sheet | None]:
    """Each sheet by its title, or None if hidden. openpyxl gives either formulas or their stored results."""
    sheets: dict[str, _Sheet | None] = {}
    count = characters = 0
    file = ExcelReader(
        io.BytesIO(content), read_only=True, data_only=results, keep_links=False, rich_text=True
    )
    file.read()
    with closing(file.wb) as book:
        if len(book.worksheets) > MAX_SHEETS:
            raise PackError(f"{name}: The workbook is over the limit of {MAX_SHEETS} sheets.")
        _report_unread(file, name, report)
        paths = {sheet.name: link.target for sheet, link in file.parser.find_sheets()}
        for source in book.worksheets:
            sheets[source.title] = None
            if source.sheet_state != "visible":
                continue
            sheet = sheets[source.title] = _Sheet()
            for row in _rows(source, sheet, f"{name}[{source.title}]"):
                count, characters = count + 1, characters + sum(map(len, row.cells))
                check_size(characters, 0, name)
                if count > MAX_ROWS + 1:
                    raise PackError(f"{name}: The workbook is over the limit of {MAX_ROWS:,} rows.")
                sheet.rows.append(row)
            sheet.layout = read_layout(file.archive.read(paths[source.title]))
            for (number, place), text in sheet.layout.rich_texts.items():
                key = f"{name}[{source.title}]:{number}", place
                sheet.styled[key] = _spans(text, sheet.styled[key][0].look if key in sheet.styled else Look())
    return sheets


def _report_unread(file: ExcelReader, name: str, report: Report) -> None:
    parts = file.archive.namelist()
    for prefix, message in _UNREAD_PARTS.items():
        if any(part.startswith(prefix) for part in parts):
            report.add(name, message)
    if "xl/styles.xml" in parts and _CONDITIONAL_STRIKE.search(file.archive.read("xl/styles.xml")):
        report.add(name, "Conditional formatting may strike out rows; they were imported, so check them")


def _fill_in_results(sheets: dict[str, _Sheet | None], results: dict[str, _Sheet | None]) -> None:
    """A formula that was never worked out, such as a text that starts with `=`, stays as it was typed."""
    for title, sheet in sheets.items():
        if not sheet or not (solved := results[title]):
            continue
        worked_out = {row.origin: row for row in solved.rows}
        sheet.styled |= solved.styled
        sheet.bare |= solved.bare
        for row in sheet.rows:
            result = worked_out.get(row.origin, Row("", []))
            for place in [place for place, kind in row.stored_as.items() if kind == "error"]:
                row.cells[place] = result.cell(place) or row.cells[place]
                row.stored_as[place] = result.stored_as.get(place, "" if result.cell(place) else "formula")


def _rows(source: Any, sheet: _Sheet, name: str) -> Iterator[Row]:
    # Some programs declare a wrong size, and openpyxl would stop at it.
    source.reset_dimensions()
    spanned = 0
    for number, cells in enumerate(source.iter_rows(), 1):
        # Gaps are filled with empty rows and cells, so one far-off cell can stand for millions.
        if (spanned := spanned + max(len(cells), _EMPTY_ROW)) > MAX_CELLS:
            raise PackError(f"{name}: The sheet is over the limit of {MAX_CELLS:,} cells, with empty ones.")
        if len(cells) > MAX_COLUMNS and any(cell.value is not None for cell in cells[MAX_COLUMNS:]):
            raise PackError(f"{name}:{number}: The row is over the limit of {MAX_COLUMNS} columns.")
        row = Row(f"{name}:{number}", [_shown(cell) for cell in cells[:MAX_COLUMNS]])
        for place, (cell, text) in enumerate(zip(cells, row.cells, strict=False)):
            if not text:
                continue
            if kind := _stored_as(cell):
                row.stored_as[place] = kind
            if (look := _look(cell.font)) != Look() or isinstance(cell.value, CellRichText):
                rich = cell.value if isinstance(cell.value, CellRichText) else CellRichText(text)
                sheet.styled[row.origin, place] = _spans(rich, look)
            if type(cell.value) in (int, float) and not _DIGITS.fullmatch(text):
                sheet.bare[row.origin, place] = shown_number(cell.value, cell.number_format or "", bare=True)
        if any(cell.strip() for cell in row.cells):
            yield row


def _in_force(sheet: _Sheet, reader: SheetReader) -> list[Row]:
    """The rows as a reader of the sheet sees them, without what is hidden or struck out."""
    _blank_hidden_columns(sheet, reader.report)
    header = find_header(sheet.rows)
    columns = header.columns if header else {}
    wording = [columns[name] for _, _, name in SHAPES if name in columns]
    kept: list[Row] = []
    section = ""
    for index, row in enumerate(sheet.rows):
        for place in (columns[name] for name in _NUMBER_FIELDS if name in columns):
            if (row.origin, place) in sheet.bare:
                row.cells[place] = sheet.bare[row.origin, place]
        is_header = header is not None and index == header.index
        hidden = int(row.origin.rpartition(":")[2]) in sheet.layout.hidden_rows and not is_header
        if hidden or _is_struck(row, sheet, wording):
            message = f"Left out a {'hidden' if hidden else 'struck-out'} row"
            reader.report.add(row.origin, message, " ".join(row.cells))
            reader.left_out.update(cell.strip() for cell in row.cells)
            section = (row.cell(columns["section"]) if "section" in columns else "") or section
            continue
        for place in range(len(row.cells)):
            if row.cells[place] and (spans := sheet.styled.get((row.origin, place))):
                row.cells[place] = spell_text(spans, row.origin, reader.report)
        if section and not row.cell(columns["section"]):
            # The section's name stood in the row that was left out.
            row.cells += [""] * (columns["section"] + 1 - len(row.cells))
            row.cells[columns["section"]] = section
        section = ""
        kept.append(row)
    return kept


def _is_struck(row: Row, sheet: _Sheet, wording: list[int]) -> bool:
    """Whether all of its wording is; in a table, all that follows the row's name."""
    filled = [place for place in range(len(row.cells)) if row.cell(place)]
    places = [place for place in filled if place in wording] or filled[1:] or filled
    cells = [sheet.styled.get((row.origin, place), [Span("x")]) for place in places]
    return bool(cells) and all(span.look.removed for spans in cells for span in spans if span.text.strip())


def _blank_hidden_columns(sheet: _Sheet, report: Report) -> None:
    hidden = sheet.layout.hidden_columns
    header = find_header(sheet.rows) if hidden else None
    names = sheet.rows[header.index if header else 0]
    shown = {field_of(cell) for place, cell in enumerate(names.cells) if place not in hidden}
    for place in sorted(hidden):
        filled = [row for row in sheet.rows if row.cell(place)]
        if filled and not (header and field_of(names.cell(place)) in _PLACING_FIELDS - shown):
            report.add(
                filled[0].origin,
                "Left out a hidden column",
                names.cell(place) or get_column_letter(place + 1),
            )
            for row in filled:
                row.cells[place] = ""
                row.stored_as.pop(place, None)


def _look(font: Any) -> Look:
    if font is None:
        return Look()
    shift = {"superscript": 1, "subscript": -1}.get(font.vertAlign, 0)
    name = (font.rFont if isinstance(font, InlineFont) else font.name) or ""
    return Look(
        shift=shift, font=name if "dings" in name.lower() else "", removed=STRUCK if font.strike else ""
    )


def _spans(text: CellRichText, look: Look) -> list[Span]:
    """A run without a font of its own has the cell's."""
    return [Span(_unescaped(str(run)), look if isinstance(run, str) else _look(run.font)) for run in text]


def _stored_as(cell: Any) -> str:
    """How a spreadsheet may have changed what was typed."""
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return "date"
    if cell.data_type in ("e", "f"):
        return "error"
    return "decimal" if isinstance(cell.value, float) else ""


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str | CellRichText):
        return _unescaped(str(value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return shown_number(value, cell.number_format or "")
    return str(value).removesuffix(" 00:00:00")


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text).replace("\r\n", "\n").replace("\0", "")
