"""Catches rule numbers that a spreadsheet has changed: 1.10 into 1.1, or 1.2 into a date."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rulesref.library.importers.headers import Row
from rulesref.problems import echo

_FIX = "Format the column as Text and type the number again."
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mai|okt|dez"
_DATE = re.compile(
    rf"\d\d?[-. ] ?(?:{_MONTHS})\b.*|(?:{_MONTHS})[- ]\d+|\d\d?[./]\d\d?[./](?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d.*",
    re.IGNORECASE,
)
_DECIMAL = re.compile(r"(\d{1,6})\.(\d{1,6})")


def stored_number_faults(rows: Sequence[Row], columns: Mapping[str, int]) -> Iterator[str]:
    for row in rows:
        for field, place in columns.items():
            cell = row.cells[place].strip() if place < len(row.cells) else ""
            if row.stored_as.get(place) == "error":
                yield f"{row.origin}: The {field} is the spreadsheet error {cell}. Format the cell as Text."
            elif field in ("number", "parent") and (
                row.stored_as.get(place) == "date" or _DATE.fullmatch(cell)
            ):
                yield f"{row.origin}: The spreadsheet has turned the {field} into the date {echo(cell)}. {_FIX}"
    if "number" in columns:
        yield from _lost_zeros(rows, columns["number"])


def _lost_zeros(rows: Sequence[Row], place: int) -> Iterator[str]:
    """A 1.1 right after 1.9 was typed as 1.10. A format of two decimals shows both 1.1 and 1.10 as 1.10."""
    previous: dict[str, str] = {}
    for row in rows:
        if place >= len(row.cells) or not (match := _DECIMAL.fullmatch(row.cells[place].strip())):
            continue
        whole, decimals = match.groups()
        before = previous.get(whole, "")
        previous[whole] = decimals
        if before and int(before) + 1 == 10 * int(decimals):
            yield (
                f"{row.origin}: Duplicate rule number or lost zero: {match[0]} follows {whole}.{before}, "
                f"so a spreadsheet has probably shortened {match[0]}0. {_FIX}"
            )
