"""Moves snapshots out of and into the tables of games, variants and entries."""

from typing import Any

from django.db import connection, models

from rulesref.library.aids import SCOREPAD, aid_of, cited_by
from rulesref.library.batches import batches
from rulesref.library.edits.locks import writing
from rulesref.library.models import (
    Checklist,
    Document,
    Entry,
    Game,
    Part,
    Scorepad,
    Variant,
    full_id,
    slug_of,
)
from rulesref.library.queries import EVERYTHING
from rulesref.library.snapshot import (
    DEFAULTS,
    DOCUMENT_DEFAULTS,
    ENTRY_VALUES,
    GAME_FIELDS,
    RELATIONS,
    VARIANT_FIELDS,
    Record,
    Snapshot,
    completed,
)

UNLOCKED_READS = 3


def read_snapshot(game: str) -> Snapshot:
    """The game as stored, or an empty snapshot. The caller holds the game's lock."""
    snapshot = Snapshot(dict(Game.objects.filter(slug=game).values(*GAME_FIELDS).first() or {}))
    for row in Variant.objects.filter(game=game).values("id", *VARIANT_FIELDS):
        slug = slug_of(row.pop("id"))
        snapshot.variants[slug] = _by_slug(row, "based_on")
    for row in Document.objects.filter(game=game).values("id", *DOCUMENT_DEFAULTS):
        slug = slug_of(row.pop("id"))
        snapshot.documents[slug] = row
    for row in Entry.objects.filter(game=game).values("id", "variant", "parent", *ENTRY_VALUES).iterator():
        slug = slug_of(row.pop("id"))
        snapshot.entries[slug] = _by_slug(row, "variant", "parent") | {name: [] for name in RELATIONS}
    for name in RELATIONS:
        pairs = _through(name).objects.filter(from_entry__game=game).order_by("id")
        for source, target in pairs.values_list("from_entry_id", "to_entry_id"):
            if record := snapshot.entries.get(slug_of(source)):
                record[name].append(slug_of(target))
    for id_, definition in Checklist.objects.filter(game=game).values_list("id", "definition"):
        snapshot.aids[Part.CHECKLIST, slug_of(id_)] = completed(Part.CHECKLIST, definition)
    for definition in Scorepad.objects.filter(game=game).values_list("definition", flat=True):
        snapshot.aids[SCOREPAD] = completed(Part.SCOREPAD, definition)
    return snapshot


def current_snapshot(game: str) -> Snapshot:
    """An existing game as it stood at one moment. Writers wait only if they keep getting in the way."""
    for _ in range(UNLOCKED_READS):
        revision = EVERYTHING.game(game).revision
        snapshot = read_snapshot(game)
        if EVERYTHING.game(game).revision == revision:
            return snapshot
    with writing(game):
        return read_snapshot(EVERYTHING.game(game).slug)


def write_snapshot(game: str, before: Snapshot, after: Snapshot, revision: str) -> None:
    """Touch only the rows that differ. Foreign keys are checked at commit, so the order is free."""
    if after.game:
        Game(slug=game, revision=revision, **after.game).save()
    for slug, record in after.variants.items():
        if before.variants.get(slug) != record:
            Variant(id=full_id(game, slug), game_id=game, **_by_id(game, record, "based_on")).save()
    if list(before.documents.items()) != list(after.documents.items()):
        _write_documents(game, after.documents)
    _write_entries(game, before.entries, after.entries)
    _write_aids(game, before, after)
    gone = [full_id(game, slug) for slug in before.variants if slug not in after.variants]
    Variant.objects.filter(id__in=gone).update(based_on=None)
    Variant.objects.filter(id__in=gone).delete()
    if not after.game:
        Game.objects.filter(slug=game).delete()


def _write_documents(game: str, documents: dict[str, Record]) -> None:
    rows = [
        Document(id=full_id(game, slug), game_id=game, position=position, **record)
        for position, (slug, record) in enumerate(documents.items())
    ]
    gone = set(Document.objects.filter(game=game).values_list("id", flat=True)) - {row.id for row in rows}
    for ids in batches(gone):
        Document.objects.filter(id__in=ids).delete()
    Document.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=("id",), update_fields=("position", *DOCUMENT_DEFAULTS)
    )


def _write_aids(game: str, before: Snapshot, after: Snapshot) -> None:
    old = {slug: (position, record) for position, (slug, record) in enumerate(before.checklists.items())}
    new = after.checklists
    if gone := [full_id(game, slug) for slug in old if slug not in new]:
        Checklist.objects.filter(id__in=gone).delete()
    for position, (slug, record) in enumerate(new.items()):
        if old.get(slug) != (position, record):
            columns = _by_id(
                game, {name: record[name] for name in ("title", "variant", "replaces")}, "variant"
            )
            columns |= {"cites": cited_by(aid_of((Part.CHECKLIST, slug), record)), "definition": record}
            Checklist(id=full_id(game, slug), game_id=game, position=position, **columns).save()
    if (pad := after.aids.get(SCOREPAD)) != before.aids.get(SCOREPAD):
        if pad:
            Scorepad(game_id=game, definition=pad).save()
        else:
            Scorepad.objects.filter(game=game).delete()


def _write_entries(game: str, before: dict[str, Record], after: dict[str, Record]) -> None:
    # Two rules may swap numbers, and that constraint cannot wait for the commit.
    for slugs in batches(slug for slug in before if before[slug] != after.get(slug)):
        ids = [full_id(game, slug) for slug in slugs]
        Entry.objects.filter(id__in=ids).update(number="", parent=None)
        for name in RELATIONS:
            _through(name).objects.filter(from_entry__in=ids).delete()
    positions = {slug: position for position, slug in enumerate(after)}
    for slugs in batches(slug for slug in after if after[slug] != before.get(slug)):
        Entry.objects.bulk_create(
            [entry_row(game, slug, after[slug], positions[slug]) for slug in slugs],
            update_conflicts=True,
            unique_fields=("id",),
            update_fields=(*ENTRY_VALUES, "variant", "parent", "position"),
        )
        for name in RELATIONS:
            through = _through(name)
            through.objects.bulk_create(
                through(from_entry_id=full_id(game, slug), to_entry_id=full_id(game, target))
                for slug in slugs
                for target in after[slug][name]
            )
    for ids in batches(full_id(game, slug) for slug in before if slug not in after):
        Entry.objects.filter(id__in=ids).only("id").delete()
    shifted = [
        (positions[slug], full_id(game, slug))
        for position, slug in enumerate(before)
        if positions.get(slug, position) != position
    ]
    # bulk_update builds a CASE for each row, which costs far more than the update itself.
    with connection.cursor() as cursor:
        cursor.executemany(f'UPDATE {Entry._meta.db_table} SET "position" = %s WHERE id = %s', shifted)


def entry_row(game: str, slug: str, record: Record, position: int = 0) -> Entry:
    """An unsaved entry with the record's fields, apart from its links."""
    record = DEFAULTS[Part.ENTRY] | record
    values = {name: record[name] for name in (*ENTRY_VALUES, "variant", "parent")}
    return Entry(
        id=full_id(game, slug), game_id=game, position=position, **_by_id(game, values, "variant", "parent")
    )


def _through(relation: str) -> Any:
    through: type[models.Model] = getattr(Entry, relation).through
    return through


def _by_slug(row: Record, *references: str) -> Record:
    return row | {name: row[name] and slug_of(row[name]) for name in references}


def _by_id(game: str, record: Record, *references: str) -> Record:
    values = dict(record)
    for name in references:
        slug = values.pop(name)
        values[f"{name}_id"] = slug and full_id(game, slug)
    return values
