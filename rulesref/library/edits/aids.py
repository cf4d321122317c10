"""Edits of a game's checklists and its scorepad. `fields` are in the pack's form.

As in `editing`, each raises InvalidInput for a bad field, NotFound for what is not there, and Conflict for an
obstacle. Saving one says that it fits its rules as they are now, so it is no longer `outdated`.
"""

from collections.abc import Collection

from rulesref.library.aids import SCOREPAD, Aid, aid_of, aid_record
from rulesref.library.edits import checks
from rulesref.library.edits.editing import draft_of
from rulesref.library.edits.guards import guard_of
from rulesref.library.errors import Conflict
from rulesref.library.models import Part
from rulesref.library.snapshot import Key, Record, Snapshot, free_name, suggest_slug
from rulesref.packs.checklists.schema import MAX_CHECKLISTS, Checklist
from rulesref.packs.schema import MAX_SLUG
from rulesref.packs.scorepads import Scorepad
from rulesref.problems import NotFound, Problem, json_pointer, parse, unknown


def create_checklist(
    game: str, slug: str | None, fields: Record, *, author: str, dry_run: bool = False
) -> str:
    """Return its slug. Without one, a free one is made of the title."""
    with draft_of(game, author, dry_run=dry_run) as draft:
        wanted = suggest_slug(str(fields.get("title", ""))) or "checklist"
        slug = slug or free_name(wanted, draft.checklists, MAX_SLUG)
        checks.check_slug(slug, "/id")
        if slug in draft.checklists:
            raise Conflict(f"{game} already has a checklist '{slug}'.")
        put_aid(game, draft, (Part.CHECKLIST, slug), fields)
    return slug


def update_checklist(game: str, slug: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    """Change the fields that are given. A list, such as `questions`, is replaced whole."""
    with draft_of(game, author, dry_run=dry_run) as draft:
        put_aid(game, draft, _checklist_key(draft, slug), fields)


def delete_checklists(game: str, slugs: Collection[str], *, author: str) -> None:
    with draft_of(game, author) as draft:
        for slug in set(slugs):
            del draft.aids[_checklist_key(draft, slug)]


def put_scorepad(game: str, fields: Record, *, author: str, dry_run: bool = False) -> None:
    """Make the game's pad, or change the fields that are given."""
    with draft_of(game, author, dry_run=dry_run) as draft:
        put_aid(game, draft, SCOREPAD, fields)


def delete_scorepad(game: str, *, author: str) -> None:
    with draft_of(game, author) as draft:
        if not draft.aids.pop(SCOREPAD, None):
            raise NotFound(f"{draft.game['name']} has no scorepad.")


def put_aid(game: str, draft: Snapshot, key: Key, fields: Record) -> None:
    """Check a checklist or the scorepad into a draft."""
    if key == SCOREPAD and (guard := guard_of(game)) and guard.keeps_score:
        raise Conflict(f"The {game} referee keeps score itself, so a scorepad would never be used.")
    if key != SCOREPAD and key not in draft.aids and len(draft.checklists) >= MAX_CHECKLISTS:
        raise Conflict(f"A game has at most {MAX_CHECKLISTS} checklists.")
    draft.aids[key] = aid_record(checked_aid(draft, key, fields))


def checked_aid(game: Snapshot, key: Key, fields: Record) -> Aid:
    """The aid as it would be with these fields. It may go on naming what it had lost before."""
    citable = game.citable()
    former = citable.as_it_stands(aid_of(key, game.aids[key])).model_dump() if key in game.aids else {}
    checks.check_storable(fields)
    data: Record = former | fields | {"outdated": {}, "removed": former.get("removed", [])}
    aid = parse(Scorepad, data) if key == SCOREPAD else parse(Checklist, data | {"id": key[1]})
    checks.refuse(Problem(json_pointer(*path), fault) for path, fault in citable.faults(aid))
    return aid


def _checklist_key(draft: Snapshot, slug: str) -> Key:
    if slug not in draft.checklists:
        raise NotFound(unknown("checklist", slug, draft.checklists))
    return Part.CHECKLIST, slug
