"""Reads CSV with any usual separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from rulesref.importers.draft import Reading
from rulesref.importers.formats.sheets import SheetReader
from rulesref.importers.headers import HEADER_ROWS, Row, find_header
from rulesref.importers.limits import MAX_COLUMNS, MAX_ROWS, MAX_TEXT_CHARACTERS
from rulesref.packs.errors import PackError

_SEPARATORS = ",;\t|"

csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_CHARACTERS))


def read_csv(text: str, reading: Reading) -> None:
    text = re.sub(r"\Asep=.\n", "\n", text)
    separator = max(_SEPARATORS, key=lambda separator: _named_columns(text, separator))
    rows = list(islice(_rows(text, separator, reading.filename, strict=True), MAX_ROWS + 2))
    if len(rows) > MAX_ROWS + 1:
        raise PackError(f"{reading.filename}: The file is over the limit of {MAX_ROWS:,} rows.")
    if not rows:
        raise PackError(f"{reading.filename}: The file is empty.")
    if (header := find_header(rows)) and len(rows[header.index].cells) == 1:
        # With one column there is nothing to separate, so a comma belongs to the text.
        rows = [
            Row(row.origin, [", ".join(row.cells).rstrip(", ")]) if row.cells[1:] else row for row in rows
        ]
    sheets = SheetReader(reading)
    sheets.read(rows)
    sheets.finish()


def _named_columns(text: str, separator: str) -> int:
    try:
        header = find_header(list(islice(_rows(text[:200_000], separator, "", strict=False), HEADER_ROWS)))
    except PackError:
        return 0
    return len(header.columns) if header else 0


def _rows(text: str, separator: str, name: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cells[MAX_COLUMNS:]):
                raise PackError(f"{name}:{line}: The row is over the limit of {MAX_COLUMNS} columns.")
            if any(cell.strip() for cell in cells):
                yield Row(f"{name}:{line}", cells[:MAX_COLUMNS])
            line = reader.line_num + 1
    except csv.Error:
        raise PackError(
            f"{name}:{line}: A quoted cell in this row is not closed properly. "
            'Write a quotation mark inside a quoted cell twice ("").'
        ) from None
