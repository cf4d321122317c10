"""Reads YAML as plain data while noting each value's line.

Scalars follow JSON and not YAML 1.1: `no` stays a word, and `1.10` and `002` stay as written.
"""

import math
import re
from dataclasses import dataclass
from typing import Any

import yaml

from rulesref.packs.errors import PackError
from rulesref.problems import Path, echo

MAX_DEPTH = 64
MAX_ALIASED_VALUES = 100_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?[0-9]{1,18}(\.[0-9]{1,18})?")


@dataclass(frozen=True)
class Document:
    name: str
    data: Any
    lines: dict[Path, int]

    def locate(self, path: Path) -> str:
        """`file:line` of a value, or of the nearest value around it."""
        while path and path not in self.lines:
            path = path[:-1]
        return f"{self.name}:{self.lines.get(path, 1)}"


def read_yaml(text: str, name: str) -> Document:
    try:
        return _Builder(text, name).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise PackError(f"{name}:{line}: This is not valid YAML: {error.problem}.") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise PackError(f"{name}:{line}: This is not valid YAML: {error.reason}.") from None


def _scalar(event: yaml.ScalarEvent) -> Any:
    text = event.value
    if event.style:
        return text
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        if math.isfinite(number) and str(number) == text:
            return number
    return text


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.events = yaml.parse(text, Loader=_LOADER)
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliased_values = 0

    def document(self) -> Document:
        roots: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if roots:
                    raise self.fault(event, "A file holds one YAML document; a second one starts here.")
                roots.append(self.value(event, ()))
        return Document(self.name, roots[0] if roots else None, self.lines)

    def fault(self, event: Any, message: str) -> PackError:
        return PackError(f"{self.name}:{event.start_mark.line + 1}: {message}")

    def value(self, event: Any, path: Path) -> Any:
        if len(path) > MAX_DEPTH:
            raise self.fault(event, f"Values are nested more than {MAX_DEPTH} deep.")
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.aliased(event)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def aliased(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(event, f"The alias {echo(event.anchor)} has no finished anchor above it.")
        value, size = self.anchors[event.anchor]
        self.values += size
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise self.fault(event, f"YAML aliases repeat more than {MAX_ALIASED_VALUES:,} values.")
        return value

    def sequence(self, path: Path) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*path, len(items))))
        return items

    def mapping(self, path: Path) -> dict[str, Any]:
        items: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(event, "A key must be plain text.")
            if event.value in items:
                raise self.fault(event, f"The key {echo(event.value)} appears twice.")
            self.lines[*path, event.value] = event.start_mark.line + 1 if event.start_mark else 1
            items[event.value] = self.value(next(self.events), (*path, event.value))
        return items
