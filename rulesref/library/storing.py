"""Stores a pack as a game's next edition, all at once or not at all."""

from dataclasses import dataclass

from django.db.models import Max

from rulesref.library.commits import Cause, commit, differ
from rulesref.library.guards import check_removals, guard_of
from rulesref.library.identities import with_lasting_ids, with_what_it_omits
from rulesref.library.locks import writing
from rulesref.library.merging import merge
from rulesref.library.models import Action, Edition, Origin, Part, Version
from rulesref.library.rows import read_snapshot
from rulesref.library.snapshot import GAME, Key, Snapshot
from rulesref.packs.content import Pack


@dataclass(frozen=True, slots=True)
class Stored:
    before: Snapshot
    after: Snapshot
    edition: int | None
    """The new edition's number, or None if the pack brought nothing new."""
    notes: list[str]


def store_pack(
    pack: Pack,
    *,
    origin: Origin = Origin.IMPORT,
    label: str = "",
    author: str = "",
    name: str | None = None,
    has_ids: bool = True,
    whole: bool = True,
    overwrite: bool = False,
    dry_run: bool = False,
) -> Stored:
    """Merge a checked pack into its game, keeping people's edits unless `overwrite` is set.

    Without `has_ids`, the pack's slugs are only suggestions. Unless it is `whole`, it may be silent on parts
    of the game. A `name` renames the game.
    """
    game, theirs = pack.game.slug, Snapshot.of_pack(pack)
    with writing(game):
        ours, removals, base = read_snapshot(game), _removals(game), _base(game, origin)
        if origin == Origin.SHIPPED and GAME in removals and not overwrite:
            return Stored(ours, ours, None, ["The game was deleted here, and stays deleted."])
        if not has_ids:
            retired = {slug: last.content for (part, slug), last in removals.items() if part == Part.ENTRY}
            theirs = with_lasting_ids(theirs, base, ours, retired)
        if not ours.game:
            base, removals = Snapshot(), {}
        if not whole:
            theirs = with_what_it_omits(theirs, base, ours)
        if name:
            theirs.game = theirs.game | {"name": name}
            base.game = base.game and base.game | {"name": ours.game["name"]}
        merged = merge(
            base=base,
            ours=ours,
            theirs=theirs,
            deleted=_deleted_by_people(game, removals, origin),
            needed=_cited(game) if removals else (),
            overwrite=overwrite,
        )
        if origin != Origin.SHIPPED:
            _check(game, ours, merged.result)
        if not differ(ours, merged.result) and theirs == base:
            return Stored(ours, ours, None, merged.notes)
        number = (Edition.objects.filter(game=game).aggregate(last=Max("number"))["last"] or 0) + 1
        if not dry_run:
            Edition.objects.create(
                game=game,
                number=number,
                origin=origin,
                author=author,
                label=label,
                entry_count=len(theirs.entries),
                notes=merged.notes,
                content=theirs.to_bytes(),
            )
            commit(game, ours, merged.result, Cause(origin, author, number), merged.offered)
        return Stored(ours, merged.result, number, merged.notes)


def _base(game: str, origin: Origin) -> Snapshot:
    """A shipped pack is compared with the last shipped one, so that imports over it count as edits."""
    editions = Edition.objects.filter(game=game)
    last = (editions.filter(origin=origin) if origin == Origin.SHIPPED else editions).last()
    return Snapshot.of_bytes(last.content) if last else Snapshot()


def _removals(game: str) -> dict[Key, Version]:
    """The last version of all that was once stored and now is not."""
    steps = Version.objects.filter(game=game, action__in=(Action.ADDED, Action.REMOVED)).order_by()
    latest = steps.values("part", "slug").annotate(last=Max("id")).values("last")
    return {(v.part, v.slug): v for v in Version.objects.filter(id__in=latest, action=Action.REMOVED)}


def _deleted_by_people(game: str, removals: dict[Key, Version], origin: Origin) -> set[Key]:
    """What went with the whole game does not count, once the game has been brought back."""
    with_game = Version.objects.filter(game=game, part=Part.GAME, action=Action.REMOVED)
    sweeps = set(with_game.values_list("revision", flat=True))
    by_people = {Origin.EDIT, Origin.IMPORT} - {origin}
    return {key for key, last in removals.items() if last.origin in by_people and last.revision not in sweeps}


def _cited(game: str) -> set[Key]:
    guard = guard_of(game)
    return {(Part.ENTRY, slug) for slug in guard.cited} if guard else set()


def _check(game: str, before: Snapshot, after: Snapshot) -> None:
    check_removals(game, before, after)
    for slug, variant in after.variants.items():
        if variant["options"] and variant != before.variants.get(slug) and (guard := guard_of(game)):
            guard.check_options(variant["options"])
