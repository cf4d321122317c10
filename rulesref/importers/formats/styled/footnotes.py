"""Puts each footnote after the paragraph that cites it."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

_MARK = r"[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}|\[\^?\d{1,3}\]|[†‡]"
_CITED = re.compile(rf"(?<=\S)(?:{_MARK}|\*{{1,3}}(?![\w(*]))")
_TYPED = re.compile(rf"({_MARK}|\*{{1,3}}(?=[^\s*][^*]*$))[:)]?\s*(?=\S)")
_EMPHASIS = re.compile(r"(?<![\w*])\*+\w")
_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", "[^]")


def place_notes(lines: Sequence[Block], notes: Mapping[int, Sequence[str]]) -> list[Block]:
    """`notes` holds the marked-up notes by their line's index. Notes typed as `¹ …` or `[1] …` move too."""
    cited = defaultdict(list, {index: list(texts) for index, texts in notes.items()})
    moved = _take_typed(lines, cited)
    placed: list[Block] = []
    waiting: list[Block] = []
    for index, line in enumerate(lines):
        if waiting and (_opens(line) or placed[-1].kind in ("heading", "table")):
            placed += waiting
            waiting = []
            line.wrapped = None if line.gap else False
        if index not in moved:
            placed.append(line)
        for text in cited.get(index, ()):
            note = Block(text=text, origin=line.origin, page=line.page, depth=line.depth, indent=line.indent)
            waiting.append(replace(note, plain=True, wrapped=False))
    return placed + waiting


def _opens(line: Block) -> bool:
    starts = (signals.NUMBER, signals.ITEM, signals.BULLET, signals.QUESTION)
    marked = any(start.match(line.text) for start in starts) and not line.text.partition(" ")[2][:1].islower()
    return line.gap or line.kind != "paragraph" or marked


def _take_typed(lines: Sequence[Block], cited: defaultdict[int, list[str]]) -> set[int]:
    """Add the typed notes to `cited`, and return their lines' indexes."""
    citing: dict[str, list[int]] = {}
    moved: set[int] = set()
    owner: int | None = None
    for index, line in enumerate(lines):
        typed = _TYPED.match(line.text) if line.kind == "paragraph" else None
        if typed and len(citing.get(typed[1], ())) == 1:
            (owner,) = citing.pop(typed[1])
            label = typed[1].translate(_DIGITS)
            text = line.text[typed.end() :]
            cited[owner].append(f"Note {label}: {text}" if label.isdecimal() else f"Note: {label} {text}")
            moved.add(index)
        elif owner is not None and not (typed or _opens(line) or signals.ends_sentence(cited[owner][-1])):
            cited[owner][-1] += f" {line.text}"
            moved.add(index)
        else:
            owner = None
            if typed:
                # With several citing lines, or none, the note stays where it is.
                citing.pop(typed[1], None)
            text = " ".join([line.text, *map(" ".join, line.rows)])
            for mark in set(_CITED.findall(text.replace("*", "") if _EMPHASIS.search(text) else text)):
                citing.setdefault(mark, []).append(index)
    return moved
