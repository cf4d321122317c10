"""Reads what an entry once said."""

from django.db.models import QuerySet

from rulesref.library.edits.rows import entry_row
from rulesref.library.errors import Gone
from rulesref.library.lookup import find_game
from rulesref.library.models import Action, Entry, Part, Version
from rulesref.problems import NotFound, echo, near_miss


def game_history(game: str) -> QuerySet[Version]:
    """Every version of the game, its variants and its entries, newest first, even if it was deleted."""
    versions = Version.objects.filter(game=game).order_by("-id")
    if not versions.exists():
        find_game(game)
    return versions


def entry_history(entry_id: str) -> QuerySet[Version]:
    """Newest first, whether the entry is stored or was removed."""
    versions = _versions(entry_id)
    if not (versions.exists() or Entry.objects.filter(id=entry_id).exists()):
        raise missing(entry_id)
    return versions


def missing(entry_id: str) -> NotFound:
    """The error for an id that is not stored: Gone if it once was."""
    if last := _versions(entry_id).filter(action=Action.REMOVED).first():
        entry = entry_row(last.game, last.slug, last.content)
        history = f"{entry.api_path}history/"
        when = f"in edition {last.edition}" if last.edition else f"on {last.created:%Y-%m-%d}"
        message = f"{entry_id} was removed {when}. Its last text is at {history}."
        return Gone(message, history=history, title=entry.title, text=entry.full_text)
    siblings = Entry.objects.filter(game=entry_id.partition(":")[0]).values_list("id", flat=True)
    return NotFound(f"No entry has the id {echo(entry_id)}.{near_miss(entry_id, siblings)}")


def _versions(entry_id: str) -> QuerySet[Version]:
    game, _, slug = entry_id.partition(":")
    return Version.objects.filter(game=game, part=Part.ENTRY, slug=slug).order_by("-id")
