"""Recognises a question with its answer, and a term with its definition."""

import re

from rulesref.library.importers.prose import signals
from rulesref.library.importers.prose.blocks import Block

_INLINE_ANSWER = re.compile(r"\s(?:A|Answer):\s*")
_QUESTIONS = re.compile(r"(?:[^?]{1,400}\?[\"”’)]?)(?:[^?.!]{1,200}\?)*+(?:\s*\([^()]{1,60}\)(?=\s*$))?")
_ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)


def question_in(block: Block, *, expected: bool) -> tuple[str, str] | None:
    """The question and the start of its answer. Where questions are `expected`, no `Q:` is needed."""
    marked = signals.QUESTION.match(block.text)
    if not marked and (not expected or signals.ANSWER.match(block.text)):
        return None
    text = block.text[marked.end() :] if marked else block.text
    if answer := _INLINE_ANSWER.search(text):
        return text[: answer.start()], text[answer.end() :]
    asked = _QUESTIONS.match(text)
    if block.kind == "heading" and (asked or marked):
        return text, ""
    if asked and (marked or asked.end() == len(text) or ". " not in asked[0] or block.bold):
        return asked[0], re.sub(r"^\s*[-–—]\s", "", text[asked.end() :]).strip()
    return (text, "") if marked else None


def without_answer_mark(block: Block) -> str:
    mark = signals.ANSWER.match(block.written) or signals.ANSWER.match(block.text)
    return mark.string[mark.end() :] if mark else block.written


def term_in(block: Block) -> tuple[str, str] | None:
    """The term and the start of its definition."""
    text = block.text
    if block.kind == "heading":
        return text, ""
    if block.lead and not block.marker:
        return block.lead, block.body
    if match := signals.DEFINITION.match(text) or re.match(r"(?P<term>[A-Z][^.:!?]{1,30})\. (?=[A-Z])", text):
        term = match["term"]
        if (
            signals.ASIDE.match(term)
            or term.startswith("See ")
            or term.count(" ") > 5
            or (block.marker and not block.bold)
        ):
            return None
        if "." in match[0] and not signals.title_case(term):
            return None
        article = _ARTICLE.match(term)
        bare = article and block.bold and term[article.end() :].startswith(block.bold)
        return term[article.end() :] if article and bare else term, text[match.end() :]
    if block.bold and text.startswith(block.bold) and not signals.ASIDE.match(block.bold):
        return block.bold, text if text != block.bold else ""
    return None
