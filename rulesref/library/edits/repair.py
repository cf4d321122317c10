"""Repair dangling links, parents and duplicate numbers after a delete or merge."""

from collections.abc import Container, Iterable, Iterator, Mapping

from rulesref.library.errors import abbreviate_list
from rulesref.library.models import Kind
from rulesref.library.snapshot import RELATIONS, Record, Snapshot, free_name, in_reading_order
from rulesref.packs.checks import replacement_loops
from rulesref.packs.schema import MAX_NAME, MAX_NUMBER

STATED = tuple(name for name in RELATIONS if name != "proposed")


def without_dead_links(snapshot: Snapshot, living: Snapshot | None = None) -> Snapshot:
    """Drop every link and example that names what `living` (by default, the snapshot itself) lacks."""
    living = living or snapshot
    entries = {slug: _pruned(record, RELATIONS, living.entries) for slug, record in snapshot.entries.items()}
    examples = [
        _pruned(example, ("illustrates",), living.entries)
        for example in snapshot.game.get("examples", ())
        if example["variant"] is None or example["variant"] in living.variants
    ]
    game = snapshot.game and snapshot.game | {"examples": examples}
    return Snapshot(game, dict(snapshot.variants), entries, dict(snapshot.documents), dict(snapshot.aids))


def repair(merged: Snapshot, ours: Snapshot, theirs: Snapshot) -> tuple[Snapshot, list[str]]:
    """Make a merge of the stored game and a new edition consistent, with a note for each repair."""
    repaired = without_dead_links(_with_variants(merged, ours.variants | theirs.variants))
    removed = ours.entries.keys() - merged.entries.keys()
    notes = [
        f"{slug}: It no longer refers to {abbreviate_list(lost)}, which this edition removes."
        for slug, record in merged.entries.items()
        if (lost := {target for name in STATED for target in record[name] if target in removed})
    ]
    notes += _repair_tree(repaired.entries, ours.entries | theirs.entries)
    _repair_errata(repaired.entries)
    notes += _repair_numbers(repaired.entries, theirs)
    repaired.entries = in_reading_order(repaired.entries)
    return repaired, notes


def lineage(records: Mapping[str, Record], slug: str | None, field: str) -> list[str]:
    """A slug and each above it, following `field`, until the top or a loop."""
    chain: dict[str, None] = {}
    while slug and slug in records and slug not in chain:
        chain[slug] = None
        slug = records[slug][field]
    return list(chain)


def _pruned(record: Record, fields: Iterable[str], living: Container[str]) -> Record:
    if all(slug in living for name in fields for slug in record[name]):
        return record
    return record | {name: [slug for slug in record[name] if slug in living] for name in fields}


def _with_variants(merged: Snapshot, known: Mapping[str, Record]) -> Snapshot:
    """A variant stays for as long as an entry, a checklist or another variant needs it."""
    known = {**known, **merged.variants}
    users = (*merged.entries.values(), *merged.checklists.values())
    used = dict.fromkeys([*merged.variants, *(record["variant"] for record in users)])
    variants = {slug: known[slug] for start in used for slug in lineage(known, start, "based_on")}
    for slug, record in variants.items():
        if slug in lineage(variants, record["based_on"], "based_on"):
            variants[slug] = record | {"based_on": None}
    return Snapshot(merged.game, variants, merged.entries, merged.documents, merged.aids)


def _repair_tree(entries: dict[str, Record], known: Mapping[str, Record]) -> Iterator[str]:
    def can_hold(parent: str, child: Record) -> bool:
        above = entries.get(parent)
        return bool(above and above["kind"] == Kind.RULE and (child["variant"] or not above["variant"]))

    for slug, record in entries.items():
        if (lost := record["parent"]) and not can_hold(lost, record):
            parent = next((up for up in lineage(known, lost, "parent") if can_hold(up, record)), None)
            entries[slug] = record | {"parent": parent}
            yield f"{slug}: Moved {f'under {parent}' if parent else 'to the top'}, as {lost} is gone."
    while len(reached := in_reading_order(entries)) < len(entries):
        slug = lineage(entries, next(slug for slug in entries if slug not in reached), "parent")[-1]
        entries[slug] = entries[slug] | {"parent": None}
        yield f"{slug}: Moved to the top, as an edit and this edition put it under itself."


def _repair_errata(entries: dict[str, Record]) -> None:
    """A base entry replaces only base entries, and never by way of itself."""
    errata = {
        slug: [target for target in record["replaces"] if not entries[target]["variant"]]
        for slug, record in entries.items()
        if record["replaces"] and not record["variant"]
    }
    while loop := replacement_loops(errata):
        errata[loop[0]] = [target for target in errata[loop[0]] if target not in loop]
    entries |= {slug: entries[slug] | {"replaces": targets} for slug, targets in errata.items()}


def _repair_numbers(entries: dict[str, Record], edition: Snapshot) -> Iterator[str]:
    """The edition's rule keeps a disputed number, because the edition's text refers to it by that number.

    Two documents may use the same number, but a rule that was added here gives way to the rulebook's.
    """
    theirs = edition.entries
    named = {record["name"] for record in edition.documents.values() if record["named"]}

    def clash(holder: str, slug: str) -> bool:
        sources = {entries[each]["source"][:MAX_NAME] for each in (holder, slug)}
        gives_way = is_local(slug) and not is_local(holder) and holder not in entries[slug]["replaces"]
        return len(sources) == 1 or (gives_way and not sources & named)

    def is_local(slug: str) -> bool:
        return slug not in theirs or any(theirs[slug][n] != entries[slug][n] for n in ("number", "variant"))

    numbered = [slug for slug, record in entries.items() if record["kind"] == Kind.RULE and record["number"]]
    in_use = {entries[slug]["number"] for slug in numbered}
    holders: dict[tuple[str | None, str], list[str]] = {}
    for slug in sorted(numbered, key=is_local):
        record = entries[slug]
        rivals = holders.setdefault((record["variant"], record["number"]), [])
        if not (holder := next((rival for rival in rivals if clash(rival, slug)), None)):
            rivals.append(slug)
        else:
            number = free_name(record["number"], in_use, MAX_NUMBER, "-local")
            in_use.add(number)
            entries[slug] = record | {"number": number}
            yield f"{slug}: Now numbered {number}, as this edition gives {record['number']} to {holder}."
