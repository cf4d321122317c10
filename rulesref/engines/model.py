"""The base of every position, move and request."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Refuses unknown fields and wrong types. A field's docstring becomes its OpenAPI description.

    Fields that are None are left out of replies, so None must mean the same as "not given".
    """

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    plain_fields: ClassVar[frozenset[str]] = frozenset()
    """A position's large fields that hold no models, so that a reply can share them and need not copy."""
