"""Gives a file's entries the ids that they had in earlier editions, and what was linked to them then."""

from collections.abc import Collection, Mapping, Sequence

from rulesref.library.editions.matching import match_entries
from rulesref.library.editions.past import Past, records_before
from rulesref.library.models import Action, Part, Version
from rulesref.library.snapshot import RELATIONS, Record, completed, free_name
from rulesref.packs.schema import MAX_SLUG

Entries = Mapping[str, Record]


def with_lasting_ids(
    new: Entries, known: Sequence[Entries], past: Past, *, foreign: Entries, own_ids: bool
) -> dict[str, Record]:
    """Entries that are recognised among the `known` get their old ids. The others get ids never used before.

    A file with `own_ids` keeps them. No entry gets the id of one in `foreign`, which are other documents'.
    """
    sources = {record["source"] for record in foreign.values()}
    removed = {slug: last.content for (part, slug), last in past.removals.items() if part == Part.ENTRY}
    slugs = {slug: slug for slug in new if own_ids and slug not in foreign}
    if len(slugs) < len(new) and (removed or any(known)):
        retired = {s: completed(Part.ENTRY, e) for s, e in removed.items() if e["source"] not in sources}
        unclaimed = [{s: e for s, e in each.items() if s not in slugs} for each in (*known, retired)]
        slugs |= match_entries(
            {s: e for s, e in new.items() if s not in slugs}, unclaimed[:-1], unclaimed[-1]
        )
    used = {*past.stored.entries, *removed, *(slug for each in known for slug in each)}
    taken = used | new.keys()
    for slug in new:
        if slug not in slugs:
            slugs[slug] = free_name(slug, taken, MAX_SLUG) if slug in used else slug
            taken.add(slugs[slug])
    return {
        slugs[slug]: record
        | {name: [slugs[target] for target in record[name]] for name in RELATIONS}
        | {"parent": slugs.get(record["parent"])}
        for slug, record in new.items()
    }


def relinked(past: Past, arriving: Collection[str]) -> dict[str, Record]:
    """The stored entries, with the links, parents and numbers that they lost when the `arriving` ones went.

    This mends what a wrong import did, once the right file follows it.
    """
    entries = dict(past.stored.entries)
    removals = [past.removals.get((Part.ENTRY, slug)) for slug in arriving]
    returning = {removal.slug for removal in removals if removal and removal.edition}
    for number in {removal.edition for removal in removals if removal and removal.edition}:
        edition = Version.objects.filter(game=past.game, edition=number, part=Part.ENTRY)
        steps = [step for step in edition.filter(action=Action.CHANGED) if step.slug in entries]
        earlier = records_before(past.game, steps[0].id, {(s.part, s.slug) for s in steps}) if steps else {}
        for step in steps:
            if then := earlier.get((step.part, step.slug)):
                entries[step.slug] = _mended(entries[step.slug], then, step.content, returning)
    return entries


def _mended(now: Record, then: Record, after: Record, returning: Collection[str]) -> Record:
    mended = dict(now)
    for name in RELATIONS:
        if lost := [slug for slug in then[name] if slug in returning and slug not in now[name]]:
            had = [slug for slug in then[name] if slug in lost or slug in now[name]]
            mended[name] = had + [slug for slug in now[name] if slug not in had]
    if then["parent"] in returning and now["parent"] == after["parent"]:
        mended["parent"] = then["parent"]
    if now["number"] == after["number"] and now["number"].startswith(f"{then['number']}-local"):
        mended["number"] = then["number"]
    return mended
