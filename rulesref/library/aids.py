"""Checklists and scorepads, together called aids, between their stored records and their pack form.

A stored aid keeps naming an entry that has gone, so that it is whole again when the entry returns.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from rulesref.library.models import Kind, Part
from rulesref.packs.checklists.checks import Fault, checklist_faults
from rulesref.packs.checklists.logic import named_variants
from rulesref.packs.checklists.schema import Checklist
from rulesref.packs.schema import Column
from rulesref.packs.scorepads import Scorepad, Table, scorepad_faults, table_fault

Aid = Checklist | Scorepad
AidT = TypeVar("AidT", bound=Aid)
Key = tuple[str, str]
Record = dict[str, Any]

AID_PARTS = (Part.CHECKLIST, Part.SCOREPAD)
SCOREPAD: Key = (Part.SCOREPAD, "")


def key_of(aid: Aid) -> Key:
    return (Part.CHECKLIST, aid.id) if isinstance(aid, Checklist) else SCOREPAD


def aid_record(aid: Aid) -> Record:
    return aid.model_dump(exclude={"id", "removed"})


def aid_of(key: Key, record: Record) -> Aid:
    return Scorepad(**record) if key == SCOREPAD else Checklist(id=key[1], **record)


def cited_by(aid: Aid) -> list[str]:
    return list(dict.fromkeys(slug for _, slug in aid.citations()))


def options_of(aids: Iterable[Aid]) -> dict[str, list[str]]:
    """The values of each disputed reading that any of the checklists has."""
    known: dict[str, list[str]] = {}
    for option in (option for aid in aids if isinstance(aid, Checklist) for option in aid.options):
        values = [*known.get(option.name, ()), *(each.value for each in option.values)]
        known[option.name] = list(dict.fromkeys(values))
    return known


def table_of(record: Mapping[str, Any]) -> Table:
    return [Column(**column) for column in record["columns"]], record["rows"]


@dataclass(frozen=True, slots=True)
class Citable:
    """What a game has for its aids to name."""

    entries: Mapping[str, Mapping[str, Any]]
    """By slug, each with at least its `kind`, `columns` and `rows`."""
    variants: Collection[str]
    checklists: Mapping[str, str | None]
    """Each one's variant."""

    def faults(self, aid: Aid) -> Iterator[Fault]:
        if isinstance(aid, Scorepad):
            return scorepad_faults(
                aid, entries=self.entries, tables=self._tables(aid), variants=self.variants
            )
        return checklist_faults(aid, entries=self.entries, variants=self.variants, checklists=self.checklists)

    def as_it_stands(self, aid: AidT) -> AidT:
        """A stored aid with what it has lost listed under `removed`, so that it passes as a pack's."""
        removed = [slug for slug in cited_by(aid) if slug not in self.entries]
        update: Record = {"removed": removed}
        if isinstance(aid, Scorepad):
            tables = self._tables(aid)
            removed += [line.table for line in aid.lines if line.table and table_fault(line, tables)]
            variants = [line.variant for line in aid.lines if line.variant]
        else:
            variants = [slug for slug, _ in named_variants(aid)]
            others = (slug for slug in aid.replaces if slug in self.checklists)
            update["replaces"] = [slug for slug in others if self.checklists[slug] != aid.variant]
        removed += [slug for slug in variants if slug not in self.variants]
        return cast(AidT, aid.model_copy(update=update | {"removed": list(dict.fromkeys(removed))}))

    def _tables(self, pad: Scorepad) -> dict[str, Table]:
        named = {slug: self.entries[slug] for slug in cited_by(pad) if slug in self.entries}
        return {slug: table_of(e) for slug, e in named.items() if e["kind"] == Kind.SCORING_TABLE}
