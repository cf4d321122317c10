"""Brings back an earlier version. That is itself an edit, so nothing leaves the history."""

from django.db.models import QuerySet

from rulesref.library.aids import AID_PARTS
from rulesref.library.edits import checks
from rulesref.library.edits.editing import draft_of, put_entry
from rulesref.library.edits.repair import lineage, repair, without_dead_links
from rulesref.library.errors import Conflict
from rulesref.library.models import Action, Edition, Kind, Origin, Part, Version
from rulesref.library.snapshot import GAME, Record, Snapshot, completed, in_reading_order
from rulesref.packs.checklists.schema import MAX_CHECKLISTS
from rulesref.problems import InvalidInput


def choose_version(versions: QuerySet[Version], number: int | None) -> Version:
    """The version asked for or, by default, the deletion to undo."""
    if number is not None:
        if not (version := versions.filter(id=number).first()):
            raise InvalidInput.at("/version", f"This history has no version {number}.")
        return version
    last = versions.exclude(action=Action.OFFERED).order_by("-id").first()
    if not last or last.action != Action.REMOVED:
        raise InvalidInput.at("/version", "It has not been deleted, so say which version to restore.")
    return last


def restore(version: Version, *, author: str) -> None:
    """A deleted game or variant comes back with its entries. No version makes a private game public."""
    game, slug = version.game, version.slug
    with draft_of(game, author, exists=False) as draft:
        if not draft.game:
            if version.part != Part.GAME:
                raise Conflict(f"The game {game} was deleted. Restore it first.")
            _undelete(draft, _last_removal(game, *GAME))
            if edition := Edition.objects.filter(game=game).last():
                draft.documents = Snapshot.of_bytes(edition.content).documents
        elif version.part == Part.VARIANT and slug not in draft.variants:
            _undelete(draft, _last_removal(game, Part.VARIANT, slug))
        # A field that is newer than the version stays as it is.
        record = completed(version.part, draft.records().get((version.part, slug), {}) | version.content)
        if version.part == Part.GAME:
            private = {"private": draft.game["private"] or record["private"]}
            draft.game = without_dead_links(Snapshot(record | private), draft).game
        elif version.part == Part.VARIANT:
            draft.variants[slug] = checks.checked_variant(game, draft, slug, record)
        elif version.part in AID_PARTS:
            _restore_aid(draft, version, record)
        else:
            _restore_entry(game, draft, slug, record)


def _record(version: Version) -> Record:
    return completed(version.part, version.content)


def _last_removal(game: str, part: str, slug: str) -> Version | None:
    return Version.objects.filter(game=game, part=part, slug=slug, action=Action.REMOVED).last()


def _undelete(draft: Snapshot, removal: Version | None) -> None:
    """Bring back a game or a variant, with all of it that went at the same time."""
    if removal is None:
        return
    together = Version.objects.filter(game=removal.game, revision=removal.revision, action=Action.REMOVED)
    lost = Snapshot.of_records({(v.part, v.slug): _record(v) for v in together.order_by("position", "id")})
    if removal.part == Part.VARIANT:
        if (base := removal.content["based_on"]) and base not in draft.variants:
            raise Conflict(f"It builds on the variant '{base}', which was deleted. Restore that first.")
        own = {slug: record for slug, record in lost.entries.items() if record["variant"] == removal.slug}
        aids = {key: record for key, record in lost.aids.items() if record.get("variant") == removal.slug}
        lost = Snapshot(draft.game, {removal.slug: _record(removal)}, own, aids=aids)
    present = draft.copy()
    draft.game, draft.variants = lost.game, draft.variants | lost.variants
    draft.entries |= {slug: record for slug, record in lost.entries.items() if slug not in draft.entries}
    draft.aids |= {key: record for key, record in lost.aids.items() if key not in draft.aids}
    _relink(draft, removal)
    draft.entries = repair(draft, lost, present)[0].entries


def _restore_aid(draft: Snapshot, version: Version, record: Record) -> None:
    """It may name entries that have gone since, as a stored one may."""
    _check_variant_stands(draft, record)
    key, aids = (version.part, version.slug), list(draft.aids.items())
    if key not in draft.aids and version.part == Part.CHECKLIST:
        if len(draft.checklists) >= MAX_CHECKLISTS:
            raise Conflict(f"A game has at most {MAX_CHECKLISTS} checklists.")
        aids.insert(version.position, (key, record))
    draft.aids = dict(aids) | {key: record}


def _check_variant_stands(draft: Snapshot, record: Record) -> None:
    if (variant := record.get("variant")) and variant not in draft.variants:
        raise Conflict(f"It belongs to the variant '{variant}', which was deleted. Restore that first.")


def _restore_entry(game: str, draft: Snapshot, slug: str, record: Record) -> None:
    _check_variant_stands(draft, record)
    record = without_dead_links(Snapshot(entries={slug: record}), draft).entries[slug]
    record = _fitted(draft, slug, record)
    if slug not in draft.entries and (removal := _last_removal(game, Part.ENTRY, slug)):
        entries = list(draft.entries.items())
        entries.insert(removal.position, (slug, record))
        draft.entries = in_reading_order(dict(entries))
        _relink(draft, removal)
    put_entry(game, draft, slug, record)


def _fitted(draft: Snapshot, slug: str, record: Record) -> Record:
    """Where its old number or place is no longer free, an entry keeps the one it has now, or gets none."""
    present = draft.entries.get(slug, {"number": "", "parent": None})
    if record["kind"] == Kind.RULE and checks.number_holder(draft, slug, record, draft.entries.get(slug)):
        record = record | {"number": present["number"]}
    above = lineage(draft.entries, record["parent"], "parent")
    if record["parent"] and (not above or slug in above):
        record = record | {"parent": present["parent"]}
    return record


def _relink(draft: Snapshot, removal: Version) -> None:
    """Give back the links that a deletion dropped, to whatever has not been edited since."""
    if removal.origin != Origin.EDIT:
        return
    steps = Version.objects.filter(game=removal.game).exclude(action=Action.OFFERED)
    records = draft.records()
    for step in steps.filter(revision=removal.revision, action=Action.CHANGED):
        earlier = steps.filter(part=step.part, slug=step.slug, id__lt=step.id).last()
        if earlier and records.get((step.part, step.slug)) == _record(step):
            records[step.part, step.slug] = _record(earlier)
    relinked = without_dead_links(Snapshot.of_records(records))
    draft.game, draft.entries = relinked.game, relinked.entries
