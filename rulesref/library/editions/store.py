"""Stores a game's next edition, all at once or not at all."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rulesref.library.aids import AID_PARTS
from rulesref.library.documents import by_source, documents_of, in_one_language, under_stored_slugs
from rulesref.library.editions.merge import merge
from rulesref.library.editions.outdated import with_outdated_aids, with_outdated_marks
from rulesref.library.editions.past import Past, next_number
from rulesref.library.edits.commit import Cause, commit, differ
from rulesref.library.edits.guards import check_removals, guard_of
from rulesref.library.edits.locks import writing
from rulesref.library.models import EDITED_SOURCE, Edition, Origin, Part
from rulesref.library.pictures.originals import with_pictures
from rulesref.library.snapshot import GAME, Key, Record, Snapshot
from rulesref.library.wording import printed_beside, wording
from rulesref.packs.content import Pack


@dataclass(slots=True, kw_only=True)
class Incoming:
    """A file, ready to be merged into its game. `base`, `ours`, `theirs` and `deleted` are as for `merge`."""

    base: Snapshot
    ours: Snapshot
    theirs: Snapshot
    deleted: Collection[Key]
    published: Snapshot
    """The whole game with the file in it, and without anyone's edits."""
    issued: Collection[str]
    """The entries that the file holds."""
    sources: Collection[str]
    """The names of the documents of which it is an edition."""


@dataclass(frozen=True, slots=True)
class Stored:
    before: Snapshot
    after: Snapshot
    edition: int | None
    """The new edition's number, or None if it brought nothing new."""
    notes: list[str]


@dataclass(frozen=True, slots=True)
class Prepared(Stored):
    """What an edition would do. Save it under the lock that it was prepared under."""

    past: Past
    incoming: Incoming
    offered: Mapping[Key, Record]

    def save(self, *, label: str, author: str = "") -> None:
        if self.edition is None:
            return
        published, sources = self.incoming.published, self.incoming.sources
        own = {slug: record for slug, record in self.after.documents.items() if record["name"] in sources}
        known = own | {slug: record for slug, record in published.documents.items() if slug not in own}
        published.documents = documents_of(published.entries, known)
        Edition.objects.create(
            game=self.past.game,
            number=self.edition,
            origin=self.past.origin,
            author=author,
            label=label,
            entry_count=len(published.entries),
            notes=self.notes,
            documents=list(own),
            previous=outline_of(self.before),
            content=published.to_bytes(),
        )
        cause = Cause(self.past.origin, author, self.edition)
        commit(self.past.game, self.before, self.after, cause, self.offered)


def store_pack(
    pack: Pack, *, origin: Origin = Origin.PACK, label: str = "", overwrite: bool = False
) -> Stored:
    """Make a checked pack its game's next edition."""
    with writing(pack.game.slug):
        past = Past.read(pack.game.slug, origin)
        if origin == Origin.SHIPPED and GAME in past.removals and not overwrite:
            return Stored(past.stored, past.stored, None, ["The game was deleted here, and stays deleted."])
        incoming = whole_game(past, with_pictures(past.game, Snapshot.of_pack(pack)))
        prepared = prepare(past, incoming, overwrite=overwrite, private=pack.game.private)
        prepared.save(label=label)
        return prepared


def whole_game(past: Past, pack: Snapshot) -> Incoming:
    """A pack follows the whole of the edition before it, but for the named documents that it lacks."""
    base, stored = past.base.copy(), past.stored
    theirs = Snapshot(pack.game | {"private": False}, pack.variants, with_printed(past, pack.entries))
    theirs.documents = under_stored_slugs(pack.documents, stored.documents)
    if past.origin == Origin.SHIPPED:
        theirs.documents = in_one_language(theirs.entries, theirs.documents)
    held = by_source(theirs.entries)
    apart = {record["name"] for record in stored.documents.values() if record["named"]} - held.keys()
    kept = {s: e for s, e in base.entries.items() if e["source"] in apart and s not in theirs.entries}
    base.entries = {slug: record for slug, record in base.entries.items() if slug not in kept}
    before = by_source(base.entries)
    theirs.aids = pack.aids
    # A pack with no checklists, or no scorepad, says nothing about them.
    spoken_of = AID_PARTS if past.origin == Origin.SHIPPED else {part for part, _ in pack.aids}
    carried = {key: record for key, record in base.aids.items() if key[0] not in spoken_of}
    base.aids = {key: record for key, record in base.aids.items() if key not in carried}
    return Incoming(
        base=base,
        ours=stored,
        theirs=theirs,
        deleted=past.deleted_by_people(),
        published=Snapshot(
            theirs.game, theirs.variants, theirs.entries | kept, theirs.documents, theirs.aids | carried
        ),
        issued=theirs.entries.keys(),
        sources={name for name, own in held.items() if own != before.get(name)}
        | {record["name"] for s, record in stored.documents.items() if not past.origins(s)} & held.keys(),
    )


def with_printed(past: Past, entries: dict[str, Record]) -> dict[str, Record]:
    """An export that rewords a published entry is an edit of it, so the printed wording stays beside it."""
    if past.origin != Origin.PACK:
        return entries
    published = (slug for slug in past.held if past.origins(slug) - {Origin.PACK})
    return entries | {
        slug: record | {"printed": printed_beside(record, stored["printed"] or wording(stored))}
        for document in published
        for slug, stored in past.held[document].items()
        if (record := entries.get(slug)) and not record["printed"] and stored["source"] != EDITED_SOURCE
    }


def prepare(past: Past, incoming: Incoming, *, overwrite: bool = False, private: bool = False) -> Prepared:
    """Merge a file into its game, keeping people's edits unless `overwrite` is set.

    Raise Conflict if the game's engine needs what would go. Nothing here makes a private game public.
    """
    game, stored = past.game, past.stored
    merged = merge(
        base=incoming.base,
        ours=incoming.ours,
        theirs=incoming.theirs,
        deleted=incoming.deleted,
        needed=_cited(game) if past.removals else (),
        overwrite=overwrite,
    )
    after = merged.result
    after.game = after.game | {"private": private or stored.game.get("private", False)}
    after.entries = with_outdated_marks(stored.entries, after.entries, incoming.issued)
    issued = [key for key, record in incoming.theirs.aids.items() if after.aids.get(key) == record]
    after.aids = with_outdated_aids(stored, after, issued)
    after.documents = documents_of(after.entries, incoming.theirs.documents)
    if past.origin != Origin.SHIPPED:
        check_change(game, stored, after)
    is_new = differ(stored, after) or incoming.theirs.entries != incoming.base.entries
    number = next_number(game) if is_new else None
    return Prepared(stored, after if is_new else stored, number, merged.notes, past, incoming, merged.offered)


def outline_of(snapshot: Snapshot) -> bytes:
    """What a rollback needs and the history lacks: the reading order and the documents."""
    return Snapshot(entries={slug: {} for slug in snapshot.entries}, documents=snapshot.documents).to_bytes()


def check_change(game: str, before: Snapshot, after: Snapshot) -> None:
    check_removals(game, before, after)
    for slug, variant in after.variants.items():
        if variant["options"] and variant != before.variants.get(slug) and (guard := guard_of(game)):
            guard.check_options(variant["options"])


def _cited(game: str) -> set[Key]:
    guard = guard_of(game)
    return {(Part.ENTRY, slug) for slug in guard.cited} if guard else set()
