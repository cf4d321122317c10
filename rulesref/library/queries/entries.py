"""Entries as plain rows with their relations, for the busiest reads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any

import orjson
from django.db.models import F, Func, IntegerField, QuerySet, Value
from django.db.models.expressions import RawSQL

from rulesref.library.models import Entry, Kind
from rulesref.library.queries.aids import ChecklistOffer, ExampleOffer, checklist_offers, example_offers
from rulesref.library.queries.compiled import CompiledQuery, argument
from rulesref.library.queries.history import missing_entry
from rulesref.library.queries.in_force import Notice, in_force
from rulesref.library.queries.rows import BaseRow, Columns
from rulesref.library.queries.scope import Scope

BATCH = 500

Narrowing = Callable[[QuerySet[Entry]], QuerySet[Entry]]
"""Filters and orders entries. Its SQL is kept under its hash, so it must look nothing up as it does so."""


@dataclass(slots=True)
class EntryRow(BaseRow):
    """An entry's columns, under the model's names, and the ids of the entries related to it."""

    date: str
    outdated: dict[str, str]
    link_ids: list[str] = field(default_factory=list, init=False)
    replaces_ids: list[str] = field(default_factory=list, init=False)
    notice: Notice | None = field(default=None, init=False)
    """Set in a detail and its clarifications."""

    @property
    def is_outdated(self) -> bool:
        return bool(self.outdated)


@dataclass(slots=True)
class EntryDetail(EntryRow):
    """Adds what a list leaves out."""

    printed: dict[str, str] | None
    ocr: bool
    amends_ids: list[str] = field(default_factory=list, init=False)
    proposed_ids: list[str] = field(default_factory=list, init=False)
    child_ids: list[str] = field(default_factory=list, init=False)
    replaced_by_ids: list[str] = field(default_factory=list, init=False)
    clarifications: list[EntryRow] = field(default_factory=list, init=False)
    checklists: Sequence[ChecklistOffer] = field(default=(), init=False)
    examples: Sequence[ExampleOffer] = field(default=(), init=False)


_COLUMNS = Columns(EntryRow)
_DETAIL_COLUMNS = [*_COLUMNS.names, "printed", "ocr", "game__revision"]
_KIND = _COLUMNS.names.index("kind")
_Link, _Replacement = Entry.links.through, Entry.replaces.through
_Amendment, _Proposal = Entry.amends.through, Entry.proposed.through


@dataclass(frozen=True, slots=True)
class EntryList:
    """The entries of one kind that pass a filter, ready to be counted and sliced by a paginator."""

    scope: Scope
    kind: str
    narrow: Narrowing

    def count(self) -> int:
        return sum(count for (count,) in _count_query(self).rows())

    def __getitem__(self, page: slice) -> list[EntryRow]:
        rows = [EntryRow(*_COLUMNS.decoded(row)) for row in _page_query(self, page.start, page.stop).rows()]
        _add_relations(rows, detail=False)
        return rows


def find_entry(scope: Scope, entry_id: str) -> Entry:
    """An entry of any kind, with its game. Raises NotFound, or Gone for one that was removed."""
    if entry_id.isprintable() and (
        entry := scope.entries().select_related("game").filter(id=entry_id).first()
    ):
        return entry
    raise missing_entry(scope, entry_id)


def entry_detail(scope: Scope, entry_id: str) -> EntryDetail:
    """An entry of any kind, with all its relations. Raises NotFound, or Gone for one that was removed.

    Notices are for the scope's variants or, if it has none that the game knows, for the entry's own.
    """
    rows = _detail_query(scope.with_variants(None)).rows(entry_id) if entry_id.isprintable() else []
    if not (own := [row for row in rows if row[0] == entry_id]):
        raise missing_entry(scope, entry_id)
    *values, printed, ocr, revision = _COLUMNS.decoded(own[0])
    entry = EntryDetail(*values, printed=orjson.loads(printed) or None, ocr=bool(ocr))  # type: ignore[misc]
    state = in_force(scope.with_variants(entry.variant_slug), entry.game_id, revision)
    if chosen := [slug for slug in scope.variants if slug in state.all_variants]:
        state = in_force(scope.with_variants(chosen), entry.game_id, revision)
    entry.notice = state.notice(entry.id, entry.variant_slug)
    entry.checklists = checklist_offers(state).get(entry.id, [])
    entry.examples = example_offers(entry.game_id, revision).get(entry.id, [])
    entry.clarifications = [
        EntryRow(*_COLUMNS.decoded(row[: len(values)]))
        for row in rows
        if row[0] != entry_id and row[_KIND] == Kind.CLARIFICATION
    ]
    entry.clarifications.sort(key=attrgetter("position"))
    for ruling in entry.clarifications:
        ruling.notice = state.notice(ruling.id, ruling.variant_slug)
    _add_relations([entry, *entry.clarifications], detail=True)
    return entry


def entry_rows(scope: Scope, ids: Sequence[str]) -> list[EntryRow]:
    """The stored entries among these, which must be in reading order."""
    rows = []
    for start in range(0, len(ids), BATCH):
        values = scope.entries().filter(id__in=ids[start : start + BATCH]).values_list(*_COLUMNS.names)
        batch = [EntryRow(*row) for row in values]
        _add_relations(batch, detail=False)
        rows += batch
    return rows


def _add_relations(rows: Sequence[EntryRow], *, detail: bool) -> None:
    if rows:
        by_id = {row.id: row for row in rows}
        related = _relations_query(len(by_id), detail).rows(*by_id)
        # SQLite would set up a sorter for each part of the union, which costs more than the query.
        for attribute, owner, other, _ in sorted(related, key=itemgetter(3)):
            getattr(by_id[owner], attribute).append(other)


def _literal(kind: str) -> RawSQL:
    """Bound as a parameter, a kind makes SQLite plan afresh each time, as partial indexes depend on it."""
    return RawSQL(f"'{Kind(kind).value}'", ())


@lru_cache(maxsize=256)
def _narrowed(entries: EntryList) -> QuerySet[Entry]:
    return entries.narrow(entries.scope.entries().filter(kind=_literal(entries.kind)))


@lru_cache(maxsize=256)
def _count_query(entries: EntryList) -> CompiledQuery:
    # Count() as an annotation would group the rows.
    count = Func(template="COUNT(*)", output_field=IntegerField())
    return CompiledQuery.of(_narrowed(entries).order_by().values_list(count))


@lru_cache(maxsize=1024)
def _page_query(entries: EntryList, start: int, stop: int) -> CompiledQuery:
    return CompiledQuery.of(_narrowed(entries).values_list(*_COLUMNS.names)[start:stop])


@lru_cache(maxsize=256)
def _detail_query(scope: Scope) -> CompiledQuery:
    entries = scope.entries().order_by()
    itself = entries.filter(id=argument(0)).values_list(*_DETAIL_COLUMNS)
    # With a condition on the kind, SQLite would walk every clarification in the library.
    citing = entries.filter(links=argument(0)).values_list(*_DETAIL_COLUMNS)
    return CompiledQuery.of(itself.union(citing, all=True))


@lru_cache(maxsize=256)
def _relations_query(count: int, detail: bool) -> CompiledQuery:
    """Rows of an attribute's name, the entry that has it, one of its ids, and that id's place in the list.

    With `detail`, also the first entry's other relations.
    """

    def related(attribute: str, rows: QuerySet[Any], owner: str, other: str, place: str = "id") -> Any:
        named = rows.annotate(attribute=Value(attribute), owner=F(owner), other=F(other), place=F(place))
        return named.order_by().values_list("attribute", "owner", "other", "place")

    ids = [argument(at) for at in range(count)]
    parts = [
        related("link_ids", _Link.objects.filter(from_entry__in=ids), "from_entry", "to_entry"),
        related("replaces_ids", _Replacement.objects.filter(from_entry__in=ids), "from_entry", "to_entry"),
    ]
    if detail:
        parts += [
            related("amends_ids", _Amendment.objects.filter(from_entry=ids[0]), "from_entry", "to_entry"),
            related("proposed_ids", _Proposal.objects.filter(from_entry=ids[0]), "from_entry", "to_entry"),
            related("child_ids", Entry.objects.filter(parent=ids[0]), "parent", "id", "position"),
            related(
                "replaced_by_ids", _Replacement.objects.filter(to_entry=ids[0]), "to_entry", "from_entry"
            ),
        ]
    return CompiledQuery.of(parts[0].union(*parts[1:], all=True))
