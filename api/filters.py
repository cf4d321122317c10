"""Filters and ordering for the lists."""

from dataclasses import dataclass
from typing import Any

import django_filters as filters
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Concat
from django.http import QueryDict
from django_filters.utils import translate_validation

from api.parameters import Choice, FilterValues, Flag, StrictFilterSet
from rulesref.library.models import Authority, Entry, Game
from rulesref.library.queries import Scope
from rulesref.problems import InvalidInput, unknown

MAX_IDS = 500


class FlagFilter(filters.BooleanFilter):  # type: ignore[misc]
    field_class = Flag


class ChoiceFilter(filters.ChoiceFilter):  # type: ignore[misc]
    field_class = Choice


class IdsFilter(filters.BaseInFilter, filters.CharFilter):  # type: ignore[misc]
    def filter(self, entries: QuerySet[Any], ids: list[str] | None) -> Any:
        if ids and len(ids) > MAX_IDS:
            raise InvalidInput.at("/ids", f"Ask for at most {MAX_IDS} ids at once.")
        return super().filter(entries, ids)


class StableOrdering(filters.OrderingFilter):  # type: ignore[misc]
    """Breaks ties by key, so that no row repeats or goes missing between pages."""

    field_class = Choice

    def filter(self, rows: QuerySet[Any], fields: list[str] | None) -> QuerySet[Any]:
        names = [self.get_ordering_value(field) for field in fields or () if field]
        # SQLite and PostgreSQL put NULL at opposite ends.
        keys = [
            F(name[1:]).desc(nulls_last=True) if name[0] == "-" else F(name).asc(nulls_first=True)
            for name in names
        ]
        return rows.order_by(*keys, "pk") if names else rows


class GameFilter(StrictFilterSet):
    name = filters.CharFilter(lookup_expr="icontains", help_text="Part of the name.")
    ordering = StableOrdering(fields=("slug", "name", "year"))

    class Meta:
        model = Game
        fields = ()


class EntryFilter(StrictFilterSet):
    """Its SQL is reused across requests, so no filter may look anything up while it is applied."""

    game = filters.CharFilter(help_text="A game's slug.")
    variant = filters.CharFilter(method="of_variant", help_text="Only this variant's own entries.")
    base = FlagFilter("variant", "isnull", help_text="True for the base game's entries alone.")
    authority = ChoiceFilter(choices=Authority.choices)
    ids = IdsFilter("id", help_text="Several ids, separated by commas.")
    title = filters.CharFilter(lookup_expr="icontains", help_text="Part of the title.")
    ordering = StableOrdering(
        # As text, 1.10 would sort before 1.2; reading order puts the numbers right.
        fields=("id", "game", ("position", "number"), "title", "authority")
    )

    class Meta:
        model = Entry
        fields = ()

    def of_variant(self, entries: QuerySet[Entry], name: str, slug: str) -> QuerySet[Entry]:
        return entries.filter(variant=Concat("game", Value(f":{slug}")))

    @classmethod
    def narrowing(cls, query: QueryDict) -> "AppliedFilter":
        return AppliedFilter(cls, cls.values_in(query))


class RuleFilter(EntryFilter):
    number = filters.CharFilter(help_text="The exact rule number.")
    parent = filters.CharFilter(help_text="The rules directly under this id.")
    top = FlagFilter("parent", "isnull", help_text="True for rules with no parent.")


class LinkedEntryFilter(EntryFilter):
    rule = filters.CharFilter("links", help_text="Those that concern the rule with this id.")


@dataclass(frozen=True, slots=True)
class AppliedFilter:
    """A filterset with its values. It is hashable, so that the read layer can keep the SQL that it builds."""

    filterset_class: type[EntryFilter]
    values: FilterValues

    def __call__(self, entries: QuerySet[Entry]) -> QuerySet[Entry]:
        filterset = self.filterset_class(dict(self.values), entries)
        if not filterset.is_valid():
            raise translate_validation(filterset.errors)
        narrowed: QuerySet[Entry] = filterset.qs
        return narrowed


def check_names(scope: Scope, game: str, variant: str) -> None:
    """Raise InvalidInput if a parameter names a game or a variant that the scope lacks."""
    if game and not scope.revision(game):
        raise InvalidInput.at("/game", str(scope.unknown_game(game)))
    variants = scope.all_variants().filter(game=game) if game else scope.all_variants()
    if variant and variant not in (known := {known.slug for known in variants}):
        raise InvalidInput.at("/variant", unknown("variant", variant, known))
