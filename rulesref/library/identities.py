"""Prepares a rulebook file, which says less than a pack, to be the next edition of a game."""

from collections.abc import Mapping

from rulesref.library.matching import match_entries
from rulesref.library.mending import free_name
from rulesref.library.models import Kind
from rulesref.library.snapshot import RELATIONS, Record, Snapshot
from rulesref.packs.schema import MAX_SLUG

COMMENTARY = frozenset({Kind.CLARIFICATION, Kind.TIP})


def with_lasting_ids(
    new: Snapshot, base: Snapshot, ours: Snapshot, retired: Mapping[str, Record]
) -> Snapshot:
    """Entries that are recognised get their old ids. The others get ids that the game has never used."""
    if not (base.entries or ours.entries or retired):
        return new
    slugs = match_entries(new.entries, [base.entries, ours.entries], retired)
    used = {*base.entries, *ours.entries, *retired}
    taken = used | new.entries.keys()
    for slug in new.entries:
        if slug not in slugs:
            slugs[slug] = free_name(slug, taken, MAX_SLUG) if slug in used else slug
            taken.add(slugs[slug])
    entries = {
        slugs[slug]: record
        | {name: [slugs[target] for target in record[name]] for name in RELATIONS}
        | {"parent": slugs.get(record["parent"])}
        for slug, record in new.entries.items()
    }
    return Snapshot(new.game, new.variants, entries)


def with_what_it_omits(new: Snapshot, base: Snapshot, ours: Snapshot) -> Snapshot:
    """Carry over from the last edition what such a file does not speak of.

    That is the game's details, its variants, and its clarifications and tips if the file has none.
    A file with no rules, such as a sheet of questions, replaces only the kinds of entry that it holds.
    """
    kinds = {record["kind"] for record in new.entries.values()}
    untouched = (COMMENTARY if Kind.RULE in kinds else set(Kind)) - kinds
    variants = {slug: record for slug, record in base.variants.items() if slug not in new.variants}
    carried = {
        slug: record
        for slug, record in base.entries.items()
        if slug not in new.entries and (record["kind"] in untouched or record["variant"] in variants)
    }
    entries = new.entries | carried if Kind.RULE in kinds else carried | new.entries
    named = {slug: ours.variants.get(slug, record) for slug, record in new.variants.items()}
    return Snapshot(base.game or ours.game or new.game, named | base.variants, entries)
