"""The one way in which a game changes: its rows, its history and its revision together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils import timezone

from rulesref.library.batches import batches
from rulesref.library.documents import documents_of
from rulesref.library.edits.rows import write_snapshot
from rulesref.library.models import Action, Origin, Part, Version, new_revision
from rulesref.library.snapshot import Key, Record, Snapshot


@dataclass(frozen=True, slots=True)
class Cause:
    origin: Origin
    author: str = ""
    edition: int | None = None


def commit(
    game: str, before: Snapshot, after: Snapshot, cause: Cause, offered: Mapping[Key, Record] | None = None
) -> None:
    """Store a checked snapshot, under the game's lock. `offered` goes only into the history.

    `after` gains and loses documents with its entries. A private game that was deleted comes back private.
    """
    after.documents = documents_of(after.entries, after.documents)
    if after.game and not before.game and was_private(game):
        after.game = after.game | {"private": True}
    revision, now = new_revision(), timezone.now()
    if differ(before, after):
        write_snapshot(game, before, after, revision)
    positions = {slug: at for snapshot in (before, after) for at, slug in enumerate(snapshot.entries)}
    places = {
        Part.ENTRY.value: positions,
        Part.CHECKLIST.value: {s: at for at, s in enumerate(before.checklists)},
    }
    versions = (
        Version(
            game=game,
            part=part,
            slug=slug,
            action=action,
            content=record,
            position=places[part].get(slug, len(places[part])) if part in places else 0,
            origin=cause.origin,
            author=cause.author,
            edition=cause.edition,
            revision=revision,
            created=now,
        )
        for (part, slug), action, record in _steps(before.records(), after.records(), offered or {})
    )
    for batch in batches(versions):
        Version.objects.bulk_create(batch)


def was_private(game: str) -> bool:
    """Whether the game is private or, if it was deleted, was so then."""
    versions = Version.objects.filter(game=game, part=Part.GAME).exclude(action=Action.OFFERED)
    return bool((versions.values_list("content", flat=True).last() or {}).get("private"))


def differ(before: Snapshot, after: Snapshot) -> bool:
    return (
        before != after
        or list(before.entries) != list(after.entries)
        or list(before.checklists) != list(after.checklists)
    )


def _steps(
    before: Mapping[Key, Record], after: Mapping[Key, Record], offered: Mapping[Key, Record]
) -> Iterator[tuple[Key, Action, Record]]:
    yield from ((key, Action.OFFERED, record) for key, record in offered.items())
    yield from ((key, Action.REMOVED, record) for key, record in before.items() if key not in after)
    for key, record in after.items():
        if key not in before:
            yield key, Action.ADDED, record
        elif record != before[key]:
            yield key, Action.CHANGED, record
