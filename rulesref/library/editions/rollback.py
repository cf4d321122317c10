"""Undoes imports. A rollback is itself an edition, so the next rollback undoes it."""

from collections import Counter
from dataclasses import dataclass

from rulesref.library.aids import AID_PARTS
from rulesref.library.documents import documents_of
from rulesref.library.editions.diff import Changes, compare
from rulesref.library.editions.merge import ANNOTATIONS, PASSAGE, in_order, subject, unannotated
from rulesref.library.editions.outdated import with_outdated_aids, with_outdated_marks
from rulesref.library.editions.past import editions_in_force, next_number, records_before
from rulesref.library.editions.store import check_change, outline_of
from rulesref.library.edits.commit import Cause, commit
from rulesref.library.edits.locks import writing
from rulesref.library.edits.repair import repair
from rulesref.library.edits.rows import read_snapshot
from rulesref.library.errors import Conflict
from rulesref.library.models import Action, Edition, Origin, Part, Version
from rulesref.library.queries import EVERYTHING
from rulesref.library.snapshot import GAME, RELATIONS, Key, Record, Snapshot, completed
from rulesref.library.wording import printed_beside, wording
from rulesref.problems import InvalidInput


@dataclass(frozen=True, slots=True)
class Rollback:
    game: str
    dry_run: bool
    edition: int
    """The number of the edition that the rollback is."""
    undone: list[Edition]
    changes: Changes
    notes: list[str]
    """What was done about edits made since."""
    game_removed: bool

    def summary(self) -> str:
        undone = ", ".join(f"edition {e.number}{f' ({e.label})' if e.label else ''}" for e in self.undone)
        effect = "the game is gone" if self.game_removed else self.changes.summary()
        if self.dry_run:
            return f"Would undo {undone} of {self.game}: {effect}."
        return f"Undid {undone} of {self.game}: {effect}. Another rollback undoes this one."


def roll_back(game: str, *, to: int | None = None, author: str = "", dry_run: bool = False) -> Rollback:
    """Undo the game's latest import or rollback, or all that came after the edition `to`. Later edits stay.

    Raise NotFound for an unknown game, Conflict if there is nothing to undo, and InvalidInput for a bad `to`.
    """
    with writing(game):
        before = after = read_snapshot(game)
        undone, notes = _to_undo(game, to, exists=bool(before.game)), []
        for edition in undone:
            after, said = _undo(after, edition)
            notes += said
        if after.game and before.game:
            after.game = after.game | {"private": before.game["private"]}
        check_change(game, before, after)
        number, restores = next_number(game), undone[-1].number - 1
        if not dry_run:
            published = next(iter(editions_in_force(game, restores)), None)
            Edition.objects.create(
                game=game,
                number=number,
                origin=undone[0].origin,
                author=author,
                label=f"Rollback to edition {restores}" if restores else "Rollback to nothing",
                entry_count=published.entry_count if published else 0,
                notes=notes,
                documents=list(dict.fromkeys(slug for edition in undone for slug in edition.documents)),
                restores=restores,
                previous=outline_of(before),
                content=published.content if published else Snapshot().to_bytes(),
            )
            commit(game, before, after, Cause(Origin(undone[0].origin), author, number))
    return Rollback(game, dry_run, number, undone, compare(game, before, after), notes, not after.game)


def _to_undo(game: str, to: int | None, *, exists: bool) -> list[Edition]:
    """Newest first. What came before the game was last deleted is out of reach."""
    editions = Edition.objects.filter(game=game).defer("content", "previous").order_by("-number")
    deletions = Version.objects.filter(game=game, part=Part.GAME, action=Action.REMOVED, origin=Origin.EDIT)
    if deletion := deletions.last():
        editions = editions.filter(created__gt=deletion.created)
    imports = [edition for edition in editions if edition.origin != Origin.SHIPPED]
    if not (exists or (imports and imports[0].restores is not None)):
        EVERYTHING.game(game)
    if not imports:
        raise Conflict(f"{game} has no import to undo.")
    if to is None:
        return imports[:1]
    if not 0 <= to < imports[0].number:
        raise InvalidInput.at(
            "/to", f"Give an edition before {imports[0].number}, or 0 to undo every import."
        )
    return [edition for edition in imports if edition.number > to]


def _undo(stored: Snapshot, edition: Edition) -> tuple[Snapshot, list[str]]:
    steps = list(
        Version.objects.filter(game=edition.game, edition=edition.number).exclude(action=Action.OFFERED)
    )
    brought = {
        (s.part, s.slug): None if s.action == Action.REMOVED else completed(s.part, s.content) for s in steps
    }
    earlier = records_before(edition.game, steps[0].id, brought) if steps else {}
    now, notes = stored.records(), []
    records = dict(now)
    for key, imported in brought.items():
        ours, then = now.get(key), earlier.get(key)
        if ours is None or imported is None:
            if then and ours is imported:
                records[key] = then
        elif then and key[0] in AID_PARTS and ours != imported:
            is_mark = unannotated(key, imported) == unannotated(key, then)
            notes += [] if is_mark else [f"{subject(key)}: Kept as it was edited since."]
        elif then:
            records[key], kept = _without_import(ours, imported, then)
            notes += [f"{subject(key)}: Kept the {', '.join(kept)}, edited since."] if kept else []
        elif key == GAME or _plain(key, ours) == _plain(key, imported):
            del records[key]
        else:
            notes.append(f"{subject(key)}: The import added it, but it was edited since, so it stays.")
    if records and GAME not in records:
        records[GAME] = stored.game
    outline = _outline(edition)
    order = {key: record for key, record in records.items() if key[0] != Part.ENTRY}
    order |= outline.records()
    result = Snapshot.of_records(in_order(records, now | records, order))
    undone, repairs = repair(result, Snapshot.of_records(now | earlier), result)
    marked = with_outdated_marks(stored.entries, undone.entries, ())
    written_since = (
        slug for slug in marked if slug not in outline.entries and (Part.ENTRY, slug) not in brought
    )
    undone.entries |= {slug: marked[slug] for slug in written_since}
    saved = Version.objects.filter(
        game=edition.game, part__in=AID_PARTS, origin=Origin.EDIT, created__gt=edition.created
    )
    undone.aids = with_outdated_aids(
        stored, undone, undone.aids.keys() - {*saved.values_list("part", "slug")}
    )
    undone.documents = documents_of(undone.entries, _documents(stored, undone, edition, outline))
    return undone, notes + repairs


def _plain(key: Key, record: Record) -> Record:
    """Deleting an entry drops the links to it, and a later file may complete links: neither is an edit."""
    return unannotated(key, record) | dict.fromkeys(RELATIONS)


def _without_import(ours: Record, imported: Record, then: Record) -> tuple[Record, list[str]]:
    """Each field goes back unless it was edited since. Also return the fields that could not go back."""
    if ours == imported:
        return then, []
    edited = [name for name in ours if ours[name] != imported[name]]
    for bound in (("columns", "rows"), PASSAGE):
        if {*bound} & {*edited}:
            edited = list(dict.fromkeys([*edited, *bound]))
    record = then | {name: ours[name] for name in edited}
    for name in {*edited} & {*RELATIONS}:
        added = [slug for slug in ours[name] if slug not in imported[name] and slug not in then[name]]
        record[name] = [
            slug for slug in then[name] if slug in ours[name] or slug not in imported[name]
        ] + added
    if "printed" in edited:
        record["printed"] = printed_beside(record, then["printed"] or wording(then))
    quiet = (*RELATIONS, *ANNOTATIONS)
    return record, [name for name in edited if name not in quiet and then[name] != imported[name]]


def _outline(edition: Edition) -> Snapshot:
    """An edition from before there were rollbacks has none, so the edition before it gives the order."""
    if edition.previous:
        return Snapshot.of_bytes(edition.previous)
    earlier = Edition.objects.filter(game=edition.game, number__lt=edition.number).last()
    return Snapshot(entries=Snapshot.of_bytes(earlier.content).entries) if earlier else Snapshot()


def _documents(stored: Snapshot, undone: Snapshot, edition: Edition, outline: Snapshot) -> dict[str, Record]:
    if edition.previous:
        later = {
            s: d
            for s, d in stored.documents.items()
            if s not in edition.documents or s not in outline.documents
        }
        return outline.documents | later
    # Such an edition may have renamed its document, which takes the name that comes back.
    names = {record["name"] for record in stored.documents.values()}
    sources = Counter(record["source"] for record in undone.entries.values())
    returning = (name for name, _ in sources.most_common() if name not in names)
    return {
        slug: record | {"name": next(returning, record["name"])}
        if slug in edition.documents and record["name"] not in sources
        else record
        for slug, record in stored.documents.items()
    }
