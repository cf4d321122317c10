"""What an entry says, as apart from where it stands and what is noted about it."""

import hashlib
import re

from rulesref.library.snapshot import Record
from rulesref.packs.schema import Column
from rulesref.packs.tables import spell_attributes, spell_out

STEM = 5
"""How many of a word's letters are compared."""
# In a short rulebook, counting cannot tell which words every rule uses.
_FILLER_WORDS = """a all an and any are as at be by can cannot each every for from game has have if in is it
    its may must no not of on one or player that the their then they this to turn when with you your"""
FILLER = frozenset(word[:STEM] for word in _FILLER_WORDS.split())
SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n")

_WORD = re.compile(r"[^\W\d_]{2,}")
_WORD_OR_SIGN = re.compile(r"\d+(?:[.,]\d+)*|\w+|[+<>=/%×−]|-(?=\d)")


def full_text(record: Record) -> str:
    """Its text, with a table's rows or a term's attributes spelled out."""
    if not (record["rows"] or record["attributes"]):
        return str(record["text"])
    rows = spell_out([Column(**column) for column in record["columns"]], record["rows"])
    return "\n".join(filter(None, (record["text"], rows, spell_attributes(record["attributes"]))))


def wording(record: Record) -> dict[str, str]:
    return {"title": record["title"], "text": full_text(record)}


def same_wording(first: Record, second: Record) -> bool:
    """White space makes no difference."""
    if all(first[name] == second[name] for name in ("title", "text", "columns", "rows", "attributes")):
        return True
    return _words(wording(first)) == _words(wording(second))


def printed_beside(record: Record, published: dict[str, str]) -> dict[str, str]:
    """The published wording, unless the record has it."""
    return published if published and _words(published) != _words(wording(record)) else {}


def digest(record: Record) -> str:
    """The same for wordings that differ only in case, punctuation and white space."""
    words = _WORD_OR_SIGN.findall(f"{record['title']} {full_text(record)}".casefold())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


def stems(text: str) -> list[str]:
    """The beginnings of its words, without those that every rule uses."""
    words = _WORD.findall(text.casefold())
    return [word.removesuffix("s")[:STEM] for word in words if word[:STEM] not in FILLER]


def _words(said: dict[str, str]) -> tuple[list[str], list[str]]:
    return said["title"].split(), said["text"].split()
