"""What differs between two editions of a game."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from rapidfuzz.distance import Indel

from rulesref.library.documents import by_source
from rulesref.library.editions.renumbering import Renumbering
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.models import Document, Edition, full_id
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.documents import document_editions
from rulesref.library.snapshot import Record, Snapshot
from rulesref.library.wording import full_text
from rulesref.packs.kinds import KINDS
from rulesref.problems import InvalidInput, quote_input

CURRENT = "current"
"""Stands for the game as it is now, edits included."""

_WORD = re.compile(r"\s*\S+\s*")


@dataclass(frozen=True, slots=True)
class Span:
    """A run of words. The spans that are not `removed` join into the new wording."""

    op: Literal["same", "removed", "added"]
    text: str


@dataclass(slots=True)
class Change:
    """An entry as the later edition has it or, if it was removed, as the earlier one had it."""

    id: str
    kind: str
    number: str
    title: str
    text: str
    url: str
    old_number: str | None = None
    old_text: str | None = None
    title_diff: list[Span] = field(default_factory=list)
    text_diff: list[Span] = field(default_factory=list)


@dataclass(slots=True)
class Changes:
    """An entry can be in several of the last three lists."""

    game: str
    old: Edition | None = None
    """None when the comparison starts from nothing, or from the game as it is now."""
    new: Edition | None = None
    """None for the game as it is now."""
    added: list[Change] = field(default_factory=list)
    removed: list[Change] = field(default_factory=list)
    reworded: list[Change] = field(default_factory=list)
    renumbered: list[Change] = field(default_factory=list)
    moved: list[Change] = field(default_factory=list)
    """Those that have another parent."""

    def lists(self) -> dict[str, list[Change]]:
        return {name: getattr(self, name) for name in ("added", "removed", "reworded", "renumbered", "moved")}

    def counts(self) -> dict[str, int]:
        return {name: len(changed) for name, changed in self.lists().items()}

    def summary(self) -> str:
        return ", ".join(f"{n:,} {name}" for name, n in self.counts().items() if n) or "no wording changed"


def changes(
    game: str, start: str | None = None, end: str | None = None, document: Document | None = None
) -> Changes:
    """Compare two editions, each named by its number, by its file's name or as `current`.

    `end` defaults to the last edition and `start` to the one before `end`; `0` is the empty game.
    With a `document`, only its editions and entries count. Raise InvalidInput for an unknown edition.
    """
    known = document_editions(EVERYTHING, document) if document else list(EVERYTHING.editions(game))
    new = _named(known, end, "/to") if end else next(reversed(known), None)
    if not start:
        earlier = known[: known.index(new)] if new else known
        start = str(earlier[-1].number) if earlier else "0"
    old = None if start == "0" else _named(known, start, "/from")
    contents = Snapshot() if start == "0" else _content(game, old), _content(game, new)
    found = compare(game, *contents)
    if document:
        own = {full_id(game, slug) for content in contents for slug in _entries_of(document, content)}
        for changed in found.lists().values():
            changed[:] = [change for change in changed if change.id in own]
    found.old, found.new = old, new
    return found


def compare(game: str, old: Snapshot, new: Snapshot) -> Changes:
    found, renumbering = Changes(game), Renumbering(old.entries, new.entries)
    found.removed = [_change(game, s, r) for s, r in old.entries.items() if s not in new.entries]
    for slug, record in new.entries.items():
        if (former := old.entries.get(slug)) is None:
            found.added.append(_change(game, slug, record))
            continue
        reworded = not renumbering.same_wording(former, record)
        renumbered, moved = (former[name] != record[name] for name in ("number", "parent"))
        if not (reworded or renumbered or moved):
            continue
        change = _change(game, slug, record)
        change.old_number, change.old_text = former["number"], full_text(former)
        if reworded:
            change.title_diff = word_diff(former["title"], change.title)
            change.text_diff = word_diff(change.old_text, change.text)
            found.reworded.append(change)
        if renumbered:
            found.renumbered.append(change)
        if moved:
            found.moved.append(change)
    return found


def word_diff(old: str, new: str) -> list[Span]:
    """White space and line breaks make no difference."""
    old_words, new_words = (_WORD.findall(text.strip()) for text in (old, new))
    spans: list[Span] = []
    gone = come = ""
    for step in Indel.opcodes(old.split(), new.split()):
        text = "".join(new_words[step.dest_start : step.dest_end])
        if step.tag == "equal":
            spans += [Span("removed", gone), Span("added", come), Span("same", text)]
            gone = come = ""
        else:
            gone, come = gone + "".join(old_words[step.src_start : step.src_end]), come + text
    if gone and spans and not spans[-1].text[-1].isspace():
        gone = f" {gone}"
    return [span for span in (*spans, Span("removed", gone), Span("added", come)) if span.text]


def _named(known: list[Edition], name: str, pointer: str) -> Edition | None:
    if name == CURRENT:
        return None
    matches = [e for e in known if str(e.number) == name] or [e for e in known if e.label == name]
    if not matches:
        numbers = f"a number from {known[0].number} to {known[-1].number}, or " if known else ""
        raise InvalidInput.at(pointer, f"There is no edition {quote_input(name)}. Give {numbers}'{CURRENT}'.")
    return matches[-1]


def _content(game: str, edition: Edition | None) -> Snapshot:
    return Snapshot.of_bytes(edition.content) if edition else current_snapshot(game)


def _entries_of(document: Document, content: Snapshot) -> Collection[str]:
    held = by_source(content.entries)
    if content.documents:
        return held.get(content.documents.get(document.slug, {}).get("name", ""), ())
    # The first release stored no documents, and the name may have changed since.
    others = (
        Document.objects.filter(game=document.game_id).exclude(id=document.id).values_list("name", flat=True)
    )
    return held.get(document.name) or [slug for name in held.keys() - {*others} for slug in held[name]]


def _change(game: str, slug: str, record: Record) -> Change:
    identifier, kind = full_id(game, slug), record["kind"]
    url = f"/api/v1/{KINDS[kind].route}/{identifier}/"
    return Change(identifier, kind, record["number"], record["title"], full_text(record), url)
