"""Reads JSON as plain data while noting each value's line, under the same rules as YAML."""

import json
import re
from typing import Any, NoReturn

from rulesref.packs.errors import PackError
from rulesref.packs.yaml_data import (
    MAX_DEPTH,
    MAX_VALUES,
    UNSTORABLE,
    UNSTORABLE_FAULT,
    Document,
    number_as_written,
)
from rulesref.problems import Path, quote_input

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},\n]|[^\s\[\]{},:"]++', re.DOTALL)


def read_json(text: str, name: str) -> Document:
    lines = _lines(text, name)
    try:
        data = json.loads(
            text, parse_float=number_as_written, parse_int=number_as_written, parse_constant=str
        )
    except json.JSONDecodeError as error:
        raise PackError(f"{name}:{error.lineno}: This is not valid JSON: {error.msg}.") from None
    return Document(name, data, lines)


def _lines(text: str, name: str) -> dict[Path, int]:
    """The standard parser gives no lines and keeps the last of two equal keys, so walk the tokens first."""
    lines: dict[Path, int] = {}
    path: list[Any] = []
    line, wants_key = 1, False

    def refuse(message: str) -> NoReturn:
        raise PackError(f"{name}:{line}: {message}")

    for match in _TOKEN.finditer(text):
        token = match[0]
        if "\\u" in token and _unstorable(token):
            refuse(UNSTORABLE_FAULT)
        if token == "\n":
            line += 1
        elif token in "]}":
            del path[-1:]
            wants_key = False
        elif token == ",":
            wants_key = bool(path) and isinstance(path[-1], str)
            if path and not wants_key:
                path[-1] += 1
        elif wants_key:
            path[-1], wants_key = token.strip('"'), False
            if tuple(path) in lines and token.startswith('"'):
                refuse(f"The key {quote_input(path[-1])} appears twice.")
            lines[tuple(path)] = line
        else:
            lines.setdefault(tuple(path), line)
            if token in "[{":
                wants_key = token == "{"
                path.append("" if wants_key else 0)
            if len(path) > MAX_DEPTH:
                refuse(f"Values are nested more than {MAX_DEPTH} deep.")
            if len(lines) > MAX_VALUES:
                refuse(f"The file holds more than {MAX_VALUES:,} values.")
    return lines


def _unstorable(token: str) -> bool:
    try:
        return UNSTORABLE.search(json.loads(token)) is not None
    except (json.JSONDecodeError, TypeError):
        return False
