"""Describes the routes of checklists and scorepads from the types that read and answer them."""

from functools import cache
from typing import Any, ClassVar, cast

from drf_spectacular.utils import OpenApiExample
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema
from rest_framework.permissions import SAFE_METHODS

from api.openapi.editing import EditingOperations
from api.openapi.engines import COMMON, COMPONENTS, Schema, UntitledFields, for_openapi
from api.openapi.operations import Operations
from api.serializers.entries import QuotedRuleSerializer
from rulesref.engines.verdicts import RuleRef
from rulesref.packs.checklists.schema import Checklist, Documented
from rulesref.packs.scorepads import LineKind, Scorepad
from rulesref.referee.checklists import ChecklistRequest, ChecklistVerdict
from rulesref.referee.scorepads.scorer import PadRequest, PadScores


class TableRow(Documented):
    name: str
    points: int | None


class LineInPlay(Documented):
    """A line as it is filled in."""

    key: str
    label: str
    help: str
    kind: LineKind
    min: int
    max: int
    once: bool
    rows: list[TableRow]
    takes_a_name: bool
    """Whether a look-up's entry is a row's name, and not a number."""
    rule: RuleRef | None


class StoredChecklist(Checklist):
    """The questions that a judge would ask about one kind of move, each tied to its rule."""

    url: str


class StoredScorepad(Scorepad):
    """The lines on which a game is scored."""

    in_play: list[LineInPlay]
    """The lines that are scored with the variants asked for, with the rules and tables in force."""


_MODELS: dict[str, list[tuple[type[BaseModel], JsonSchemaMode]]] = {
    "Checklist": [
        *((model, "validation") for model in (Checklist, StoredChecklist, ChecklistRequest)),
        (ChecklistVerdict, "serialization"),
    ],
    "Scorepad": [
        *((model, "validation") for model in (Scorepad, StoredScorepad, PadRequest)),
        (PadScores, "serialization"),
    ],
}


@cache
def _schemas() -> dict[str, Schema]:
    schemas = {}
    for prefix, models in _MODELS.items():

        def named(name: str, prefix: str = prefix) -> str:
            return name if name in COMMON or prefix in name or name.startswith("Pad") else prefix + name

        definitions = models_json_schema(models, schema_generator=UntitledFields)[1]["$defs"]
        for name, schema in definitions.items():
            schemas[named(name)] = for_openapi(named, {k: v for k, v in schema.items() if k != "title"})
        # A write gives only the fields that are to change.
        del schemas[prefix]["required"]
        schemas[f"{prefix}Edit"] = schemas.pop(prefix) | {"description": "The fields to write."}
    return schemas


class _Typed(Operations):
    def reference(self, name: str) -> Schema:
        self.resolve_serializer(QuotedRuleSerializer, "response")
        for each, schema in _schemas().items():
            self.component(each, schema)
        return {"$ref": COMPONENTS + name}


class _Judging(_Typed):
    """For a POST that stores nothing."""

    operation: ClassVar[str]
    request: ClassVar[type[BaseModel]]
    reply: ClassVar[type[BaseModel]]
    example: ClassVar[Schema]

    def get_operation_id(self) -> str:
        return self.operation

    def get_auth(self) -> list[dict[str, Any]]:
        return []

    def get_request_serializer(self) -> Any:
        return {"application/json": self.reference(self.request.__name__)}

    def get_response_serializers(self) -> Any:
        return {200: self.reference(self.reply.__name__)}

    def get_examples(self) -> list[OpenApiExample]:
        return [OpenApiExample("example", self.example, request_only=True)]


class ChecklistJudging(_Judging):
    operation, request, reply = "games_checklists_judge", ChecklistRequest, ChecklistVerdict
    example = {"answers": {}}


class PadScoring(_Judging):
    operation, request, reply = "games_score", PadRequest, PadScores
    example = {"scorepad": [{"goods": 12, "roads": {"3": 2}}, {"goods": 9, "roads": {}}]}


class _Definitions(_Typed, EditingOperations):
    can_be_gone = False
    subject: ClassVar[str]

    @property
    def action(self) -> str:
        return cast(str, cast(Any, self.view).action)

    def get_request_serializer(self) -> Any:
        if self.method in SAFE_METHODS:
            return None
        return {"application/json": self.reference(f"{self.subject}Edit")}

    def get_response_serializers(self) -> Any:
        stored = self.reference(f"Stored{self.subject}")
        if self.action == "destroy":
            return {204: None}
        return {201 if self.action == "create" else 200: stored}


class ChecklistOperations(_Definitions):
    subject = "Checklist"

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if self.action != "judge":
            return super().get_operation(*args, **kwargs)
        judging = ChecklistJudging()
        judging.view = self.view
        return judging.get_operation(*args, **kwargs)


class ScorepadOperations(_Definitions):
    subject = "Scorepad"

    def get_response_serializers(self) -> Any:
        replies = super().get_response_serializers()
        return replies | ({201: replies[200]} if self.method in ("PUT", "PATCH") else {})
