"""Prepares a rulebook file, which says less than a pack, to be the next edition of a game."""

from collections.abc import Mapping, Sequence

from rulesref.importers.numbering import parts
from rulesref.library.editions.matching import match_entries
from rulesref.library.editions.store import Past
from rulesref.library.models import Kind, Part
from rulesref.library.snapshot import RELATIONS, Snapshot, completed, free_name
from rulesref.packs.schema import MAX_SLUG
from rulesref.problems import echo

COMMENTARY = frozenset({Kind.CLARIFICATION, Kind.TIP})


def with_lasting_ids(new: Snapshot, past: Past) -> Snapshot:
    """Entries that are recognised get their old ids. The others get ids that the game has never used."""
    base, ours = past.base, past.stored
    retired = {
        slug: completed(part, last.content)
        for (part, slug), last in past.removals.items()
        if part == Part.ENTRY
    }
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


def with_what_it_omits(new: Snapshot, base: Snapshot, ours: Snapshot, *, is_export: bool) -> Snapshot:
    """Carry over from the last edition what such a file does not speak of.

    That is the game's details, its variants, and its clarifications and tips if the file has none.
    A file with no rules, such as a sheet of questions, replaces only the kinds of entry that it holds.
    Such a sheet and the rulebook never remove each other's entries, which their sources tell apart.
    """
    kinds = {record["kind"] for record in new.entries.values()}
    untouched = (COMMENTARY if Kind.RULE in kinds else set(Kind)) - kinds
    variants = {slug: record for slug, record in base.variants.items() if slug not in new.variants}
    sources = {record["source"] for record in base.entries.values()}
    rulebook = {record["source"] for record in base.entries.values() if record["kind"] == Kind.RULE}
    foreign = sources - rulebook if Kind.RULE in kinds else rulebook
    foreign -= sources if is_export else {record["source"] for record in new.entries.values()}
    carried = {
        slug: record
        for slug, record in base.entries.items()
        if slug not in new.entries
        and (record["kind"] in untouched or record["variant"] in variants or record["source"] in foreign)
    }
    entries = new.entries | carried if Kind.RULE in kinds else carried | new.entries
    named = {slug: ours.variants.get(slug, record) for slug, record in new.variants.items()}
    return Snapshot(base.game or ours.game or new.game, named | base.variants, entries)


def with_cited_rules(
    new: Snapshot, cited: Mapping[str, Sequence[str]], ours: Snapshot
) -> tuple[Snapshot, list[str]]:
    """Link entries to the stored rules whose numbers they cite, and note those that are not there."""
    rules = {
        (record["variant"], parts(record["number"])): slug
        for slug, record in ours.entries.items()
        if record["kind"] == Kind.RULE and record["number"]
    }
    linked, notes = new.copy(), []
    for slug, numbers in cited.items():
        record = new.entries[slug]
        links = list(record["links"])
        for number in numbers:
            if target := rules.get((record["variant"], parts(number))) or rules.get((None, parts(number))):
                links.append(target)
            else:
                notes.append(f"{slug}: No rule has the number {echo(number)}, so it is not linked.")
        linked.entries[slug] = record | {"links": list(dict.fromkeys(links))}
    return linked, notes
