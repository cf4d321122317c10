"""What a game's editions and history say about it, as an import or a rollback needs it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models import Max

from rulesref.library.batches import batches
from rulesref.library.documents import by_document
from rulesref.library.edits.rows import read_snapshot
from rulesref.library.models import Action, Edition, Origin, Part, Version
from rulesref.library.snapshot import Key, Record, Snapshot, completed

# An export is how people edit by file, so to a publisher's next rulebook it is one more edit.
_EDITS = {
    Origin.SHIPPED: {Origin.IMPORT, Origin.PACK, Origin.EDIT},
    Origin.IMPORT: {Origin.PACK, Origin.EDIT},
    Origin.PACK: {Origin.EDIT},
}


def editions_in_force(game: str, until: int | None = None) -> list[Edition]:
    """Newest first, without the rollbacks and the imports that they undid. `until` undoes later imports."""
    editions = []
    for edition in Edition.objects.filter(game=game).defer("content", "previous").order_by("-number"):
        if edition.origin != Origin.SHIPPED and until is not None and edition.number > until:
            continue
        if edition.restores is None:
            editions.append(edition)
        else:
            until = edition.restores
    return editions


def next_number(game: str) -> int:
    return (Edition.objects.filter(game=game).aggregate(last=Max("number"))["last"] or 0) + 1


def records_before(game: str, version: int, keys: Collection[Key]) -> dict[Key, Record]:
    """Those of the keys that were stored just before this version, as they were then."""
    steps = Version.objects.filter(game=game, id__lt=version).exclude(action=Action.OFFERED).order_by()
    latest = steps.values_list("part", "slug").annotate(last=Max("id"))
    return {
        (step.part, step.slug): completed(step.part, step.content)
        for ids in batches([last for part, slug, last in latest if (part, slug) in keys])
        for step in Version.objects.filter(id__in=ids).exclude(action=Action.REMOVED)
    }


@dataclass
class Past:
    """What a new edition meets. Read it and store the edition under one lock."""

    game: str
    origin: Origin
    stored: Snapshot
    editions: list[Edition]
    """Those in force, newest first."""
    removals: dict[Key, Version]
    """The last version of all that was once stored and now is not."""
    _contents: dict[int, Snapshot] = field(default_factory=dict)

    @classmethod
    def read(cls, game: str, origin: Origin) -> "Past":
        steps = Version.objects.filter(game=game, action__in=(Action.ADDED, Action.REMOVED)).order_by()
        latest = steps.values("part", "slug").annotate(last=Max("id")).values("last")
        removals = {(v.part, v.slug): v for v in Version.objects.filter(id__in=latest, action=Action.REMOVED)}
        return cls(game, origin, read_snapshot(game), editions_in_force(game), removals)

    @cached_property
    def held(self) -> dict[str, dict[str, Record]]:
        """The stored entries of each document."""
        return by_document(self.stored)

    def content(self, edition: Edition | None) -> Snapshot:
        if edition and edition.number not in self._contents:
            self._contents[edition.number] = Snapshot.of_bytes(edition.content)
        return self._contents[edition.number] if edition else Snapshot()

    @property
    def last(self) -> Snapshot:
        """The game as last published. One that was deleted starts afresh."""
        return self.content(next(iter(self.editions), None)) if self.stored.game else Snapshot()

    @property
    def base(self) -> Snapshot:
        """The edition that a pack of the whole game follows: whatever differs from it is an edit."""
        followed = (edition for edition in self.editions if edition.origin not in _EDITS[self.origin])
        return self.content(next(followed, None)) if self.stored.game else Snapshot()

    def origins(self, document: str) -> set[str]:
        """Where a document's editions came from. None came for one that people wrote here."""
        return {edition.origin for edition in self.editions if document in edition.documents}

    def published(self, document: str) -> Iterator[dict[str, Record]]:
        """A stored document's entries in each of its editions, first the one that the next follows."""
        name = self.stored.documents[document]["name"]
        own = [edition for edition in self.editions if document in edition.documents]
        for edition in sorted(own, key=lambda edition: edition.origin in _EDITS[self.origin]):
            content = self.content(edition)
            then = content.documents.get(document, {"name": name})["name"]
            if held := {s: e | {"source": name} for s, e in content.entries.items() if e["source"] == then}:
                yield held

    def deleted_by_people(self) -> set[Key]:
        if not self.stored.game:
            return set()
        with_game = Version.objects.filter(game=self.game, part=Part.GAME, action=Action.REMOVED)
        sweeps = set(with_game.values_list("revision", flat=True))
        in_force = {None, *(edition.number for edition in self.editions)}
        return {
            key
            for key, version in self.removals.items()
            if version.origin in _EDITS[self.origin]
            and version.edition in in_force
            and version.revision not in sweeps
        }
