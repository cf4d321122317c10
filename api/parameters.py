"""Reads a list's query strictly. Left to itself, django-filter answers a slip with the unfiltered list."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import django_filters as filters
from django import forms
from django.http import QueryDict
from django_filters.fields import ChoiceField

from rulesref.problems import InvalidInput, json_pointer, near_miss, quote_input, unknown

FilterValues = tuple[tuple[str, str], ...]

PAGING = ("page", "page_size")
LISTS = ("ids", "ordering")
FLAGS = {"true": True, "1": True, "false": False, "0": False}
# Callers add parameters of their own, to defeat a cache for one. Only a plain misspelling is refused.
MISSPELT = 0.75
VARIANTS_HELP = (
    "The variants and expansions in play: their entries count, and those that they replace do not. "
    "Repeat it, or separate slugs by commas. The later one wins a conflict."
)


class StrictFilterSet(filters.FilterSet):  # type: ignore[misc]
    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(dict(self.values_in(data)) if isinstance(data, QueryDict) else data, *args, **kwargs)

    @classmethod
    def values_in(cls, query: QueryDict) -> FilterValues:
        """The filters in a query. Generated clients send a list by repeating its name."""
        pairs = []
        for name, values in query.lists():
            if name in cls.base_filters:
                pairs.append((name, ",".join(values) if name in LISTS else values[-1]))
            elif name not in PAGING:
                refuse_misspelt([name], *cls.base_filters, *PAGING)
        return tuple(pairs)


def refuse_misspelt(names: Iterable[str], *known: str) -> None:
    """Raise InvalidInput for a query parameter that was meant to be one of `known`."""
    for name in names:
        if name not in known and (hint := _hint(name, known)):
            raise InvalidInput.at(json_pointer(name), f"Unknown parameter {quote_input(name)}.{hint}")


@lru_cache(maxsize=64)
def _hint(name: str, known: tuple[str, ...]) -> str:
    return near_miss(name, known, cutoff=MISSPELT)


class Choice(ChoiceField):  # type: ignore[misc]
    def validate(self, value: str) -> None:
        if value and not self.valid_value(value):
            raise _refusal(unknown("value", value, (name for name, _ in self.choices if name)))


class Flag(forms.Field):
    def to_python(self, value: Any) -> bool | None:
        if value and value.lower() not in FLAGS:
            raise _refusal(f"It must be true or false, not {quote_input(value)}.")
        return FLAGS[value.lower()] if value else None


def _refusal(detail: str) -> forms.ValidationError:
    # A message is a format string, and the detail repeats what the caller sent.
    return forms.ValidationError("%(detail)s", params={"detail": detail})
