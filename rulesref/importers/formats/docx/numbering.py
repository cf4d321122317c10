"""Works out the numbers that Word shows before list items and headings. The file holds only their rules."""

import re
from collections import defaultdict
from typing import NamedTuple

from rulesref.importers.formats.docx.styles import Element, Properties, W, integer, properties_of, value
from rulesref.importers.formats.styled.counters import spell_count

_LEVELS = 9
_USUAL_INDENT = 720


class Label(NamedTuple):
    text: str
    """The number as shown, or `-` for a bullet."""
    indent: int


class Numbering:
    def __init__(self, root: Element) -> None:
        def by(tag: str, key: str) -> dict[str, Element]:
            return {} if root is None else {each.get(W + key): each for each in root.findall(W + tag)}

        self.lists = by("num", "numId")
        self.definitions = by("abstractNum", "abstractNumId")
        self.linked = {value(each, "styleLink"): key for key, each in self.definitions.items()}
        self.linked.pop("", None)
        self.counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """Lists that share a definition count on from each other."""
        self.restarted: set[tuple[str, int]] = set()
        self._levels: dict[str, tuple[str, dict[int, Element], dict[int, int]]] = {}

    def next_label(self, paragraph: Properties, style: str) -> Label | None:
        """Count a paragraph, if it is in a list."""
        list_id = paragraph.get("numId", "0")
        if list_id not in self.lists:
            return None
        key, levels, restarts = self._definition(list_id)
        of_style = next((n for n, level in levels.items() if style and value(level, "pStyle") == style), 0)
        if (own := integer(paragraph.get("ilvl"), of_style)) not in levels:
            return None
        counts = self.counts[key]
        for above in range(own + 1):
            start = restarts.get(above, integer(value(levels.get(above), "start"), 1))
            if above in restarts and (list_id, above) not in self.restarted:
                self.restarted.add((list_id, above))
                counts.pop(above, None)
            counts[above] = counts[above] + (above == own) if above in counts else start
        for below in range(own + 1, _LEVELS):
            if own < integer(value(levels.get(below), "lvlRestart"), below):
                counts.pop(below, None)
        indent = paragraph.get("ind") or properties_of(levels[own], "pPr").get("ind")
        return Label(_spell(own, levels, counts), integer(indent, _USUAL_INDENT * (own + 1)))

    def _definition(self, list_id: str) -> tuple[str, dict[int, Element], dict[int, int]]:
        """A list's definition, its levels, and the counts at which it starts again."""
        if list_id not in self._levels:
            key = value(self.lists[list_id], "abstractNumId")
            key = self.linked.get(value(self.definitions.get(key), "numStyleLink"), key)
            holders = [self.definitions[key]] if key in self.definitions else []
            overrides = self.lists[list_id].findall(f"{W}lvlOverride")
            found = (level for holder in [*holders, *overrides] for level in holder.findall(f"{W}lvl"))
            levels = {n: level for level in found if 0 <= (n := integer(level.get(f"{W}ilvl"))) < _LEVELS}
            starts = {integer(each.get(f"{W}ilvl")): value(each, "startOverride") for each in overrides}
            self._levels[list_id] = key, levels, {n: integer(start) for n, start in starts.items() if start}
        return self._levels[list_id]


def _spell(own: int, levels: dict[int, Element], counts: dict[int, int]) -> str:
    if value(levels[own], "numFmt") == "bullet":
        return "-"
    in_digits = value(levels[own], "isLgl") in ("1", "true", "on")

    def count(place: re.Match[str]) -> str:
        level = int(place[1]) - 1
        style = value(levels.get(level), "numFmt")
        return "" if style == "none" else spell_count(counts.get(level, 1), "" if in_digits else style)

    return re.sub(r"%([1-9])", count, value(levels[own], "lvlText")[:100]).strip()
