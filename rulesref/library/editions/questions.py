"""Tells a file of questions from a rulebook, and files its headings and prose accordingly."""

import re
from collections.abc import Collection, Mapping

from rulesref.importers.dates import is_date_line
from rulesref.library.edits.linking import Linker
from rulesref.library.edits.repair import without_dead_links
from rulesref.library.models import Kind
from rulesref.library.snapshot import Record, Snapshot
from rulesref.packs.schema import REPLACES_MARK

SOME, NEARLY_ALL = 1 / 3, 3 / 4
"""Shares of a file's text."""
ASKING_LINES = 1 / 5
"""The share of its lines that ask something, from which it is no rulebook however it was read."""

_FAQ = re.compile(
    r"(?<![a-z])(?:faqs?|q ?(?:&|and) ?as?|questions|fragen|preguntas|vragen|domande"
    r"|rulings|clarifications)(?![a-z])",
    re.IGNORECASE,
)
_ERRATA = re.compile(r"(?<![a-z])errat(?:a|um)(?![a-z])", re.IGNORECASE)
_ASKS = re.compile(r"[?？؟]|^Q\s?\d{0,3}\b")
_TOPIC = re.compile(r"(.{1,60}?)(?: [-–—]|:) ")


def may_be_questions(entries: Mapping[str, Record], filename: str = "") -> bool:
    """Whether questions or errata make up much of it, or its name says so.

    A short rulebook with a FAQ passes too.
    """
    asked, prose = _asked_and_prose(entries)
    if _is_called(_FAQ, entries, filename):
        return True
    if _is_mostly_asking(entries) or is_errata(entries, filename):
        return True
    return bool(asked) and (len(asked) >= len(prose) or _length(asked) >= SOME * _length([*asked, *prose]))


def is_errata(entries: Mapping[str, Record], filename: str = "") -> bool:
    """Whether most of it replaces base rules, or its name says so."""
    corrections = [
        record
        for record in entries.values()
        if not record["variant"]
        and (record["replaces"] or any(name.startswith(REPLACES_MARK) for name in record["unlinked"]))
    ]
    return 2 * len(corrections) > len(entries) or _is_called(_ERRATA, entries, filename)


def without_rules(new: Snapshot, stored: Mapping[str, Record], *, always: bool = False) -> Snapshot:
    """If it is nearly all questions, or `always`, drop its headings and make clarifications of its prose.

    A heading or a topic, as in "Fares - Does a dog pay?", links a question to the rules of that title.
    """
    asked, prose = _asked_and_prose(new.entries)
    has_rulebook = any(record["kind"] == Kind.RULE for record in stored.values())
    is_nearly_all = has_rulebook and _length(asked) >= NEARLY_ALL * _length([*asked, *prose])
    is_numbered = any(record["number"] for record in prose)
    if not (always or (asked and not is_numbered and (is_nearly_all or not prose))):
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


def _is_mostly_asking(entries: Mapping[str, Record]) -> bool:
    lines = [line for e in entries.values() for line in (e["title"], *e["text"].splitlines()) if line.strip()]
    return sum(bool(_ASKS.search(line)) for line in lines) >= max(1, ASKING_LINES * len(lines))


def _is_called(name: re.Pattern[str], entries: Mapping[str, Record], filename: str) -> bool:
    return any(map(name.search, {filename, *(record["source"] for record in entries.values())}))


def _asked_and_prose(entries: Mapping[str, Record]) -> tuple[list[Record], list[Record]]:
    asked = [record for record in entries.values() if record["kind"] == Kind.CLARIFICATION]
    return asked, [record for record in entries.values() if record["kind"] == Kind.RULE and _is_prose(record)]


def _is_prose(record: Record) -> bool:
    return bool(record["text"]) and not is_date_line(record["text"])


def _length(records: Collection[Record]) -> int:
    return sum(len(record["title"]) + len(record["text"]) for record in records)
