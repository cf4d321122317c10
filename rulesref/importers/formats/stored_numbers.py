"""Catches rule numbers that a spreadsheet has changed: 1.10 into 1.1, or 1.2 into a date."""

import re
from collections.abc import Iterator, Mapping, Sequence

from rulesref.importers.headers import Row
from rulesref.problems import quote_input

_FIX = "Format the column as Text and type the number again."
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mai|okt|dez"
_DATE = re.compile(
    rf"\d\d?[-. ] ?(?:{_MONTHS})\b.*|(?:{_MONTHS})[- ]\d+|"
    r"\d\d?[./]\d\d?[./](?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d.*",
    re.IGNORECASE,
)
_DECIMAL = re.compile(r"(\d{1,6})[.,](\d{1,6})")


def stored_number_faults(rows: Sequence[Row], columns: Mapping[str, int]) -> Iterator[str]:
    for row in rows:
        for field, place in columns.items():
            cell = row.cell(place)
            if row.stored_as.get(place) == "error":
                yield f"{row.origin}: The {field} is the error {quote_input(cell)}. Format the cell as Text."
            elif field in ("number", "parent") and row.stored_as.get(place) == "formula":
                yield f"{row.origin}: The {field} is a formula with no stored result. {_FIX}"
            elif field in ("number", "parent") and (
                row.stored_as.get(place) == "date" or _DATE.fullmatch(cell)
            ):
                date = quote_input(cell)
                yield f"{row.origin}: A spreadsheet turned the {field} into the date {date}. {_FIX}"
    if "number" in columns:
        yield from _lost_zeros(rows, columns)


def _lost_zeros(rows: Sequence[Row], columns: Mapping[str, int]) -> Iterator[str]:
    """A second 1.1, right after 1.9, was typed as 1.10."""
    series: dict[tuple[str, str], dict[str, None]] = {}
    for row in rows:
        if not (match := _DECIMAL.fullmatch(row.cell(columns["number"]))):
            continue
        whole, decimals = match.groups()
        earlier = series.setdefault((row.cell(columns["variant"]) if "variant" in columns else "", whole), {})
        suspect = decimals in earlier or row.stored_as.get(columns["number"]) == "decimal"
        if suspect and earlier and int(next(reversed(earlier))) + 1 == 10 * int(decimals):
            yield (
                f"{row.origin}: {match[0]} would be a duplicate rule number or out of turn: the "
                f"spreadsheet has probably stored {match[0]}0 as a number and dropped its zero. {_FIX}"
            )
        earlier[decimals] = None
