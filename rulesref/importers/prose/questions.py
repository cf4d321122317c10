"""Reads questions and answers as clarifications."""

import re

from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.tree import Section, Tree

_INLINE_ANSWER = re.compile(r"\s(?:A|Answer):\s*")
_ASKED = re.compile(r"[^?]{1,400}\?[\"”’)]?(?:[^?.!]{1,200}\?)*+(?:\s\([^()]{1,60}\)$)?")


def take(tree: Tree, block: Block) -> bool:
    """Open a clarification if the block asks a question. In a FAQ, it needs no `Q:`."""
    current = parent = tree.current
    if block.kind == "heading" and not (block.guessed and tree.mode == "questions"):
        parent = tree.above(block.level)
    parent = parent.parent if parent and parent.entry.kind == "clarification" else parent
    expected = parent is not None and parent.mode == "questions" and not _is_answer(current, block)
    if block.kind == "verbatim" or not (found := _split(block, expected)):
        return False
    tree.open(block, parent, block.level or Level.RULE, "clarification", *found)
    return True


def _is_answer(current: Section | None, block: Block) -> bool:
    """Text is the answer, whatever it asks, right after a question or under one that is a heading."""
    if current is None or current.entry.kind != "clarification" or block.kind == "heading":
        return False
    return not current.pieces or (current.opener.kind == "heading" and not block.bold)


def answer(section: Section, block: Block) -> None:
    mark = signals.ANSWER.match(block.written) or signals.ANSWER.match(block.text)
    if mark and len(section.pieces) == 2 and section.opener.text.endswith(section.pieces[1]):
        # What seemed to be the answer was the rest of the question.
        section.entry.title += f" {section.pieces[1]}"
        section.pieces.clear()
    section.write(mark.string[mark.end() :] if mark and not section.pieces else block.written, block)


def _split(block: Block, expected: bool) -> tuple[str, str] | None:
    """The question and the start of its answer."""
    marked = signals.QUESTION.match(block.text)
    if not marked and (not expected or signals.ANSWER.match(block.text)):
        return None
    text = block.text[marked.end() :] if marked else block.text
    if inline := _INLINE_ANSWER.search(text):
        return text[: inline.start()], text[inline.end() :]
    asked = _ASKED.match(text)
    if block.kind == "heading":
        return (text, "") if asked or marked else None
    if asked and (marked or block.bold or asked.end() == len(text) or ". " not in asked[0]):
        return asked[0], re.sub(r"^\s*[-–—]\s", "", text[asked.end() :]).strip()
    if block.lead and block.body and not (marked or block.number):
        return block.lead, block.body
    return (text, "") if marked else None
