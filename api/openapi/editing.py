"""Describes what writes have in common: the token, If-Match and their errors."""

from typing import Any, cast

from django_filters.rest_framework import DjangoFilterBackend
from drf_spectacular.contrib.django_filters import DjangoFilterExtension
from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import SAFE_METHODS

from api.errors import PROBLEM_JSON
from api.openapi.operations import Operations
from api.serializers.bodies import Restore
from rulesref.library.models import Entry

WRITE_ERRORS = {
    "401": "The token is missing, unknown or revoked.",
    "403": "The token can only read, or is for other games.",
    "409": "Something stands in the way, such as an id that is taken or a rule that a referee cites.",
    "507": "The disk is full. Nothing was changed.",
}
IF_MATCH = OpenApiParameter(
    "If-Match",
    location=OpenApiParameter.HEADER,
    description="The ETag of the detail that was read. Without it, the write is not checked for conflicts.",
)
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match",
    location=OpenApiParameter.HEADER,
    description="With `*`, the write fails if its target exists; with an ETag, if that is the current one.",
)
GONE_FIELDS = {
    "history": {"type": "string", "description": "The path of its versions."},
    "last_title": {"type": "string"},
    "last_text": {"type": "string"},
}
GONE_SCHEMA = {
    "description": "The error for a removed entry.",
    "allOf": [
        {"$ref": "#/components/schemas/Problem"},
        {"type": "object", "required": list(GONE_FIELDS), "properties": GONE_FIELDS},
    ],
}


class EditingOperations(Operations):
    can_be_gone = True

    def needs_token(self) -> bool:
        return self.method not in SAFE_METHODS

    def get_auth(self) -> list[dict[str, Any]]:
        return super().get_auth() if self.needs_token() else []

    def get_request_serializer(self) -> Any:
        return Restore if self.path.endswith("/restore/") else getattr(self.view, "body_class", None)

    def is_conditional(self) -> bool:
        return self.method in ("PUT", "PATCH", "DELETE") or self.path.endswith(("{id}/restore/", "/import/"))

    def get_override_parameters(self) -> list[Any]:
        return [IF_MATCH, IF_NONE_MATCH] if self.is_conditional() else []

    def get_operation_id(self) -> str:
        operation = super().get_operation_id()
        return (
            operation.removesuffix("_create") if self.path.endswith(("/restore/", "/import/")) else operation
        )

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        errors = dict(WRITE_ERRORS) if self.needs_token() or self.method not in SAFE_METHODS else {}
        if self.is_conditional():
            errors["412"] = "It has changed since the ETag in If-Match was read, or If-None-Match names it."
        added = {status: self.problem_response(description) for status, description in errors.items()}
        if self.can_be_gone and self.path.endswith("{id}/"):
            content = {PROBLEM_JSON: {"schema": self.component("Gone", GONE_SCHEMA)}}
            added["410"] = {"description": "The entry was removed.", "content": content}
        operation["responses"] = dict(sorted((added | operation["responses"]).items()))
        return operation


class EntryOperations(EditingOperations):
    """drf-spectacular finds a list's filters through its queryset, which an entry view does not have."""

    def get_override_parameters(self) -> list[Any]:
        if cast(Any, self.view).action == "retrieve":
            return [
                OpenApiParameter("variant", description="The variants in play, which decide the notices.")
            ]
        return super().get_override_parameters()

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation, view = super().get_operation(*args, **kwargs), cast(Any, self.view)
        if operation and view.action == "list":
            describe = DjangoFilterExtension(DjangoFilterBackend()).resolve_filter_field  # type: ignore[no-untyped-call]
            for name, field in view.filterset_class.base_filters.items():
                operation["parameters"] += describe(self, Entry, view.filterset_class, name, field)  # type: ignore[no-untyped-call]
            operation["parameters"].sort(key=lambda parameter: parameter["name"])
        return operation


class QuestionOperations(EditingOperations):
    def needs_token(self) -> bool:
        view = cast(Any, self.view)
        return view.action not in view.open_actions

    def is_conditional(self) -> bool:
        return False
