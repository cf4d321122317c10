"""Reads dates as people write them, without guessing."""

import re
from collections.abc import Sequence
from datetime import datetime

from rulesref.packs.content import PackEntry
from rulesref.packs.schema import is_date

OPENING_ENTRIES, OPENING_LENGTH = 4, 600
_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_MONTHS = ("%Y-%m", "%m/%Y", "%m.%Y", "%B %Y", "%b %Y")
_NOISE = re.compile(r",|(?<=\d)(?:st|nd|rd|th)\b|(?<=[a-z])\.|[T ]\d\d?:\d\d.*")
_EITHER_WAY = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4})")
_DATED = re.compile(
    r"\b(?:(?:last )?(?:updated?|revised|modified)|effective|as of|dated?|published|stand)"
    r"(?: on| as of| in)?:?\s+"
    r"(\d{4}(?:[-/.]\d\d?){1,2}|(?:\d\d?(?:st|nd|rd|th)?[ ./-]){0,2}(?:[a-z]{3,9}\.? (?:\d\d?\w{0,2},? )?)?"
    r"(?:19|20)\d\d)\b",
    re.IGNORECASE,
)


def read_date(text: str) -> str:
    """As 2024-03-05, 2024-03 or 2024, or "" if it is no date. Of 03/05/2024, only the year is certain."""
    text = " ".join(_NOISE.sub(" ", text[:60]).split())
    if is_date(text):
        return text
    if match := _EITHER_WAY.fullmatch(text):
        first, second, year = match.groups()
        days = {f"{year}-{first:0>2}-{second:0>2}", f"{year}-{second:0>2}-{first:0>2}"}
        valid = [day for day in days if is_date(day)]
        return valid[0] if len(valid) == 1 else year if valid else ""
    for form in (*_DAYS, *_MONTHS):
        try:
            day = datetime.strptime(text, form).date().isoformat()
        except ValueError:
            continue
        return day if form in _DAYS else day[:7]
    return ""


def document_date(entries: Sequence[PackEntry]) -> str:
    """The date that a document's opening gives as its own, or else that of its latest entry, or ""."""
    for entry in entries[:OPENING_ENTRIES]:
        if entry.kind == "rule":
            for match in _DATED.finditer(f"{entry.title}\n{entry.text[:OPENING_LENGTH]}"):
                if date := read_date(match[1]):
                    return date
    return max((entry.date for entry in entries), default="")


def is_date_line(text: str) -> bool:
    """Whether it only says when its document was written."""
    return bool(_DATED.fullmatch(text.strip(" .()")))
