"""What a page says about where an entry comes from. `js/labels.js` does the same in the browser."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulesref.library.models import Authority

SOURCED = (Authority.RULEBOOK, Authority.COMMUNITY)
TIP = "Advice, not a rule"
BY_AUTHOR = "From the variant by {}"


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    style: str
    source: str = ""
    """Named where the label alone would leave a reader asking whose word it is."""


def label_of(kind: str, authority: str, source: str = "", author: str = "") -> Label:
    """An entry's label, given its variant's author. A tip or a fan's rule never counts as published."""
    if kind == "tip":
        return Label(TIP, "advice", source)
    if author and authority in SOURCED:
        return Label(BY_AUTHOR.format(author), "community")
    return Label(Authority(authority).label, authority, source if authority == Authority.COMMUNITY else "")


def credited(name: str, author: str) -> str:
    """A variant's name, with its author if it has one."""
    return f"{name}, by {author}" if author else name


def label_config(authors: Mapping[str, str]) -> dict[str, object]:
    """What `js/labels.js` needs. `authors` is keyed by the variant's id."""
    return {
        "authorities": dict(Authority.choices),
        "sourced": SOURCED,
        "tip": TIP,
        "byAuthor": BY_AUTHOR,
        "authors": authors,
    }
