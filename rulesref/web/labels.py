"""How a page shows an entry's label. `js/labels.js` does the same in the browser."""

from dataclasses import dataclass

from rulesref.library.models import Authority, Variant
from rulesref.library.queries.labels import AUTHORITY_LABELS


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    style: str
    source: str
    """Named where the label alone would leave a reader asking whose word it is."""


def styled(text: str, authority: str, source: str) -> Label:
    """Only an authority's own label takes its colour."""
    style = authority if text == AUTHORITY_LABELS[authority] else "other"
    return Label(text, style, source if authority == Authority.COMMUNITY else "")


def credited(variant: Variant) -> str:
    """A variant's name, with its author if it has one."""
    return f"{variant.name}, by {variant.author}" if variant.author else variant.name
