"""What an offline copy of a game needs to catch up."""

from dataclasses import dataclass

from django.db.models import Q

from rulesref.library.models import Action, Game, Part, full_id
from rulesref.library.queries.aids import aids_of
from rulesref.library.queries.entries import EntryRow, entry_rows
from rulesref.library.queries.scope import Scope
from rulesref.packs.checklists.schema import Checklist


@dataclass(frozen=True, slots=True)
class Updates:
    game: Game
    complete: bool
    """Whether `entries` is the whole game, because the revision was not given or is not in its history."""
    entries: list[EntryRow]
    removed: list[str]
    order: list[str] | None
    """Every entry's id in reading order, or None where no change can have touched the order."""
    checklists: list[Checklist] | None = None
    """All of them, or None if no change can have touched them."""

    def of_kind(self, kind: str) -> list[EntryRow]:
        return [entry for entry in self.entries if entry.kind == kind]


def updates_since(scope: Scope, game: Game, revision: str) -> Updates:
    """What was written after `revision`. A write that lands meanwhile comes again in the next update."""
    if revision == game.revision:
        return Updates(game, False, [], [], None)
    versions = scope.versions(game.slug).exclude(action=Action.OFFERED)
    seen = (
        versions.filter(revision=revision).values_list("id", flat=True).first()
        if revision.isalnum()
        else None
    )
    order = list(scope.entries().filter(game=game).values_list("id", flat=True))
    checklists = list(aids_of(scope, game.slug).checklists.values())
    if seen is None:
        return Updates(game, True, entry_rows(scope, order), [], order, checklists)
    steps = list(versions.filter(id__gt=seen, part=Part.ENTRY).values_list("slug", "action", "edition"))
    touched = {full_id(game.slug, slug) for slug, _, _ in steps}
    entries = entry_rows(scope, [id_ for id_ in order if id_ in touched])
    only_edited = bool(steps) and all(action != Action.ADDED and not edition for _, action, edition in steps)
    in_place = only_edited and all(_kept_its_place(scope, entry, seen) for entry in entries)
    # An entry or a variant that comes or goes may change what a checklist lists as removed.
    later = versions.filter(id__gt=seen).exclude(part=Part.SCOREPAD)
    same = not later.filter(
        Q(part=Part.CHECKLIST) | ~Q(action=Action.CHANGED) | Q(edition__isnull=False)
    ).exists()
    removed = sorted(touched.difference(order))
    return Updates(game, False, entries, removed, None if in_place else order, None if same else checklists)


def _kept_its_place(scope: Scope, entry: EntryRow, seen: int) -> bool:
    """An edit moves an entry only by changing its number or its parent."""
    versions = (
        scope.versions(entry.game_id).filter(part=Part.ENTRY, slug=entry.slug).exclude(action=Action.OFFERED)
    )
    since = [*versions.filter(id__gt=seen), *versions.filter(id__lte=seen)[:1]]
    return len({(version.content["number"], version.content["parent"]) for version in since}) == 1
