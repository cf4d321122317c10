"""Runs the busiest reads as SQL that was compiled beforehand.

Building a queryset, compiling it and prefetching its relations costs many times what the database takes to
answer. Only SQL is kept here: every request reads its rows afresh.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import orjson
from django.db import connection, models

from rulesref.library.models import Entry, Kind

_FIELDS = Entry._meta.concrete_fields
_JSON_NAMES = [field.attname for field in _FIELDS if isinstance(field, models.JSONField)]
_PLAIN_NAMES = [field.attname for field in _FIELDS if field.attname not in _JSON_NAMES]
# The JSON fields come last, as a list of a kind that has none leaves them out.
_NAMES = _PLAIN_NAMES + _JSON_NAMES
_WITH_JSON = {Kind.SCORING_TABLE.value, Kind.TERM.value}
_COLUMNS = ", ".join(f'entry."{name}"' for name in _NAMES)

_WITH_CLARIFICATIONS = f"""
    SELECT {_COLUMNS} FROM library_entry entry WHERE id = %s
    UNION ALL
    SELECT {_COLUMNS} FROM library_entry_links JOIN library_entry entry ON entry.id = from_entry_id
    WHERE to_entry_id = %s AND kind = '{Kind.CLARIFICATION}'
    ORDER BY position
"""
# Each gives an attribute's name, the entry that has it, one of its ids, and that id's place in the list.
_OUTWARD = """
    SELECT * FROM (
        SELECT 'link_ids', from_entry_id, to_entry_id, id FROM library_entry_links
        UNION ALL SELECT 'replaces_ids', from_entry_id, to_entry_id, id FROM library_entry_replaces
    ) AS outward WHERE from_entry_id IN ({ids})
"""
_INWARD = """
    UNION ALL
    SELECT 'child_ids', parent_id, id, position FROM library_entry WHERE parent_id = %s
    UNION ALL
    SELECT 'replaced_by_ids', to_entry_id, from_entry_id, id FROM library_entry_replaces
    WHERE to_entry_id = %s
"""


@dataclass(frozen=True)
class Selection:
    """A filtered, ordered queryset of entries, ready to be counted and sliced by a paginator."""

    count_sql: str
    page_sql: str
    params: tuple[Any, ...]

    @classmethod
    def of(cls, entries: models.QuerySet[Any]) -> "Selection":
        names = _NAMES if entries.model.KIND in _WITH_JSON else _PLAIN_NAMES
        sql, params = _compiled(entries.values_list(*names))
        unordered, _ = _compiled(entries.order_by().values("kind"))
        return cls(f"SELECT COUNT(*) FROM ({unordered}) AS selected", f"{sql} LIMIT %s OFFSET %s", params)

    def count(self) -> int:
        return cast(int, _fetch(self.count_sql, self.params)[0][0])

    def __getitem__(self, page: slice) -> list[Entry]:
        entries = _entries(_fetch(self.page_sql, (*self.params, page.stop - page.start, page.start)))
        _add_relations(entries)
        return list(entries.values())


def _compiled(entries: models.QuerySet[Any, Any]) -> tuple[str, tuple[Any, ...]]:
    """The kind, which comes first, is written out. As a parameter it makes SQLite plan afresh each time."""
    sql, (kind, *params) = entries.query.sql_with_params()
    return sql.replace("%s", f"'{Kind(kind)}'", 1), tuple(params)


def entry_detail(id_: str) -> Entry | None:
    """An entry with its relations and its `clarifications`."""
    entries = _entries(_fetch(_WITH_CLARIFICATIONS, (id_, id_)))
    if id_ not in entries:
        return None
    vars(entries[id_]).update(child_ids=[], replaced_by_ids=[])
    _add_relations(entries, inward_to=id_)
    entry = entries.pop(id_)
    vars(entry)["clarifications"] = list(entries.values())
    return entry


def _fetch(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def _entries(rows: list[tuple[Any, ...]]) -> dict[str, Entry]:
    entries = {}
    for row in rows:
        # These are only read, so they skip the model's constructor and its signals.
        entry = Entry.__new__(Entry)
        values = entry.__dict__ = dict(zip(_NAMES, row), link_ids=[], replaces_ids=[])  # noqa: B905
        if values["kind"] in _WITH_JSON:
            for name in _JSON_NAMES:
                values[name] = orjson.loads(values[name])
        entries[values["id"]] = entry
    return entries


def _add_relations(entries: dict[str, Entry], inward_to: str | None = None) -> None:
    if not entries:
        return
    sql, params = _OUTWARD.format(ids=", ".join(["%s"] * len(entries))), [*entries]
    if inward_to:
        sql, params = sql + _INWARD, [*params, inward_to, inward_to]
    for name, owner, other, _ in _fetch(f"{sql} ORDER BY 4", params):
        vars(entries[owner])[name].append(other)
