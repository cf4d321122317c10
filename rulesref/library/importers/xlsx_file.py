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

from rulesref.library.importers.decoding import check_size
from rulesref.library.importers.draft import Reading
from rulesref.library.importers.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_BYTES
from rulesref.library.importers.sheets import Row, SheetReader
from rulesref.packs.errors import PackError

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
        with warnings.catch_warnings(action="ignore"), closing(_open(content, values=True)) as book:
            if len(book.worksheets) > MAX_SHEETS:
                raise PackError(f"{name}: The workbook is over the limit of {MAX_SHEETS} sheets.")
            sheets = []
            count = characters = 0
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    reading.note(name, f"Left out the hidden sheet '{sheet.title}'.")
                    continue
                rows = []
                for row in _rows(sheet, f"{name}[{sheet.title}]", reading):
                    count, characters = count + 1, characters + sum(map(len, row.cells))
                    check_size(characters, 0, name)
                    if count > MAX_ROWS + 1:
                        raise PackError(f"{name}: The workbook is over the limit of {MAX_ROWS:,} rows.")
                    rows.append(row)
                sheets += [(sheet.title, rows)] if rows else []
    except PackError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML layers raise.
        raise PackError(f"{name}: The workbook is damaged or incomplete.") from error
    if not sheets:
        raise PackError(f"{name}: The file is empty.")
    return sheets


def _open(content: bytes, *, values: bool) -> Any:
    return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=values, keep_links=False)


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


def _rows(sheet: Any, name: str, reading: Reading) -> Iterator[Row]:
    # Some programs declare a wrong size, and openpyxl would stop at it.
    sheet.reset_dimensions()
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if number > 2**20:
            raise PackError(f"{name}: The sheet is over the limit of {MAX_ROWS:,} rows.")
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
    if cell.data_type == "e":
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
