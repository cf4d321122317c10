"""Reads an Excel workbook, each sheet as rules, questions, terms or a table."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import openpyxl

from rulesref.importers.decoding import check_size
from rulesref.importers.draft import Reading
from rulesref.importers.formats.sheets import SheetReader
from rulesref.importers.headers import Row
from rulesref.importers.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_BYTES
from rulesref.packs.errors import PackError
from rulesref.problems import echo

Sheets = dict[str, list[Row] | None]
"""Each sheet's filled rows by its title; None for a hidden sheet."""

_EMPTY_ROW = MAX_CELLS // 2**20
"""An empty row's weight in cells, such that a sheet of Excel's full height just fits."""
_FIXED_DIGITS = re.compile(r"(0+)(?:\.(0+))?")
_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")


def read_xlsx(content: bytes, reading: Reading) -> None:
    sheets = SheetReader(reading)
    for title, rows in _sheets(content, reading):
        sheets.read(rows, title)
    sheets.finish()


def _sheets(content: bytes, reading: Reading) -> list[tuple[str, list[Row]]]:
    name = reading.filename
    try:
        _check_archive(content, name)
        with warnings.catch_warnings(action="ignore"):
            sheets = _workbook(content, name, results=False)
            if any("error" in row.stored_as.values() for rows in sheets.values() for row in rows or ()):
                _fill_in_results(sheets, _workbook(content, name, results=True))
    except PackError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML layers raise.
        raise PackError(f"{name}: The workbook is damaged or incomplete.") from error
    for title in (title for title, rows in sheets.items() if rows is None):
        reading.note(name, f"Left out the hidden sheet {echo(title)}.")
    if not any(sheets.values()):
        raise PackError(f"{name}: The file is empty.")
    return [(title, rows) for title, rows in sheets.items() if rows]


def _workbook(content: bytes, name: str, *, results: bool) -> Sheets:
    """openpyxl gives either the formulas or their stored results."""
    sheets: Sheets = {}
    count = characters = 0
    file = io.BytesIO(content)
    with closing(openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False)) as book:
        if len(book.worksheets) > MAX_SHEETS:
            raise PackError(f"{name}: The workbook is over the limit of {MAX_SHEETS} sheets.")
        for sheet in book.worksheets:
            rows: list[Row] = []
            sheets[sheet.title] = rows if sheet.sheet_state == "visible" else None
            for row in _rows(sheet, f"{name}[{sheet.title}]") if sheet.sheet_state == "visible" else ():
                count, characters = count + 1, characters + sum(map(len, row.cells))
                check_size(characters, 0, name)
                if count > MAX_ROWS + 1:
                    raise PackError(f"{name}: The workbook is over the limit of {MAX_ROWS:,} rows.")
                rows.append(row)
    return sheets


def _fill_in_results(sheets: Sheets, results: Sheets) -> None:
    """A formula that was never worked out, such as a text that starts with `=`, stays as it was typed."""
    worked_out = {row.origin: row for rows in results.values() for row in rows or ()}
    for row in (row for rows in sheets.values() for row in rows or ()):
        result = worked_out.get(row.origin, Row("", []))
        for place in [place for place, kind in row.stored_as.items() if kind == "error"]:
            row.cells[place] = result.cell(place) or row.cells[place]
            row.stored_as[place] = result.stored_as.get(place, "" if result.cell(place) else "formula")


def _check_archive(content: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        # The ZIP reader stops at a member's declared size, so the sum is a true bound.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise PackError(
                f"{name}: Unpacked, the workbook is over the limit of {MAX_UNPACKED_BYTES // 2**20} MB."
            )
        if not any(member.startswith("xl/") for member in archive.namelist()):
            raise PackError(
                f"{name}: This is not an Excel workbook. Save it as XLSX, CSV, PDF or plain text."
            )


def _rows(sheet: Any, name: str) -> Iterator[Row]:
    # Some programs declare a wrong size, and openpyxl would stop at it.
    sheet.reset_dimensions()
    spanned = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        # Gaps are filled with empty rows and cells, so one far-off cell can stand for millions.
        if (spanned := spanned + max(len(cells), _EMPTY_ROW)) > MAX_CELLS:
            raise PackError(f"{name}: The sheet is over the limit of {MAX_CELLS:,} cells, with empty ones.")
        if len(cells) > MAX_COLUMNS and any(cell.value is not None for cell in cells[MAX_COLUMNS:]):
            raise PackError(f"{name}:{number}: The row is over the limit of {MAX_COLUMNS} columns.")
        row = Row(f"{name}:{number}", [_shown(cell) for cell in cells[:MAX_COLUMNS]])
        if any(cell.strip() for cell in row.cells):
            row.stored_as = {
                place: kind for place, cell in enumerate(cells[:MAX_COLUMNS]) if (kind := _stored_as(cell))
            }
            yield row


def _stored_as(cell: Any) -> str:
    """How a spreadsheet may have changed what was typed."""
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return "date"
    if cell.data_type in ("e", "f"):
        return "error"
    return "decimal" if isinstance(cell.value, float) else ""


def _shown(cell: Any) -> str:
    """The cell as the spreadsheet shows it: 1.1 under the format 0.00 is 1.10, and 2 under 000 is 002."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return (
            _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value).replace("\r\n", "\n").replace("\0", "")
        )
    if isinstance(value, bool):
        return str(value).upper()
    if not isinstance(value, int | float):
        return str(value).removesuffix(" 00:00:00")
    if (cell.number_format or "").endswith("%"):
        return f"{value * 100:.15g}%"
    if digits := _FIXED_DIGITS.fullmatch(cell.number_format or ""):
        shown = f"{value:0{len(digits[0])}.{len(digits[2] or '')}f}"
        if abs(float(shown) - value) < 1e-9:
            return shown
    return f"{value:.15g}"
