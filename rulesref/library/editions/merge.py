"""Brings a new edition into a game that people may have edited: a three-way merge, field by field."""

from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from rulesref.library.aids import AID_PARTS
from rulesref.library.edits.repair import repair, without_dead_links
from rulesref.library.models import Part
from rulesref.library.snapshot import DEFAULTS, Key, Record, Snapshot
from rulesref.library.wording import printed_beside, same_wording, wording
from rulesref.packs.schema import MAX_ASKED

# Fields that make sense only together.
_BOUND = {"columns": ("columns", "rows"), "rows": ("columns", "rows")}
COLLECTED = ("asked", "amends", "proposed")
"""Lists to which editions and people both add."""
PASSAGE = ("boxes", "ocr", "pdf", "has_picture")
"""Where an entry is printed. They always come from one file, together."""
ANNOTATIONS = (*COLLECTED, *PASSAGE, "unlinked", "outdated", "printed")
_UNANNOTATED: dict[str, Record] = {
    Part.GAME: {"private": False},
    Part.VARIANT: {},
    **{part: {"outdated": {}} for part in AID_PARTS},
    Part.ENTRY: {name: DEFAULTS[Part.ENTRY][name] for name in ANNOTATIONS},
}


@dataclass(slots=True)
class Merge:
    result: Snapshot = field(default_factory=Snapshot)
    notes: list[str] = field(default_factory=list)
    offered: dict[Key, Record] = field(default_factory=dict)
    """What the edition wanted, where an edit stood in its way."""

    def note(self, key: Key, message: str) -> None:
        self.notes.append(f"{subject(key)}: {message}")


def merge(
    *,
    base: Snapshot,
    ours: Snapshot,
    theirs: Snapshot,
    deleted: Container[Key],
    needed: Container[Key],
    overwrite: bool,
) -> Merge:
    """`base` is the edition before `theirs`, so whatever sets `ours` apart from it is an edit.

    Edits win unless `overwrite` is set, and what was `deleted` stays so unless it is `needed`.
    Additions always stay.
    """
    outcome = Merge()
    # Deleting an entry also drops the links to it, which is no edit of the entries that held them.
    old, stored, new = without_dead_links(base, ours).records(), ours.records(), theirs.records()
    records: dict[Key, Record] = {}
    for key, record in new.items():
        if key in stored:
            records[key] = _merge_record(outcome, key, old.get(key), stored[key], record, overwrite)
        elif key not in old and key not in deleted:
            records[key] = record
        elif overwrite or key in needed:
            records[key] = record
            outcome.note(key, "It had been deleted here, and is back.")
        else:
            outcome.note(key, "It was deleted here, and stays deleted.")
    for key, record in stored.items():
        if key in new or (key in old and unannotated(key, record) == unannotated(key, old[key])):
            continue
        if key in old and overwrite:
            outcome.note(key, "Removed, although it was edited here. The edit is in its history.")
            continue
        records[key] = record
        if key in old:
            outcome.note(key, "This edition removes it, but it was edited here, so it stays.")
    outcome.result, repairs = repair(Snapshot.of_records(in_order(records, stored, new)), ours, theirs)
    outcome.notes += repairs
    return outcome


def subject(key: Key) -> str:
    """What a note calls a part of a game."""
    return f"The {key[0]} {key[1]}".strip() if key[0] in AID_PARTS or not key[1] else key[1]


def unannotated(key: Key, record: Record) -> Record:
    """A record without what is only noted about it. Such notes are no edits, and never conflict."""
    return record | _UNANNOTATED[key[0]]


def _merge_record(
    outcome: Merge, key: Key, base: Record | None, ours: Record, theirs: Record, overwrite: bool
) -> Record:
    if ours == theirs or (ours == base and not ours.get("outdated")):
        return theirs
    plain = unannotated(key, ours), unannotated(key, theirs)
    merged = _merge_fields(outcome, key, base and unannotated(key, base), *plain, overwrite)
    if key in outcome.offered:
        outcome.offered[key] = theirs
    if key[0] in AID_PARTS:
        return theirs if merged == plain[1] else ours
    if key[0] != Part.ENTRY:
        return merged
    base = base or DEFAULTS[Part.ENTRY]
    notes = {name: _collected(base[name], ours[name], theirs[name], overwrite) for name in COLLECTED}
    notes["asked"] = notes["asked"][:MAX_ASKED]
    notes["proposed"] = [
        slug for slug in notes["proposed"] if slug not in (*notes["amends"], *merged["replaces"])
    ]
    arriving = theirs["outdated"] if theirs["outdated"] != base["outdated"] else {}
    return (merged | notes) | {
        **{name: theirs[name] for name in (*PASSAGE, "unlinked")},
        "outdated": arriving or (ours["outdated"] if same_wording(merged, ours) else {}),
        "printed": printed_beside(merged, theirs["printed"] or wording(theirs)),
    }


def _collected(base: list[str], ours: list[str], theirs: list[str], overwrite: bool) -> list[str]:
    """What was added here stays, and so does what was taken out, unless `overwrite` is set."""
    kept = [item for item in ours if item in theirs or item not in base]
    new = [item for item in theirs if item not in ours and (overwrite or item not in base)]
    return theirs if {*kept, *new} == {*theirs} and base != theirs else kept + new


def _merge_fields(
    outcome: Merge, key: Key, base: Record | None, ours: Record, theirs: Record, overwrite: bool
) -> Record:
    if ours in (base, theirs):
        return theirs
    # With no common ancestor, or across kinds, a mix of fields would be neither one entry nor the other.
    # Nor can the parts of a checklist or a scorepad be mixed, as they name one another.
    if base is None or key[0] in AID_PARTS or (key[0] == Part.ENTRY and ours["kind"] != theirs["kind"]):
        edited = disputed = [name for name in ours if ours[name] != theirs[name]]
    else:
        edited = [name for name in ours if _differ(name, ours, base) and _differ(name, ours, theirs)]
        disputed = [name for name in edited if _differ(name, theirs, base)]
    if overwrite:
        if edited:
            outcome.note(key, f"Overwrote the edited {', '.join(edited)}. The edit is in its history.")
        return theirs
    if disputed and theirs != base:
        outcome.offered[key] = theirs
        outcome.note(key, f"Kept the edited {', '.join(disputed)}. This edition's version is in its history.")
    elif edited:
        outcome.note(key, f"Kept the edited {', '.join(edited)}.")
    return theirs | {name: ours[name] for name in edited}


def _differ(name: str, first: Record, second: Record) -> bool:
    return any(first[bound] != second[bound] for bound in _BOUND.get(name, (name,)))


def in_order(
    records: Mapping[Key, Record], stored: Mapping[Key, Record], new: Mapping[Key, Record]
) -> dict[Key, Record]:
    """The edition's order, with each local entry after the sibling that it followed before."""
    followers: defaultdict[Key | None, list[Key]] = defaultdict(list)
    last_sibling: dict[tuple[str, str | None], Key] = {}
    for key, record in stored.items():
        family = key[0], record.get("parent")
        if key in new:
            last_sibling[family] = key
        else:
            followers[last_sibling.get(family)].append(key)
    order = [*followers[None], *(key for anchor in new for key in (anchor, *followers.get(anchor, ())))]
    return {key: records[key] for key in order if key in records}
