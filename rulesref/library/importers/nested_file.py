"""Reads a publisher's own YAML or JSON: a tree of names and texts, numbered by position."""

import re
from typing import Any

from rulesref.library.importers.draft import Draft, Reading
from rulesref.library.importers.markdown_file import plain_text
from rulesref.packs.content import PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.yaml_data import Document
from rulesref.problems import Path, echo

PACK_FORMAT = """A pack looks like this:
  game: {slug: my-game, name: My Game}
  defaults: {authority: rulebook, source: The rulebook}
  rules:
    - id: setup
      number: "1"
      title: Setup
      text: Deal five cards to each player."""

_TITLES = ("name", "title", "heading")
_TEXTS = ("pretext", "intro", "text", "body", "content", "description", "subtext")
_CHILDREN = ("children", "rules", "subrules", "sections", "subsections", "chapters", "items")
_NUMBERS = ("number", "no")
_KNOWN = {*_TITLES, *_TEXTS, *_CHILDREN, *_NUMBERS}
_CODE = re.compile(r"`(\w+):([^`]{1,80})`")


def is_pack(data: Any) -> bool:
    """Whether it means to be a pack, so that its faults are reported as a pack's."""
    if not isinstance(data, dict):
        return False
    return isinstance(data.get("game"), dict) or bool(
        data.keys() & {"defaults", "clarifications", "variants"}
    )


def read_nested(document: Document, reading: Reading) -> None:
    data, path = document.data, tuple[str | int, ...]()
    reader = _TreeReader(document, reading)
    if isinstance(data, dict) and (key := next((key for key in _CHILDREN if key in data), None)):
        reading.title = _joined(data, (*_TITLES, "game"))
        reader.unread = {
            name: document.locate((name,)) for name in data if name not in (*_TITLES, "game", key)
        }
        data, path = data[key], (key,)
    reader.read(data, path, None)
    for name, origin in reader.unread.items():
        reading.note(origin, f"Left out the field {echo(name)}, here and wherever else it occurs.")


class _TreeReader:
    def __init__(self, document: Document, reading: Reading) -> None:
        self.document = document
        self.reading = reading
        self.unread: dict[str, str] = {}

    def read(self, nodes: Any, path: Path, parent: Draft | None) -> None:
        if not isinstance(nodes, list):
            raise self._refusal(path)
        for index, item in enumerate(nodes):
            node = {"text": item} if isinstance(item, str) else item
            if not isinstance(node, dict) or not (_joined(node, _TITLES) or _joined(node, _TEXTS)):
                raise self._refusal((*path, index))
            counted = f"{parent.entry.number}.{index + 1}" if parent else str(index + 1)
            entry = PackEntry(slug="", kind="rule", origin=self.document.locate((*path, index)))
            entry.number = _joined(node, _NUMBERS) or counted
            entry.title = _plain(_joined(node, _TITLES)).removesuffix(".")
            entry.text = _plain(_joined(node, _TEXTS))
            draft = self.reading.add(entry, parent)
            for key, value in node.items():
                if key in _CHILDREN and value is not None:
                    self.read(value, (*path, index, key), draft)
                elif key not in _KNOWN or isinstance(value, list | dict):
                    self.unread.setdefault(key, self.document.locate((*path, index, key)))

    def _refusal(self, path: Path) -> PackError:
        return PackError(
            f"{self.document.locate(path)}: This is neither a pack nor a list of rules that each have a "
            f"name or a text, and perhaps children. {PACK_FORMAT}"
        )


def _joined(node: dict[str, Any], keys: tuple[str, ...]) -> str:
    values = (node.get(key) for key in keys)
    return "\n\n".join(str(value).strip() for value in values if isinstance(value, str | int | float)).strip()


def _plain(text: str) -> str:
    """`rule:3.1` in backticks is a reference; other such codes stand for icons."""

    def spell(code: re.Match[str]) -> str:
        if code[1] == "rule":
            return code[2]
        icon, _, number = code[2].partition("$")
        return f"({icon}, {number.lstrip(':')})" if number else icon

    return plain_text(_CODE.sub(spell, text))
