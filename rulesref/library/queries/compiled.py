"""Querysets compiled once and run many times.

Building and compiling a queryset costs many times what the database takes to answer it. Only SQL is kept:
every call reads its rows afresh.
"""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import QuerySet

# No stored id holds a NUL, and DRF and Django's forms refuse one in a filter.
_MARK = "\0"


def argument(index: int) -> str:
    """Stands in a queryset for the argument at this index of `CompiledQuery.rows`."""
    return f"{_MARK}{index}"


@dataclass(frozen=True, slots=True)
class CompiledQuery:
    sql: str
    params: tuple[Any, ...]
    argument_indexes: tuple[int | None, ...]
    """For each parameter, the argument that takes its place."""

    @classmethod
    def of(cls, values: QuerySet[Any, Any]) -> "CompiledQuery":
        """Compile a `values_list()` queryset."""
        try:
            sql, params = values.query.sql_with_params()
        except EmptyResultSet:
            return cls("", (), ())
        indexes = (int(p[1:]) if isinstance(p, str) and p.startswith(_MARK) else None for p in params)
        return cls(sql, tuple(params), tuple(indexes))

    def rows(self, *arguments: str) -> list[tuple[Any, ...]]:
        """The rows as the database driver gives them, so a JSON column is still text."""
        if not self.sql:
            return []
        pairs = zip(self.params, self.argument_indexes, strict=True)
        with connection.cursor() as cursor:
            cursor.execute(self.sql, [param if at is None else arguments[at] for param, at in pairs])
            return list(cursor.fetchall())
