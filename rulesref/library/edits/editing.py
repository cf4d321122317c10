"""Edits of one game, variant or entry: what the API and the admin both call.

`fields` holds only what is to change, in a snapshot's terms. To make an edit depend on what is stored,
wrap the check and the call in `locks.writing`. With `dry_run`, an edit is checked and not stored.

Each raises InvalidInput for a bad field, NotFound for what is not there, and Conflict for an obstacle.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils import timezone

from rulesref.library.documents import by_source
from rulesref.library.edits import checks
from rulesref.library.edits.commit import Cause, commit
from rulesref.library.edits.guards import check_removals
from rulesref.library.edits.linking import Linker
from rulesref.library.edits.locks import writing
from rulesref.library.edits.repair import without_dead_links
from rulesref.library.edits.rows import read_snapshot
from rulesref.library.errors import Conflict, abbreviate_list
from rulesref.library.models import EDITED_SOURCE, Action, Kind, Origin, Part, VariantKind, Version, full_id
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.history import missing_entry
from rulesref.library.snapshot import RELATIONS, Record, Snapshot, entry_record, free_name, in_reading_order
from rulesref.library.snapshot import suggest_slug as suggest_slug
from rulesref.library.wording import printed_beside, same_wording, wording
from rulesref.packs.content import PackEntry
from rulesref.packs.schema import MAX_SLUG
from rulesref.problems import NotFound, quote_input, unknown

# Nothing that a user adds passes for a published rule unless they say so.
_NEW_ENTRY = entry_record(PackEntry(slug="", kind="rule", authority="editorial", source=EDITED_SOURCE))


@contextmanager
def draft_of(game: str, author: str, *, exists: bool = True, dry_run: bool = False) -> Iterator[Snapshot]:
    """The game, locked, to be changed in place. It is stored if the block ends well."""
    with writing(game):
        if exists:
            EVERYTHING.game(game)
        before = read_snapshot(game)
        draft = before.copy()
        yield draft
        check_removals(game, before, draft)
        if not dry_run:
            commit(game, before, draft, Cause(Origin.EDIT, author))


def create_game(game: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    checks.check_slug(game, "/slug")
    with draft_of(game, author, exists=False, dry_run=dry_run) as draft:
        if draft.game:
            raise Conflict(f"There is already a game '{game}'.")
        draft.game = checks.checked_game(game, {"examples": []} | fields)


def update_game(game: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    with draft_of(game, author, dry_run=dry_run) as draft:
        draft.game = checks.checked_game(game, draft.game | fields)


def delete_game(game: str, *, author: str) -> None:
    with draft_of(game, author) as draft:
        draft.game, draft.variants, draft.entries, draft.aids = {}, {}, {}, {}


def create_variant(game: str, slug: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    checks.check_slug(slug, "/slug")
    with draft_of(game, author, dry_run=dry_run) as draft:
        if slug in draft.variants:
            raise Conflict(f"{game} already has a variant '{slug}'.")
        record = {"kind": VariantKind.HOUSE_RULES.value} | fields
        draft.variants[slug] = checks.checked_variant(game, draft, slug, record)


def update_variant(game: str, slug: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    with draft_of(game, author, dry_run=dry_run) as draft:
        draft.variants[slug] = checks.checked_variant(game, draft, slug, _variant(draft, slug) | fields)


def delete_variants(game: str, slugs: Collection[str], *, author: str) -> None:
    """Their entries and checklists go with them."""
    with draft_of(game, author) as draft:
        for slug in slugs:
            _variant(draft, slug)
        before = draft.copy()
        draft.variants = {slug: record for slug, record in draft.variants.items() if slug not in slugs}
        draft.aids = {key: record for key, record in draft.aids.items() if record.get("variant") not in slugs}
        _remove(game, before, draft, {slug for slug, e in draft.entries.items() if e["variant"] in slugs})
        if heirs := [slug for slug, record in draft.variants.items() if record["based_on"] in slugs]:
            raise Conflict(f"The variant {abbreviate_list(heirs)} builds on it. Change or delete that first.")


def update_document(game: str, slug: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    """Change its `name`, `language` or `date`. A new name becomes the source of all its entries."""
    with draft_of(game, author, dry_run=dry_run) as draft:
        former = _document(draft, slug)
        record = draft.documents[slug] = former | fields
        renamed = record["name"] != former["name"]
        checks.check_document(
            record["name"] if renamed else None, record["language"], record["date"], "/name"
        )
        if not renamed:
            return
        if sum(other["name"] == record["name"] for other in draft.documents.values()) > 1:
            raise Conflict(f"{game} already has a document called {quote_input(record['name'])}.")
        held = by_source(draft.entries)[former["name"]]
        draft.entries |= {entry: held[entry] | {"source": record["name"]} for entry in held}
        draft.documents[slug] = record | {"named": True}


def delete_documents(game: str, slugs: Collection[str], *, author: str) -> None:
    """Their entries go with them."""
    with draft_of(game, author) as draft:
        names = {_document(draft, slug)["name"] for slug in slugs}
        _remove(
            game, draft.copy(), draft, {s for s, record in draft.entries.items() if record["source"] in names}
        )


def settle_proposals(
    game: str,
    pairs: Collection[tuple[str, str]],
    relation: str | None,
    *,
    author: str,
) -> None:
    """Confirm proposed links, each two slugs, as `amends` or `replaces`, or with None decline them."""
    with draft_of(game, author) as draft:
        for slug, target in pairs:
            record = _entry(game, draft, slug)
            record = record | {"proposed": [other for other in record["proposed"] if other != target]}
            put_entry(
                game, draft, slug, record | {relation: [*record[relation], target]} if relation else record
            )


def create_entry(game: str, slug: str | None, fields: Record, *, author: str, dry_run: bool = False) -> str:
    """Return the new entry's id. Without a slug, one that the game has never used is made of its words."""
    with draft_of(game, author, dry_run=dry_run) as draft:
        record = _NEW_ENTRY | fields
        if record["kind"] == Kind.CLARIFICATION and "date" not in fields:
            record["date"] = timezone.localdate().isoformat()
        checks.check_complete(record)
        slug = slug or _unused_slug(game, draft, record)
        checks.check_slug(slug, "/id")
        if slug in draft.entries:
            raise Conflict(f"The id {full_id(game, slug)} is taken.")
        put_entry(game, draft, slug, record)
        if record["kind"] == Kind.TERM:
            linker = Linker({slug: draft.entries[slug]})
            draft.entries = {s: linker.linked(s, e) if e["unlinked"] else e for s, e in draft.entries.items()}
    return full_id(game, slug)


def update_entry(game: str, slug: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    with draft_of(game, author, dry_run=dry_run) as draft:
        former = _entry(game, draft, slug)
        record = former | fields
        # Readers may list links in another order, and sending that back is no edit.
        record |= {name: former[name] for name in RELATIONS if {*record[name]} == {*former[name]}}
        put_entry(game, draft, slug, record)
        if not same_wording(former, draft.entries[slug]):
            draft.entries[slug] = draft.entries[slug] | {"outdated": {}}


def delete_entries(game: str, slugs: Collection[str], *, author: str) -> None:
    """Links to them are dropped. Restoring an entry brings those back."""
    with draft_of(game, author) as draft:
        for slug in slugs:
            _entry(game, draft, slug)
        _remove(game, draft.copy(), draft, set(slugs))


def put_entry(game: str, draft: Snapshot, slug: str, record: Record) -> None:
    """Check an entry into a draft, and give it its place if it is new or has moved."""
    former = draft.entries.get(slug)
    record = draft.entries[slug] = checks.tidied_entry(record)
    checks.check_entry(game, draft, slug, former)
    if former:
        draft.entries[slug] = record | {"printed": printed_beside(record, _published(game, slug, former))}
    if former is None or any(former[name] != record[name] for name in ("number", "parent")):
        draft.entries = _placed(draft.entries, slug)


def _published(game: str, slug: str, record: Record) -> dict[str, str]:
    """The wording that an edition gave the entry, if it came from one."""
    if record["printed"]:
        return dict(record["printed"])
    imported = Version.objects.filter(game=game, part=Part.ENTRY, slug=slug, edition__isnull=False)
    return wording(record) if record["source"] != EDITED_SOURCE and imported.exists() else {}


def _remove(game: str, before: Snapshot, draft: Snapshot, slugs: set[str]) -> None:
    draft.entries = {slug: record for slug, record in draft.entries.items() if slug not in slugs}
    # This cause comes first, since no amount of tidying up would get round it.
    check_removals(game, before, draft)
    if orphans := [
        full_id(game, slug) for slug, record in draft.entries.items() if record["parent"] in slugs
    ]:
        named = abbreviate_list(orphans)
        raise Conflict(f"Other entries stand under it: {named}. Move or delete them first.")
    pruned = without_dead_links(draft)
    draft.game, draft.entries = pruned.game, pruned.entries


def _entry(game: str, draft: Snapshot, slug: str) -> Record:
    if slug not in draft.entries:
        raise missing_entry(EVERYTHING, full_id(game, slug))
    return draft.entries[slug]


def _document(draft: Snapshot, slug: str) -> Record:
    if slug not in draft.documents:
        raise NotFound(unknown("document", slug, draft.documents))
    return draft.documents[slug]


def _variant(draft: Snapshot, slug: str) -> Record:
    if slug not in draft.variants:
        raise NotFound(unknown("variant", slug, draft.variants))
    return draft.variants[slug]


def _unused_slug(game: str, draft: Snapshot, record: Record) -> str:
    retired = Version.objects.filter(game=game, part=Part.ENTRY, action=Action.REMOVED)
    wanted = suggest_slug(record["title"] or record["text"]) or str(record["kind"])
    return free_name(wanted, {*draft.entries, *retired.values_list("slug", flat=True)}, MAX_SLUG)


def _placed(entries: dict[str, Record], slug: str) -> dict[str, Record]:
    """Put an entry among its siblings by its number, or else after them."""
    record = entries[slug]
    order = [other for other in entries if other != slug]
    family = [
        index
        for index, other in enumerate(order)
        if all(entries[other][name] == record[name] for name in ("kind", "variant", "parent"))
    ]
    own = _sort_key(record["number"])
    later = (index for index in family if own and _sort_key(entries[order[index]]["number"]) > own)
    order.insert(next(later, family[-1] + 1 if family else len(order)), slug)
    return in_reading_order({other: entries[other] for other in order})


def _sort_key(number: str) -> list[tuple[int, str]]:
    """1.9 comes before 1.10."""
    return [(len(part), part) for part in re.findall(r"[1-9][0-9]*|0(?![0-9])|[^\W\d]+", number.lower())]
