"""The one way in which a game changes: its rows, its history and its revision together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.utils import timezone

from rulesref.library.edits.rows import batches, write_snapshot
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
    """Store a checked snapshot, under the game's lock. `offered` goes only into the history."""
    revision, now = new_revision(), timezone.now()
    if differ(before, after):
        write_snapshot(game, before, after, revision)
    positions = {slug: at for snapshot in (before, after) for at, slug in enumerate(snapshot.entries)}
    versions = (
        Version(
            game=game,
            part=part,
            slug=slug,
            action=action,
            content=record,
            position=positions.get(slug, len(positions)) if part == Part.ENTRY else 0,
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


def differ(before: Snapshot, after: Snapshot) -> bool:
    return before != after or list(before.entries) != list(after.entries)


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
