"""Stores a game's next edition, all at once or not at all."""

from dataclasses import dataclass

from django.db.models import Max

from rulesref.library.documents import by_document, by_source, documents_of, under_stored_slugs
from rulesref.library.editions.merge import merge
from rulesref.library.edits.commit import Cause, commit, differ
from rulesref.library.edits.guards import check_removals, guard_of
from rulesref.library.edits.locks import writing
from rulesref.library.edits.rows import read_snapshot
from rulesref.library.models import Action, Edition, Origin, Part, Version
from rulesref.library.snapshot import GAME, Key, Snapshot
from rulesref.packs.content import Pack

# An export is how people edit by file, so to a publisher's next rulebook it is one more edit.
_EDITS = {
    Origin.SHIPPED: {Origin.IMPORT, Origin.PACK, Origin.EDIT},
    Origin.IMPORT: {Origin.PACK, Origin.EDIT},
    Origin.PACK: {Origin.EDIT},
}


@dataclass(slots=True)
class Past:
    """What a new edition meets. Read it and store the edition under one lock."""

    game: str
    origin: Origin
    stored: Snapshot
    base: Snapshot
    """The edition that the new one follows: whatever differs from it is an edit."""
    removals: dict[Key, Version]
    """The last version of all that was once stored and now is not."""

    @classmethod
    def read(cls, game: str, origin: Origin) -> "Past":
        editions = Edition.objects.filter(game=game)
        last = editions.exclude(origin__in=_EDITS[origin]).last()
        if not last and origin != Origin.SHIPPED:
            last = editions.last()
        steps = Version.objects.filter(game=game, action__in=(Action.ADDED, Action.REMOVED)).order_by()
        latest = steps.values("part", "slug").annotate(last=Max("id")).values("last")
        removals = Version.objects.filter(id__in=latest, action=Action.REMOVED)
        base = Snapshot.of_bytes(last.content) if last else Snapshot()
        return cls(game, origin, read_snapshot(game), base, {(v.part, v.slug): v for v in removals})

    @property
    def living_base(self) -> Snapshot:
        """A game that was deleted starts afresh."""
        return self.base if self.stored.game else Snapshot()

    def deleted_by_people(self) -> set[Key]:
        if not self.stored.game:
            return set()
        with_game = Version.objects.filter(game=self.game, part=Part.GAME, action=Action.REMOVED)
        sweeps = set(with_game.values_list("revision", flat=True))
        edits = _EDITS[self.origin]
        return {key for key, v in self.removals.items() if v.origin in edits and v.revision not in sweeps}


@dataclass(frozen=True, slots=True)
class Stored:
    before: Snapshot
    after: Snapshot
    edition: int | None
    """The new edition's number, or None if it brought nothing new."""
    notes: list[str]


def store_pack(
    pack: Pack, *, origin: Origin = Origin.PACK, label: str = "", overwrite: bool = False
) -> Stored:
    """Make a checked pack its game's next edition."""
    with writing(pack.game.slug):
        past = Past.read(pack.game.slug, origin)
        if origin == Origin.SHIPPED and GAME in past.removals and not overwrite:
            return Stored(past.stored, past.stored, None, ["The game was deleted here, and stays deleted."])
        edition = Snapshot.of_pack(pack)
        return store_edition(past, edition, label=label, overwrite=overwrite)


def store_edition(
    past: Past,
    edition: Snapshot,
    *,
    label: str,
    author: str = "",
    overwrite: bool = False,
    dry_run: bool = False,
) -> Stored:
    """Merge an edition into its game, keeping people's edits unless `overwrite` is set."""
    game, stored = past.game, past.stored
    private = stored.game.get("private") or edition.game["private"]
    edition.game = edition.game | {"private": False}
    edition.documents = documents_of(edition.entries, under_stored_slugs(edition.documents, stored.documents))
    merged = merge(
        base=past.living_base,
        ours=stored,
        theirs=edition,
        deleted=past.deleted_by_people(),
        needed=_cited(game) if past.removals else (),
        overwrite=overwrite,
    )
    merged.result.game = merged.result.game | {"private": private}
    merged.result.documents = documents_of(merged.result.entries, stored.documents | edition.documents)
    if past.origin != Origin.SHIPPED:
        _check(game, stored, merged.result)
    if not differ(stored, merged.result) and edition.records() == past.living_base.records():
        return Stored(stored, stored, None, merged.notes)
    number = (Edition.objects.filter(game=game).aggregate(last=Max("number"))["last"] or 0) + 1
    if not dry_run:
        outline = Snapshot(entries={slug: {} for slug in stored.entries}, documents=stored.documents)
        Edition.objects.create(
            game=game,
            number=number,
            origin=past.origin,
            author=author,
            label=label,
            entry_count=len(edition.entries),
            notes=merged.notes,
            documents=_changed_documents(past.base, edition),
            previous=outline.to_bytes(),
            content=edition.to_bytes(),
        )
        commit(game, stored, merged.result, Cause(past.origin, author, number), merged.offered)
    return Stored(stored, merged.result, number, merged.notes)


def _changed_documents(old: Snapshot, new: Snapshot) -> list[str]:
    before, names = by_source(old.entries), {slug: record["name"] for slug, record in new.documents.items()}
    return [slug for slug, held in by_document(new).items() if held != before.get(names[slug])]


def _cited(game: str) -> set[Key]:
    guard = guard_of(game)
    return {(Part.ENTRY, slug) for slug in guard.cited} if guard else set()


def _check(game: str, before: Snapshot, after: Snapshot) -> None:
    check_removals(game, before, after)
    for slug, variant in after.variants.items():
        if variant["options"] and variant != before.variants.get(slug) and (guard := guard_of(game)):
            guard.check_options(variant["options"])
