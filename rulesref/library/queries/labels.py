"""What a player is told about whose word an entry is. Pages, hits, verdicts and the terminal all show it."""

from typing import Protocol

from rulesref.library.models import EDITED_SOURCE, Authority, Kind, VariantKind
from rulesref.library.queries.in_force import InForce

SOURCED = (Authority.RULEBOOK, Authority.COMMUNITY)


class Labelled(Protocol):
    """The part of an entry, be it a model or a row, that decides its label."""

    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def variant_slug(self) -> str | None: ...
    @property
    def authority(self) -> str: ...
    @property
    def source(self) -> str: ...
    @property
    def given_by(self) -> str: ...
    @property
    def printed(self) -> object: ...


def label_of(entry: Labelled, state: InForce) -> str:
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
    return str(Authority(entry.authority).label)
