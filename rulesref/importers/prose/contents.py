"""Drops tables of contents, known by naming what comes later. A list of a box's contents stays."""

import re

from rulesref.importers.draft import Reading
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block

HEADING = re.compile(
    r"\W*(?:(?:table of )?contents?|toc|index|inhalt(?:sverzeichnis)?|sommaire|índice)\W*", re.IGNORECASE
)
_PAGE = re.compile(r"(?<=[\s.…·_])(?:p\.\s?|page )?\d{1,4}$")
_LEADER = re.compile(r"(?:\.\.|\. \.|…|··|__)\s*\d{1,4}$")
_LONGEST = 200


def without_contents(lines: list[Block], reading: Reading) -> list[Block]:
    names = [_name(line.text) for line in lines]
    last_seen: dict[str, int] = {}
    for index, line in enumerate(lines):
        if not _LEADER.search(line.text[-40:]):
            for name in (names[index], _name(line.bold), _name(line.text.partition(":")[0])):
                last_seen[name] = index
    last_seen.pop("", None)
    kept: list[Block] = []
    index = examined = 0
    while index < len(lines):
        headed = len(lines[index].text) < 40 and HEADING.fullmatch(lines[index].text) is not None
        start = index + headed
        if headed or (index >= examined and _pointer(lines[index], early=len(kept) < 12)):
            end, is_contents = _extent(lines, names, last_seen, start, headed)
            examined = end
            if is_contents:
                reading.note(lines[index].origin, f"Left out the table of contents ({end - start} lines).")
                index = end
                if index < len(lines):
                    lines[index].gap = True
                continue
        kept.append(lines[index])
        index += 1
    return kept


def _extent(
    lines: list[Block], names: list[str], last_seen: dict[str, int], start: int, headed: bool
) -> tuple[int, bool]:
    listed: set[str] = set()
    end, found = start, 0
    for index in range(start, len(lines)):
        line = lines[index]
        whole = _words(line.written, r"\w+")
        begun = whole in listed or (index > start and names[index] == names[start] and not _paged(line))
        if begun or line.kind in ("heading", "table") or len(line.text) > _LONGEST or index > end + 2:
            break
        if HEADING.fullmatch(line.text) or not (headed or _pointer(line, early=True)):
            break
        listed.add(whole)
        later = last_seen.get(names[index], -1) > index
        found += later
        if later or _LEADER.search(line.text) or (line.targets and line.kind == "item"):
            end = index + 1
        elif signals.ends_sentence(line.text):
            break
    return end, found >= (2 if headed else 3) and found >= 0.6 * (end - start)


def _paged(line: Block) -> bool:
    return bool(_PAGE.search(line.text[-12:]))


def _pointer(line: Block, *, early: bool) -> bool:
    """Whether a line could belong to a contents list that has no heading."""
    if len(line.text) > _LONGEST or (line.targets and line.kind == "item") or _LEADER.search(line.text):
        return len(line.text) <= _LONGEST
    numbered = line.marker or line.text[:1].isdigit() or signals.LABELLED.match(line.text)
    return early and bool(numbered or _paged(line)) and not signals.ends_sentence(line.text)


def _name(text: str) -> str:
    return _words(text, r"[^\W\d_]+") if len(text) <= _LONGEST else ""


def _words(text: str, pattern: str) -> str:
    return " ".join(re.findall(pattern, _PAGE.sub("", text).casefold()))
