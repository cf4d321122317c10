"""Describes each game's judging routes from its engine's own types."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, cast

from drf_spectacular.utils import OpenApiExample
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from api.openapi.operations import Operations
from api.serializers.entries import QuotedRuleSerializer
from rulesref.engines import verdicts
from rulesref.engines.engine import AnyEngine
from rulesref.engines.requests import specialise
from rulesref.packs.shipped import shipped_folders, shipped_pack
from rulesref.referee import judge_for

Schema = dict[str, Any]

COMPONENTS = "#/components/schemas/"
# Client generators skip a reply that is only an image, so the markup is offered as plain text too.
DIAGRAM_TYPES = ("image/svg+xml", "text/plain")
REPLIES = {"validate": "Verdict", "legal_moves": "LegalMoves", "replay": "Replay", "score": "Scores"}
# The same for every game, so they take no game's prefix.
COMMON = frozenset(
    name
    for name, model in vars(verdicts).items()
    if isinstance(model, type) and issubclass(model, BaseModel) and not getattr(model, "__parameters__", ())
)


class JudgingOperations(Operations):
    @property
    def game(self) -> str:
        return cast(str, cast(Any, self.view).game)

    @property
    def question(self) -> str:
        return cast(str, cast(Any, self.view).question)

    def get_operation_id(self) -> str:
        return f"{self.game.replace('-', '_')}_{self.question}"

    def get_tags(self) -> list[str]:
        return [self.game]

    def get_description(self) -> str:  # type: ignore[override]
        description = super().get_description()
        if self.question != "validate":
            return description
        rows = (f"| `{f.code}` | `{self.game}:{f.rule}` |" for f in judge_for(self.game).engine.faults)
        return "\n".join([description, "", "| Violation code | Cites |", "|---|---|", *rows])

    def get_request_serializer(self) -> Any:
        self.resolve_serializer(QuotedRuleSerializer, "response")
        for name, schema in _schemas(self.game).items():
            self.component(name, schema)
        request = getattr(judge_for(self.game).requests, self.question)
        return {"application/json": {"$ref": COMPONENTS + _name(self.game, request.__name__)}}

    def get_response_serializers(self) -> Any:
        if self.question not in REPLIES:
            return {(200, *DIAGRAM_TYPES): {"type": "string"}}
        return {200: {"$ref": COMPONENTS + _name(self.game, REPLIES[self.question])}}

    def get_examples(self) -> list[OpenApiExample]:
        examples = shipped_pack(self.game).examples if self.game in shipped_folders() else []
        disputes = [example for example in examples if example.dispute]
        if self.question == "validate":
            return [OpenApiExample(e.id, e.request(), summary=e.title, request_only=True) for e in disputes]
        engine = judge_for(self.game).engine
        if self.question == "score" and engine.scoring_example:
            return [OpenApiExample("example", dict(engine.scoring_example), request_only=True)]
        bodies = [_adapted(dispute.request(), self.question, engine) for dispute in disputes[:1]]
        return [OpenApiExample("example", body, request_only=True) for body in bodies]


def _adapted(request: Schema, question: str, engine: AnyEngine) -> Schema:
    """Turn a `validate` request into one for another route."""
    move = request.pop("move")
    given = {name: value for name, value in move.items() if name in engine.given_type.model_fields}
    additions = {"replay": {"moves": [move]}, "diagram": {"move": move}, "legal_moves": {"given": given}}
    return request | additions.get(question, {})


class UntitledFields(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def _schemas(game: str) -> dict[str, Schema]:
    judge = judge_for(game)
    position, move = judge.engine.position_type, judge.engine.move_type
    requests = list(vars(judge.requests).values())
    replies = [
        specialise(verdicts.Verdict, position, move),
        specialise(verdicts.Replay, position, move),
        specialise(verdicts.LegalMoves, move),
        verdicts.Scores,
    ]
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [(model, "validation") for model in requests]
    models += [(model, "serialization") for model in replies]
    definitions = models_json_schema(models, schema_generator=UntitledFields)[1]["$defs"]
    for request in requests:
        definitions[request.__name__]["properties"]["options"]["anyOf"][0] = {"$ref": "#/$defs/Options"}
    definitions["Options"] = _options_schema(judge.engine)
    return {
        _name(game, name): for_openapi(
            partial(_name, game), {key: value for key, value in schema.items() if key != "title"}
        )
        for name, schema in definitions.items()
    }


def _options_schema(engine: AnyEngine) -> Schema:
    properties = {
        option.name: {
            "type": "string",
            "enum": list(option.values),
            "description": f"{option.question} The default is `{option.default}`.",
        }
        for option in engine.options
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _name(game: str, name: str) -> str:
    return name if name in COMMON else re.sub(r"[\W_]", "", game.title() + name)


def for_openapi(named: Callable[[str], str], node: Any) -> Any:
    """A pydantic schema as the spec has it. `named` gives each definition's name there."""
    if isinstance(node, str) and node.startswith("#/$defs/"):
        return COMPONENTS + named(node.removeprefix("#/$defs/"))
    if isinstance(node, list):
        return [for_openapi(named, item) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("format") == verdicts.RULE_REF_SCHEMA["format"]:
        return {"$ref": f"{COMPONENTS}QuotedRule"}
    # Client generators treat a default as a value to send, where we tell "not given" from it.
    schema = {key: for_openapi(named, value) for key, value in node.items() if key != "default"}
    members = schema.get("prefixItems")
    if members and all(member == members[0] for member in members):
        # Generators handle a plain array better than a tuple.
        schema["items"] = schema.pop("prefixItems")[0]
    return schema
