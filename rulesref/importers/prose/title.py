"""Finds a document's own title."""

import re
from itertools import pairwise

from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level

_RULEBOOK = re.compile(r"\b(?:rules|rulebook|laws)\b", re.IGNORECASE)


def take_title(blocks: list[Block]) -> Block | None:
    """Make the title the head of an introduction, with any subtitles as its text."""
    if len(blocks) < 2 or not _is_title(blocks[0], blocks[1:]):
        return None
    blocks[0].level = Level.RUN_IN
    for block, after in pairwise(blocks[1:]):
        empty = block.kind == after.kind == "heading" and after.level <= block.level
        if not empty or block.number or after.number or signals.mode_of(block.text) != "rules":
            break
        block.kind = "paragraph"
    return blocks[0]


def _is_title(first: Block, rest: list[Block]) -> bool:
    if first.kind != "heading" or first.number or 1 < first.level <= Level.LOWEST_MARKED:
        return False
    if signals.BARE_NUMBER.match(first.text) or signals.mode_of(first.text) != "rules":
        return False
    has_no_equal = all(block.kind != "heading" or block.level > first.level for block in rest)
    has_no_text = rest[0].kind == "heading" and rest[0].level <= first.level
    return has_no_equal or has_no_text or (first.guessed and bool(_RULEBOOK.search(first.text)))
