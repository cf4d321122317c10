"""A pack as a Markdown rulebook for people to read."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.kinds import KINDS
from rulesref.packs.schema import Authority
from rulesref.packs.tables import cell_text, spell_attributes

VARIANT_HEADING = "Variant: "
AUTHORITY_NOTES: dict[Authority, str] = {
    "community": "This comes from a community source.",
    "editorial": "This is an editorial reading, not the rulebook's wording.",
    "unknown": "The sources do not give this.",
}
_INLINE_MARKUP = re.compile(r"[\\`*_\[\]<>|~#]|&(?=#?\w+;)")
_BLOCK_MARKUP = re.compile(r"^(?:(\d{1,9})(?=[.)](?:\s|$))|(?=[-+=]))")
_DEEPEST_HEADING = 6


def write_markdown(pack: Pack) -> str:
    entries = {entry.slug: entry for entry in pack.entries}
    blocks = [f"# {_line(pack.game.name)}", _prose(pack.game.summary)]
    blocks += _part([entry for entry in pack.entries if not entry.variant], 2, entries)
    for variant in pack.variants:
        blocks += [f"## {VARIANT_HEADING}{_line(variant.name)}", _prose(variant.summary)]
        blocks += _part([entry for entry in pack.entries if entry.variant == variant.slug], 3, entries)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _part(members: Sequence[PackEntry], level: int, entries: Mapping[str, PackEntry]) -> Iterator[str]:
    rules = {entry.slug: entry for entry in members if entry.kind == "rule"}
    children = defaultdict(list)
    for rule in rules.values():
        children[rule.parent if rule.parent in rules else None].append(rule)
    pending = [(rule, level) for rule in reversed(children[None])]
    while pending:
        rule, depth = pending.pop()
        yield from _entry(rule, depth, entries)
        pending += [(child, depth + 1) for child in reversed(children[rule.slug])]
    # Tables follow the rules directly.
    for kind in sorted(KINDS.values(), key=lambda kind: kind.name != "scoring-table"):
        if of_kind := [entry for entry in members if entry.kind == kind.name != "rule"]:
            yield f"{'#' * level} {kind.heading}"
            for entry in of_kind:
                yield from _entry(entry, level + 1, entries)


def _entry(entry: PackEntry, level: int, entries: Mapping[str, PackEntry]) -> Iterator[str]:
    number = f"{entry.number}." if entry.number.isalnum() else entry.number
    yield f"{'#' * min(level, _DEEPEST_HEADING)} {_line(f'{number} {entry.title}')}".rstrip()
    yield _prose(entry.text)
    yield _line(spell_attributes(entry.attributes))
    if entry.columns:
        rows = [
            [_line(column.label) for column in entry.columns],
            ["---"] * len(entry.columns),
            *([_line(cell_text(c, row.get(c.key))) for c in entry.columns] for row in entry.rows),
        ]
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
    if given := ", ".join(filter(None, (entry.given_by, entry.date))):
        yield f"*{'Ruling by' if entry.given_by else 'Dated'} {_line(given)}.*"
    if entry.authority in AUTHORITY_NOTES and not (entry.given_by and entry.authority == "editorial"):
        yield f"*{AUTHORITY_NOTES[entry.authority]}*"
    notes = ["Its rule has changed since this was written."] if entry.outdated else []
    if words := [word for words in entry.aliases.values() for word in words]:
        notes.append(f"Also called: {', '.join(words)}.")
    if entry.replaces:
        notes.append(f"Replaces {', '.join(_name(entries[slug]) for slug in entry.replaces)}.")
    if entry.links and entry.kind != "rule":
        notes.append(f"See {', '.join(_name(entries[slug]) for slug in entry.links)}.")
    if notes:
        yield f"*{_line(' '.join(notes))}*"


def _name(entry: PackEntry) -> str:
    return f"rule {entry.number}" if entry.number else f"“{entry.title or entry.slug}”"


def _line(text: str) -> str:
    return _INLINE_MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _prose(text: str) -> str:
    lines = (_BLOCK_MARKUP.sub(r"\1\\", _line(line)) for line in text.splitlines())
    return "\n\n".join(filter(None, lines))
