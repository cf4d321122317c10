"""Reads a glossary's entries as terms."""

import re

from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.tree import Section, Tree

_BACK_MATTER = re.compile(r"credits|index|appendix|acknowledge?ments|copyright|variants?\b", re.IGNORECASE)
_RUN_IN = re.compile(r"(?P<term>[A-Z][^.:!?]{1,30})\. (?=[A-Z])")
_ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
_LONGEST_TERM = 6


def take(tree: Tree, block: Block) -> bool:
    """Open a term if the block defines one."""
    current = tree.current
    if current is None or current.mode != "glossary" or block.number or block.kind == "verbatim":
        return False
    if is_headed(current) and (block.kind != "heading" or block.guessed):
        current.write(block.written, block)
        return True
    in_term = current.entry.kind == "term"
    glossary = current.parent if in_term and current.parent else current
    if block.kind == "heading":
        if _ends(glossary, current, block):
            return False
    elif in_term and (not current.pieces or (current.opener.kind == "heading" and not block.lead)):
        return False
    if not (found := _split(block)):
        return False
    tree.open(block, glossary, block.level or Level.RULE, "term", *found)
    return True


def is_headed(section: Section) -> bool:
    """Whether it is a term under a marked-up heading, which holds all up to the next heading."""
    opener = section.opener
    return (
        section.entry.kind == "term"
        and opener.kind == "heading"
        and not opener.guessed
        and len(opener.text) > 1
    )


def _ends(glossary: Section, current: Section, heading: Block) -> bool:
    """In plain text, the terms may look just like the glossary's own heading."""
    if heading.level > glossary.level:
        return False
    run = not glossary.pieces if current is glossary else current.level == heading.level
    other = signals.mode_of(heading.text) != "rules" or _BACK_MATTER.match(heading.text)
    return bool(other) or not (heading.guessed and heading.level == glossary.level and run)


def _split(block: Block) -> tuple[str, str] | None:
    """The term and the start of its definition."""
    text = block.text
    if block.kind == "heading":
        return text, ""
    if block.lead and not block.marker:
        return block.lead, block.body
    if match := signals.DEFINITION.match(text) or _RUN_IN.match(text):
        term = match["term"].strip()
        remark = signals.ASIDE.match(term) or term.startswith("See ") or (block.marker and not block.bold)
        if (
            remark
            or term.count(" ") >= _LONGEST_TERM
            or (match.re is _RUN_IN and not signals.title_case(term))
        ):
            return None
        if block.bold and (article := _ARTICLE.match(term)) and term.startswith(block.bold, article.end()):
            term = term[article.end() :]
        return term, text[match.end() :]
    if block.bold and text.startswith(block.bold) and not signals.ASIDE.match(block.bold):
        return block.bold, text if text != block.bold else ""
    return None
