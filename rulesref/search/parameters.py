"""Checks what callers ask of search."""

import re
from collections.abc import Collection
from typing import get_args

from rulesref.packs.kinds import Kind
from rulesref.packs.schema import Authority
from rulesref.problems import InvalidInput, unknown
from rulesref.search.results import Mode

MAX_QUERY = 500
MAX_LIMIT = 100
MAX_PHRASES = 5

CHOICES: dict[str, Collection[str]] = {
    "kind": get_args(Kind),
    "authority": get_args(Authority),
    "mode": get_args(Mode),
}
_UNENCODABLE = re.compile("[\ud800-\udfff]")


def checked_query(query: str) -> str:
    if len(query) > MAX_QUERY:
        raise InvalidInput.at("/q", f"A question may have at most {MAX_QUERY} characters.")
    return _UNENCODABLE.sub("\ufffd", query)


def limit_from(text: str) -> int:
    """Anything but a short run of digits reads as 0, which `check_limit` refuses."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def check_limit(limit: int) -> None:
    if not 1 <= limit <= MAX_LIMIT:
        raise InvalidInput.at("/limit", f"The limit must be a whole number from 1 to {MAX_LIMIT}.")


def check_choices(**given: str | None) -> None:
    for name, value in given.items():
        if value and value not in CHOICES[name]:
            raise InvalidInput.at(f"/{name}", unknown(name, value, CHOICES[name]))
