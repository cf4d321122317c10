"""Reads YAML as plain data while noting each value's line, and writes it.

Scalars follow JSON and not YAML 1.1: `no` stays a word, and `1.10` and `002` stay as written.
"""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from rulesref.packs.errors import PackError
from rulesref.problems import Path, quote_input

MAX_DEPTH = 64
MAX_VALUES = 2_000_000
MAX_ALIASED_VALUES = 100_000
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
UNSTORABLE_FAULT = "This text holds a NUL or half of a surrogate pair, which cannot be stored."

_CHARACTERS_A_VALUE = 100
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_YAML_WORDS = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?(e[-+][0-9]{1,3})?")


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
        tabbed = "\t" in "".join(text.split("\n", line)[line - 1 : line])
        hint = " Indent with spaces, not tabs." if tabbed else ""
        if "mapping values" in str(error.problem):
            hint = " Check the indentation, and put quotes around a text that holds ': '."
        raise PackError(f"{name}:{line}: This is not valid YAML: {error.problem}.{hint}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise PackError(f"{name}:{line}: This is not valid YAML: {error.reason}.") from None


def _plain(text: str) -> Any:
    return _CONSTANTS[text] if text in _CONSTANTS else number_as_written(text)


def number_as_written(text: str) -> int | float | str:
    """A number only if writing it back gives the same characters."""
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] or match[2] else int(text)
        if math.isfinite(number) and str(number) == text:
            return number
    return text


class _Builder:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.events = yaml.parse(text, Loader=_LOADER)
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        """Each anchor's value, with its count of values and its depth."""
        self.deepest = 0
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

    def text(self, event: yaml.ScalarEvent) -> str:
        if UNSTORABLE.search(event.value):
            raise self.fault(event, UNSTORABLE_FAULT)
        return event.value

    def value(self, event: Any, path: Path) -> Any:
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.aliased(event, path)
        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self.count(event, 1, len(path))
        if isinstance(event, yaml.ScalarEvent):
            # A long text weighs as many values, or aliases could repeat it into gigabytes.
            self.values += len(event.value) // _CHARACTERS_A_VALUE
            value = self.text(event) if event.style else _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - values_before, self.deepest - len(path)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.fault(event, f"Values are nested more than {MAX_DEPTH} deep.")
        if self.values > MAX_VALUES:
            raise self.fault(event, f"The file holds more than {MAX_VALUES:,} values.")

    def aliased(self, event: Any, path: Path) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(event, f"The alias {quote_input(event.anchor)} has no finished anchor above it.")
        value, size, depth = self.anchors[event.anchor]
        self.aliased_values += size
        if self.aliased_values > MAX_ALIASED_VALUES:
            raise self.fault(event, f"YAML aliases repeat more than {MAX_ALIASED_VALUES:,} values.")
        self.count(event, size, len(path) + depth)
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
            if self.text(event) in items:
                raise self.fault(event, f"The key {quote_input(event.value)} appears twice.")
            self.lines[*path, event.value] = event.start_mark.line + 1 if event.start_mark else 1
            items[event.value] = self.value(next(self.events), (*path, event.value))
        return items


def write_yaml(data: Any) -> str:
    """YAML that reads back as `data`, here and in a YAML 1.1 reader."""
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data)]
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=110))


def _events(value: Any) -> Iterator[yaml.Event]:
    if isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True)
        for key, item in value.items():
            yield from _events(key)
            yield from _events(item)
        yield yaml.MappingEndEvent()
    elif isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True)
        for item in value:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    elif isinstance(value, str):
        plain = value[:1].isalpha() and value.lower() not in _YAML_WORDS and value.isprintable()
        block = "\n" in value and value == value.strip() and value.replace("\n", "").isprintable()
        yield yaml.ScalarEvent(
            None, None, (True, True), value, style=None if plain else "|" if block else '"'
        )
    else:
        yield yaml.ScalarEvent(None, None, (True, False), json.dumps(value))
