"""Errors that name the field at fault, shared by every layer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from operator import getitem
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

ModelT = TypeVar("ModelT", bound=BaseModel)
Path = tuple[str | int, ...]

MAX_PROBLEMS = 20
MAX_QUOTED = 60


class RulesrefError(Exception):
    """A failure whose message is written for the user."""


class NotFound(RulesrefError):
    """The game, variant or entry that was asked for does not exist."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One bad field: a JSON pointer into the input, and what is wrong there."""

    pointer: str
    detail: str


class InvalidInput(RulesrefError):
    """Input that is malformed, impossible or past a limit."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return " ".join(f"{p.pointer}: {p.detail}" if p.pointer else p.detail for p in self.problems)

    @classmethod
    def at(cls, pointer: str, detail: str) -> "InvalidInput":
        return cls(Problem(pointer, detail))


def json_pointer(*path: str | int) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def quote_input(value: object) -> str:
    """Quote what the user sent, cut short and made safe to encode."""
    text = str(value).encode(errors="replace").decode()
    return f"'{text[:MAX_QUOTED]}…'" if len(text) > MAX_QUOTED else f"'{text}'"


def near_miss(word: object, known: Iterable[str], *, cutoff: float = 0.6) -> str:
    """Return " Did you mean '…'?" when `word` is close to a known one, or else nothing."""
    matches = get_close_matches(str(word)[:MAX_QUOTED].lower(), list(known), n=1, cutoff=cutoff)
    return f" Did you mean '{matches[0]}'?" if matches else ""


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Say that `word` is no known `what`, with the likely intent or else the choices."""
    choices = sorted(known)
    listed = f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= MAX_PROBLEMS else ""
    return f"Unknown {what} {quote_input(word)}.{near_miss(word, choices) or listed}"


def parse(model: type[ModelT], data: object) -> ModelT:
    """Validate JSON-like data, raising InvalidInput with a pointer to each bad field."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = explain(error, model, data)
        raise InvalidInput(*(Problem(json_pointer(*path), detail) for path, detail in found)) from None


_schemas: dict[type[BaseModel], dict[str, Any]] = {}


def explain(error: ValidationError, model: type[BaseModel], data: object) -> list[tuple[Path, str]]:
    """Turn pydantic's errors into paths within `data`, each with a plain sentence."""
    if model not in _schemas:
        _schemas[model] = model.model_json_schema()
    details = error.errors(include_url=False)[:MAX_PROBLEMS]
    return list(dict.fromkeys(_describe(detail, _schemas[model], data) for detail in details))


def _describe(error: ErrorDetails, schema: dict[str, Any], data: Any) -> tuple[Path, str]:
    kind, context = error["type"], error.get("ctx", {})
    path = _path_in(data, error["loc"], absent_leaf=kind == "missing")
    match kind:
        case "missing":
            return path, "This field is required."
        case "extra_forbidden":
            owner = reduce(getitem, path[:-1], data)
            shapes = (node.get("properties", {}) for node in _nodes_at(schema, path[:-1]))
            fields = {name for shape in shapes if _is_tagged_as(shape, owner) for name in shape}
            return path, unknown("field", path[-1], fields - {str(path[-1])})
        case "literal_error":
            return path, unknown("value", error["input"], _quoted(context["expected"]))
        case "union_tag_invalid":
            tag = context["discriminator"].strip("'")
            return (*path, tag), unknown(tag, context["tag"], _quoted(context["expected_tags"]))
        case "union_tag_not_found":
            return (*path, context["discriminator"].strip("'")), "This field is required."
        case "model_type" | "model_attributes_type" | "dict_type":
            return path, "Input should be an object."
        case "tuple_type":
            return path, "Input should be a list."
        case "value_error":
            return path, str(context["error"])
    return path, error["msg"].replace(" after validation", "").rstrip(".") + "."


def _is_tagged_as(properties: dict[str, Any], given: Any) -> bool:
    """Of a union's members, whether this is the one that the object's `type` names."""
    tag = properties.get("type", {})
    names = [tag["const"]] if "const" in tag else tag.get("enum")
    return not names or not isinstance(given, Mapping) or given.get("type", tag.get("default")) in names


def _quoted(listing: str) -> list[str]:
    return [item.strip("'") for item in listing.replace(" or ", ", ").split(", ")]


def _path_in(data: Any, location: Path, *, absent_leaf: bool) -> Path:
    """Drop the steps of pydantic's location that name a union's member and not a field."""
    path: list[str | int] = []
    for index, step in enumerate(location):
        listed = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        if listed or (isinstance(data, Mapping) and step in data):
            data = data[step]
        elif not (absent_leaf and index == len(location) - 1):
            continue
        path.append(step)
    return tuple(path)


def _nodes_at(schema: dict[str, Any], path: Sequence[str | int]) -> list[dict[str, Any]]:
    nodes = list(_alternatives(schema, schema))
    for step in path:
        children = (
            node.get("properties", {}).get(step) or node.get("items") or node.get("additionalProperties")
            for node in nodes
        )
        nodes = [
            node for child in children if isinstance(child, dict) for node in _alternatives(schema, child)
        ]
    return nodes


def _alternatives(schema: dict[str, Any], node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "$ref" in node:
        yield from _alternatives(schema, schema["$defs"][node["$ref"].rpartition("/")[2]])
    elif members := node.get("anyOf") or node.get("oneOf"):
        for member in members:
            yield from _alternatives(schema, member)
    else:
        yield node
