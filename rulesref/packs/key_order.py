"""Puts a pack's mappings in one order. PostgreSQL does not keep the order in which their keys were stored."""

import dataclasses
from typing import Any, TypeVar

from pydantic import BaseModel

from rulesref.packs.content import PackEntry

T = TypeVar("T")


def with_sorted_keys(value: T) -> T:
    """A copy in which each table's cells follow its columns, and all other keys are in alphabetical order."""
    copy: T = _sorted(value)
    return copy


def _sorted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _sorted(value[key]) for key in sorted(value, key=str)}
    if type(value) in (list, tuple):
        return type(value)(map(_sorted, value))
    if isinstance(value, BaseModel):
        return value.model_copy(update={name: _sorted(part) for name, part in value})
    if not dataclasses.is_dataclass(value) or isinstance(value, type):
        return value
    parts = {field.name: _sorted(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, PackEntry):
        keys = [column.key for column in value.columns]
        parts["rows"] = [{key: row[key] for key in keys if key in row} | row for row in value.rows]
    return dataclasses.replace(value, **parts)
