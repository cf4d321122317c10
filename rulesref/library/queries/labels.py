"""What a player is told about whose word an entry is. Pages, hits, verdicts and the terminal all show it."""

from typing import NamedTuple

from rulesref.library.models import EDITED_SOURCE, Authority, Entry, Kind, VariantKind
from rulesref.library.queries.in_force import InForce

AUTHORITY_LABELS = {value: str(label) for value, label in Authority.choices}
SOURCED = (Authority.RULEBOOK, Authority.COMMUNITY)


class LabelFacts(NamedTuple):
    """The part of an entry that decides its label, for those who hold no model."""

    id: str
    kind: str
    variant_slug: str | None
    authority: str
    source: str
    given_by: str
    printed: bool


def label_of(entry: Entry | LabelFacts, state: InForce) -> str:
    """The authority's own label, unless that would pass the entry off as something else.

    `state` may be the game's under any variants.
    """
    variant = state.all_variants.get(entry.variant_slug or "")
    if entry.kind == Kind.TIP:
        return "Advice, not a rule"
    if variant and variant.kind == VariantKind.HOUSE_RULES:
        return "House rule"
    if entry.given_by:
        return f"Ruling by {entry.given_by}"
    if entry.id in state.errata:
        return "Erratum"
    if entry.printed:
        return "Edited in this library"
    if entry.authority == Authority.EDITORIAL and entry.source == EDITED_SOURCE:
        return "Ruled in this library" if entry.kind == Kind.CLARIFICATION else EDITED_SOURCE
    if variant and variant.author and variant.kind == VariantKind.VARIANT and entry.authority in SOURCED:
        return f"From the variant by {variant.author}"
    return AUTHORITY_LABELS[entry.authority]
