"""Resolves the properties that a paragraph or a run inherits from its styles."""

import re
from typing import Any

from rulesref.importers.formats.styled.spans import HIDDEN, STRUCK, Look

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

Element = Any
Properties = dict[str, str]

_OFF = ("0", "false", "off", "none")
_LONGEST_CHAIN = 20
_ATTRIBUTES = {"rFonts": ("ascii",), "ind": ("left", "start")}


def value(element: Element, path: str, default: str = "") -> str:
    """The `w:val` of the child at a path such as "pPr/pStyle"."""
    child = None if element is None else element.find(W + path.replace("/", f"/{W}"))
    return default if child is None else str(child.get(f"{W}val", "1"))


def integer(text: str | None, default: int = 0) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,9}", text) else default


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def properties_of(element: Element, holder: str) -> Properties:
    """The values in an element's `pPr` or `rPr`, by their local names."""
    found: Properties = {}
    parent = None if element is None else element.find(W + holder)
    for child in () if parent is None else parent.iterchildren(f"{W}*"):
        name = child.tag.removeprefix(W)
        if name == "numPr":
            found |= properties_of(parent, "numPr")
        elif name not in _ATTRIBUTES:
            found[name] = child.get(f"{W}val", "1")
        elif written := next(filter(None, (child.get(W + key) for key in _ATTRIBUTES[name])), None):
            found[name] = written
    return found


class Styles:
    def __init__(self, root: Element) -> None:
        styles = [] if root is None else root.findall(f"{W}style")
        self.by_id = {style.get(f"{W}styleId"): style for style in styles}
        usual = (
            s for s in styles if s.get(f"{W}type") == "paragraph" and s.get(f"{W}default", "0") not in _OFF
        )
        self.default = next((str(style.get(f"{W}styleId")) for style in usual), "")
        self.base = properties_of(None if root is None else root.find(f"{W}docDefaults/{W}rPrDefault"), "rPr")
        self._inherited: dict[tuple[str, str], Properties] = {}

    def name(self, style: str) -> str:
        """Built-in styles have English names in the file, whatever the editor's language."""
        return value(self.by_id.get(style), "name", style).lower()

    def inherited(self, style: str, holder: str) -> Properties:
        if (style, holder) not in self._inherited:
            found: Properties = {}
            element = self.by_id.get(style)
            for _ in range(_LONGEST_CHAIN):
                found = properties_of(element, holder) | found
                element = self.by_id.get(value(element, "basedOn"))
            self._inherited[style, holder] = found
        return self._inherited[style, holder]

    def look(self, run: Element, paragraph_style: str) -> Look:
        own = properties_of(run, "rPr")
        found = self.base | self.inherited(paragraph_style, "rPr")
        found |= self.inherited(own.get("rStyle", ""), "rPr") | own
        shift = {"superscript": 1, "subscript": -1}.get(found.get("vertAlign", ""), 0)
        struck = is_on(found, "strike") or is_on(found, "dstrike")
        return Look(
            bold=is_on(found, "b"),
            size=integer(found.get("sz"), 20) / 2,
            shift=shift or int(integer(found.get("position")) >= 6),
            font=found.get("rFonts", ""),
            removed=HIDDEN if is_on(found, "vanish") else STRUCK if struck else "",
        )
