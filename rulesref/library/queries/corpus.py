"""A game's entries for search: all of them, or those that changed since an earlier read."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db.models import BigIntegerField, Value
from django.db.models.functions import Cast

from rulesref.library.models import Document, Entry, Origin, Part, Version, full_id
from rulesref.library.queries.compiled import CompiledQuery, argument
from rulesref.library.queries.rows import BaseRow, Columns
from rulesref.library.queries.scope import Scope

RELATIONS = ("links", "replaces", "amends", "proposed")


@dataclass(slots=True)
class CorpusEntry(BaseRow):
    printed: dict[str, str]
    ocr: bool
    related: dict[str, list[str]] = field(default_factory=dict, init=False)
    """The ids in each of its RELATIONS that is not empty."""


class Bookmark(NamedTuple):
    """The last step of a game's history that a reader has seen. A restored database lacks it."""

    id: int = 0
    revision: str = ""


class GameNames(NamedTuple):
    slug: str
    names: list[str]
    variants: dict[str, list[str]]
    """Each variant's name, slug and aliases, by slug."""


@dataclass(frozen=True, slots=True)
class GameContent:
    slug: str
    revision: str
    bookmark: Bookmark
    names: GameNames | None
    """None if they have not changed."""
    languages: dict[str, str]
    """By document, in their order. Empty where it is not known."""
    entries: list[CorpusEntry]
    removed: Collection[str] = ()
    is_as_shipped: bool = False
    """Whether all that it has ever held came with rulesref."""


_COLUMNS = Columns(CorpusEntry)


def read_game(scope: Scope, game: str) -> GameContent | None:
    """None if the scope has no such game.

    A write that lands between the queries leaves a later revision and bookmark, so it is read again.
    """
    last = Version.objects.filter(game=game).values_list("id", "revision").last()
    revision, names = scope.revision(game), _names(scope, game)
    if not (revision and names):
        return None
    entries = _entries(game, None)
    as_shipped = bool(last) and not Version.objects.filter(game=game).exclude(origin=Origin.SHIPPED).exists()
    return GameContent(
        game, revision, Bookmark(*last or ()), names, _languages(game), entries, (), as_shipped
    )


def read_changes(scope: Scope, game: str, since: Bookmark, most: int) -> GameContent | None:
    """What was written after the bookmark, at a cost that does not depend on the game's size.

    None if the history does not lead from there to the game's revision in at most `most` steps.
    """
    revision = scope.revision(game)
    steps = _steps_query(most + 2).rows(game, str(since.id))
    if not revision or not steps or len(steps) > most + 1 or tuple(steps[0][:2]) != since:
        return None
    reached = [at for at, step in enumerate(steps) if at and step[1] == revision]
    if not reached:
        return None
    steps = steps[1 : reached[-1] + 1]
    ids = list(dict.fromkeys(full_id(game, slug) for _, _, part, slug in steps if part == Part.ENTRY))
    entries = _entries(game, ids) if ids else []
    names = _names(scope, game) if any(part != Part.ENTRY for _, _, part, _ in steps) else None
    removed = set(ids) - {entry.id for entry in entries}
    return GameContent(game, revision, Bookmark(*steps[-1][:2]), names, _languages(game), entries, removed)


def _names(scope: Scope, game: str) -> GameNames | None:
    names = scope.games().filter(slug=game).values_list("name", "aliases").first()
    variants = {
        one.slug: [one.name, one.slug, *one.aliases] for one in scope.all_variants().filter(game=game)
    }
    return GameNames(game, [names[0], game, *names[1]], variants) if names else None


def _languages(game: str) -> dict[str, str]:
    return dict(_languages_query().rows(game))


def _entries(game: str, ids: Sequence[str] | None) -> list[CorpusEntry]:
    """In reading order. Without `ids`, all of the game's."""
    rows, relations = _entries_queries(len(ids or ()))
    entries = {}
    for row in rows.rows(*ids or [game]):
        entries[row[0]] = CorpusEntry(*_COLUMNS.decoded(row))
    for _, source, target, relation in relations.rows(*ids or [game]):
        if source in entries:
            entries[source].related.setdefault(relation, []).append(target)
    return sorted(entries.values(), key=lambda entry: (entry.position, entry.id))


@lru_cache(maxsize=128)
def _entries_queries(count: int) -> tuple[CompiledQuery, CompiledQuery]:
    """The entries with `count` ids, or with 0 those of a game; and their relations."""
    lookup, value = ("pk__in", [argument(at) for at in range(count)]) if count else ("game", argument(0))

    def related(name: str) -> Any:
        pairs = getattr(Entry, name).through.objects.filter(**{f"from_entry__{lookup}": value})
        return pairs.annotate(relation=Value(name)).values_list("id", "from_entry", "to_entry", "relation")

    first, *others = map(related, RELATIONS)
    entries = Entry.objects.filter(**{lookup: value}).order_by().values_list(*_COLUMNS.names)
    return CompiledQuery.of(entries), CompiledQuery.of(first.union(*others, all=True).order_by("id"))


@cache
def _steps_query(limit: int) -> CompiledQuery:
    since = Cast(Value(argument(1)), BigIntegerField())
    steps = Version.objects.filter(game=argument(0), id__gte=since).order_by("id")
    return CompiledQuery.of(steps.values_list("id", "revision", "part", "slug")[:limit])


@cache
def _languages_query() -> CompiledQuery:
    return CompiledQuery.of(Document.objects.filter(game=argument(0)).values_list("name", "language"))
