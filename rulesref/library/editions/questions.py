"""Tells a file of questions from a rulebook, and files its headings and prose accordingly."""

import re
from collections.abc import Collection, Mapping

from rulesref.importers.dates import is_date_line
from rulesref.library.edits.linking import Linker
from rulesref.library.edits.repair import without_dead_links
from rulesref.library.models import Kind
from rulesref.library.snapshot import Record, Snapshot

SOME, NEARLY_ALL = 1 / 3, 3 / 4
"""Shares of a file's text."""

_FAQ = re.compile(
    r"(?<![a-z])(?:faqs?|q ?(?:&|and) ?a|questions|fragen|preguntas|vragen)(?![a-z])", re.IGNORECASE
)
_TOPIC = re.compile(r"(.{1,60}?)(?: [-–—]|:) ")


def may_be_questions(entries: Mapping[str, Record], filename: str = "") -> bool:
    """Whether questions make up much of it, or its name says so. A short rulebook with a FAQ passes too."""
    asked, prose = _asked_and_prose(entries)
    if any(_FAQ.search(name) for name in {filename, *(record["source"] for record in entries.values())}):
        return True
    return bool(asked) and (len(asked) >= len(prose) or _length(asked) >= SOME * _length([*asked, *prose]))


def without_rules(new: Snapshot, stored: Mapping[str, Record]) -> Snapshot:
    """If it is nearly all questions, drop its headings and make clarifications of its prose.

    A heading or a topic, as in "Fares - Does a dog pay?", links a question to the rules of that title.
    """
    asked, prose = _asked_and_prose(new.entries)
    has_rulebook = any(record["kind"] == Kind.RULE for record in stored.values())
    if not asked or any(record["number"] for record in prose):
        return new
    if prose and not (has_rulebook and _length(asked) >= NEARLY_ALL * _length([*asked, *prose])):
        return new
    linker, entries = Linker({s: e for s, e in stored.items() if not e["variant"]}), {}
    for slug, record in new.entries.items():
        if record["kind"] == Kind.RULE and not _is_prose(record):
            continue
        if record["kind"] in (Kind.RULE, Kind.CLARIFICATION):
            record = record | {"kind": Kind.CLARIFICATION.value}
        entries[slug] = record | {"parent": None}
    kept = without_dead_links(Snapshot(new.game, new.variants, entries, new.documents))
    for slug, record in kept.entries.items():
        if record["kind"] == Kind.CLARIFICATION and not record["unlinked"]:
            headings = [new.entries[link]["title"] for link in new.entries[slug]["links"]]
            topic = _TOPIC.match(record["title"])
            names = [topic[1]] if topic and linker.titled(topic[1]) else headings
            kept.entries[slug] = record | {"links": [], "unlinked": [n for n in names if linker.titled(n)]}
    return kept


def _asked_and_prose(entries: Mapping[str, Record]) -> tuple[list[Record], list[Record]]:
    asked = [record for record in entries.values() if record["kind"] == Kind.CLARIFICATION]
    return asked, [record for record in entries.values() if record["kind"] == Kind.RULE and _is_prose(record)]


def _is_prose(record: Record) -> bool:
    return bool(record["text"]) and not is_date_line(record["text"])


def _length(records: Collection[Record]) -> int:
    return sum(len(record["title"]) + len(record["text"]) for record in records)
