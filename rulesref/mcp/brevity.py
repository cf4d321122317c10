"""Shortens the tools' replies, which fill an assistant's context. Whatever is left out is marked."""

import json
import re
from typing import Any

from rulesref.referee.checklists import ADDED

Data = dict[str, Any]

MAX_TEXT = 1200
MAX_RELATED = 8
MAX_RELATED_TEXT = 400
MAX_MOVES = 25
MAX_SCHEMA = 4000
LEFT_OUT = {"description": "Left out. Ask again with `part` set to this name."}

_REFERENCE = re.compile(r'"#/\$defs/([^"]+)"')


def brief_hit(hit: Data) -> Data:
    """A long entry's text gives way to its excerpt."""
    if len(hit["text"]) <= MAX_TEXT:
        return hit
    start, end = hit["excerpt"]
    marks = [
        (left - start, right - start) for left, right in hit["highlights"] if start <= left and right <= end
    ]
    return hit | {
        "text": hit["text"][start:end],
        "excerpt": (0, end - start),
        "highlights": marks,
        "cut": True,
    }


def brief_related(related: dict[str, list[Data]]) -> Data:
    """The first few entries of each list. `left_out` counts the rest."""
    brief = {name: [_cut(entry) for entry in entries[:MAX_RELATED]] for name, entries in related.items()}
    left_out = {
        name: len(entries) - MAX_RELATED for name, entries in related.items() if len(entries) > MAX_RELATED
    }
    return brief | ({"left_out": left_out} if left_out else {})


def brief_scores(reply: Data) -> Data:
    """Each rule is quoted once; later lines name it by id."""
    seen = set()
    for line in (line for score in reply["scores"] for line in score["lines"] if line["rule"]):
        if line["rule"]["id"] in seen:
            line["rule"] = {"id": line["rule"]["id"]}
        seen.add(line["rule"]["id"])
    return reply


def brief_verdict(reply: Data) -> Data:
    """A checklist's verdict without its empty fields, and with only the rules that decide it in full."""

    def filled(data: Data) -> Data:
        return {name: value for name, value in data.items() if value or type(value) is int}

    def named(item: Data) -> Data:
        return filled(item | {"rule": item["rule"] and {"id": item["rule"]["id"]}})

    missing = [filled(each) if each["key"].startswith(ADDED) else named(each) for each in reply["missing"]]
    effects = [*reply["effects"][:1], *map(named, reply["effects"][1:])]
    depends_on = list(map(named, reply["depends_on"]))
    return filled(reply | {"missing": missing, "effects": effects, "depends_on": depends_on})


def brief_option(option: Data) -> Data:
    values = [{"value": value["value"]} for value in option["values"]]
    return option | {"values": values, "rule": {"id": option["rule"]["id"]}}


def brief_schema(schema: Data) -> Data:
    """The schema without its prose, and with the definitions nearest the top that fit. It stays valid."""
    definitions = {name: _without_prose(part) for name, part in schema.get("$defs", {}).items()}
    top = _without_prose({key: value for key, value in schema.items() if key != "$defs"})
    kept: Data = {}
    waiting, size = _references(top), len(json.dumps(top))
    while waiting:
        if (name := waiting.pop(0)) in kept:
            continue
        fits = size + (length := len(json.dumps(definitions[name]))) <= MAX_SCHEMA
        kept[name] = definitions[name] if fits else LEFT_OUT
        if fits:
            size += length
            waiting += _references(definitions[name])
    return _permissive(top | {"$defs": kept})


def _cut(entry: Data) -> Data:
    if len(entry["text"]) <= MAX_RELATED_TEXT:
        return entry
    return entry | {"text": entry["text"][:MAX_RELATED_TEXT] + "…", "cut": True}


def _references(node: Data) -> list[str]:
    return _REFERENCE.findall(json.dumps(node))


def _without_prose(node: Any) -> Any:
    if isinstance(node, list):
        return [_without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    # A field that is itself called `title` holds a schema, not a string.
    prose = [key for key in ("title", "description") if isinstance(node.get(key), str)]
    dropped = [*prose, "discriminator", *(["default"] if node.get("default", 0) is None else [])]
    return {key: _without_prose(value) for key, value in node.items() if key not in dropped}


def _permissive(schema: Data) -> Data:
    """A definition that is left out matches anything, so `oneOf` could match twice."""
    loosened: Data = json.loads(json.dumps(schema).replace('"oneOf":', '"anyOf":'))
    return loosened
