"""Describes replies that are typed dictionaries, and have no serializer."""

from typing import Any

from pydantic import TypeAdapter

from api.openapi.engines import COMPONENTS
from api.openapi.operations import Operations


class TypedReply(Operations):
    """Describes a reply from its view's `reply` type."""

    def get_response_serializers(self) -> Any:
        reply = self.view.reply  # type: ignore[attr-defined]
        schema = TypeAdapter(reply).json_schema(ref_template=COMPONENTS + "{model}")
        references = {}
        for name, part in (schema.pop("$defs") | {reply.__name__: schema}).items():
            # Client generators would make a class of each title.
            for titled in (part, *part["properties"].values()):
                titled.pop("title", None)
            references[name] = self.component(name, part)
        return {200: references[reply.__name__]}
