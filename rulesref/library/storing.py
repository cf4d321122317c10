"""Writes a pack into the library."""

from django.db import transaction

from rulesref.library.models import Entry, Game, Variant, full_id, new_revision
from rulesref.packs.content import Pack


@transaction.atomic
def store_pack(pack: Pack) -> Game:
    slug = pack.game.slug

    def ref(name: str | None) -> str | None:
        return full_id(slug, name) if name else None

    Game.objects.filter(slug=slug).delete()
    examples = [example.model_dump() for example in pack.examples]
    game = Game.objects.create(**pack.game.model_dump(), examples=examples, revision=new_revision())
    Variant.objects.bulk_create(
        Variant(
            id=full_id(slug, v.slug),
            game=game,
            based_on_id=ref(v.based_on),
            **v.model_dump(exclude={"slug", "based_on"}),
        )
        for v in pack.variants
    )
    Entry.objects.bulk_create(
        Entry(
            id=full_id(slug, e.slug),
            game=game,
            variant_id=ref(e.variant),
            parent_id=ref(e.parent),
            kind=e.kind,
            position=position,
            number=e.number,
            title=e.title,
            text=e.text,
            authority=e.authority,
            source=e.source,
            page=e.page,
            columns=[c.model_dump() for c in e.columns],
            rows=e.rows,
            aliases=e.aliases,
        )
        for position, e in enumerate(pack.entries)
    )
    for name in ("links", "replaces"):
        through = getattr(Entry, name).through
        through.objects.bulk_create(
            through(from_entry_id=ref(e.slug), to_entry_id=ref(to))
            for e in pack.entries
            for to in getattr(e, name)
        )
    return game
