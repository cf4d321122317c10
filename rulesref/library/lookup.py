"""Finds games and variants by the names that callers use."""

from collections.abc import Iterable

from django.db import connection

from rulesref.library.models import Variant, full_id
from rulesref.problems import NotFound, unknown


def variant_chain(variants: Iterable[Variant], slug: str) -> list[Variant]:
    """Among one game's variants, the one named and then each that it builds on."""
    by_id = {variant.id: variant for variant in variants}
    chain = [variant for variant in by_id.values() if variant.id == full_id(variant.game_id, slug)]
    if not chain:
        raise NotFound(unknown("variant", slug, (variant.slug for variant in by_id.values())))
    while (base := by_id.get(chain[-1].based_on_id or "")) and base not in chain:
        chain.append(base)
    return chain


def current_revision(game: str) -> str | None:
    """The game's revision, or None if there is no such game. Plain SQL, as every request asks it."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT revision FROM library_game WHERE slug = %s", [game])
        row = cursor.fetchone()
    return row[0] if row else None
