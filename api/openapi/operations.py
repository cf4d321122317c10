"""Adds to every operation the errors that any route can give."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent

from api.errors import PROBLEM_JSON

PROBLEM_SCHEMA = {
    "type": "object",
    "description": "An error, as RFC 9457 describes.",
    "required": ["type", "title", "status", "detail", "errors"],
    "properties": {
        "type": {"type": "string"},
        "title": {"type": "string"},
        "status": {"type": "integer"},
        "detail": {"type": "string", "description": "The cause, and the likely intent of a near miss."},
        "errors": {"type": "array", "items": {"$ref": "#/components/schemas/FieldProblem"}},
    },
}
FIELD_PROBLEM_SCHEMA = {
    "type": "object",
    "required": ["pointer", "detail"],
    "properties": {
        "pointer": {
            "type": "string",
            "description": "A JSON pointer into the body, or `/name` for a parameter.",
        },
        "detail": {"type": "string"},
    },
}

ERRORS = {
    "400": "The request is malformed, impossible or past a limit.",
    "404": "There is no such game, entry or page.",
    "429": "Too many requests. Wait for the seconds in Retry-After.",
    "503": "The database is unavailable.",
    "507": "The disk is full.",
}
BODY_ERRORS = {
    "408": "The body came too slowly.",
    "413": "The body is too large.",
    "415": "The body's media type is not supported.",
}


class Operations(AutoSchema):
    def component(self, name: str, schema: dict[str, Any]) -> dict[str, Any]:
        """Publish a named schema and return a reference to it."""
        component = ResolvedComponent(name=name, type=ResolvedComponent.SCHEMA, schema=schema, object=name)  # type: ignore[no-untyped-call]
        self.registry.register_on_missing(component)
        return component.ref

    def problem_response(self, description: str) -> dict[str, Any]:
        self.component("FieldProblem", FIELD_PROBLEM_SCHEMA)
        content = {PROBLEM_JSON: {"schema": self.component("Problem", PROBLEM_SCHEMA)}}
        return {"description": description, "content": content}

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            errors = ERRORS | (BODY_ERRORS if "requestBody" in operation else {})
            added = {status: self.problem_response(description) for status, description in errors.items()}
            if self.method == "GET":
                added["304"] = {"description": "Unchanged since the ETag in If-None-Match."}
            operation["responses"] = dict(sorted((added | operation["responses"]).items()))
        return operation
