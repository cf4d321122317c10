"""Entries as plain values, for reads that go through compiled SQL."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import orjson
from django.db.models import JSONField

from rulesref.library.models import Entry, EntryMixin


@dataclass(slots=True)
class BaseRow(EntryMixin):
    """The columns that every such read needs, under the model's names. A subclass adds its own."""

    id: str
    game_id: str
    variant_id: str | None
    kind: str
    position: int
    number: str
    title: str
    text: str
    authority: str
    source: str
    page: int | None
    parent_id: str | None
    columns: list[dict[str, Any]]
    rows: list[dict[str, Any]]
    aliases: dict[str, list[str]]
    attributes: dict[str, str]
    asked: list[str]
    given_by: str
    has_picture: bool


class Columns:
    """What to select for a class of rows, in the order of its arguments."""

    def __init__(self, row: type[BaseRow]) -> None:
        self.names = [column.name for column in fields(row) if column.init]
        self._json = [
            at for at, name in enumerate(self.names) if isinstance(Entry._meta.get_field(name), JSONField)
        ]

    def decoded(self, row: Sequence[Any]) -> list[Any]:
        """Compiled SQL leaves JSON as text."""
        values = list(row)
        for at in self._json:
            values[at] = orjson.loads(values[at])
        return values
