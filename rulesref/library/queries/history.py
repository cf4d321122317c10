"""What a game or an entry once said."""

from django.db.models import QuerySet

from rulesref.library.errors import Gone
from rulesref.library.models import Action, Part, Version
from rulesref.library.queries.scope import Scope
from rulesref.problems import NotFound, near_miss, quote_input


def game_history(scope: Scope, game: str) -> QuerySet[Version]:
    """Every version of the game, its variants and its entries, newest first, even if it was deleted.

    Raises NotFound for a game that never was.
    """
    versions = scope.versions(game)
    if not versions.exists():
        scope.game(game)
    return versions


def entry_history(scope: Scope, entry_id: str) -> QuerySet[Version]:
    """Newest first, whether the entry is stored or was removed. Raises NotFound for one that never was."""
    versions = _entry_versions(scope, entry_id)
    if not (versions.exists() or scope.entries().filter(id=entry_id).exists()):
        raise missing_entry(scope, entry_id)
    return versions


def missing_entry(scope: Scope, entry_id: str) -> NotFound:
    """The error for an id that is not stored: Gone if it once was."""
    if not entry_id.isprintable():
        return NotFound(f"No entry has the id {quote_input(entry_id)}.")
    if last := _entry_versions(scope, entry_id).filter(action=Action.REMOVED).first():
        history = f"/api/v1/{last.kind}s/{entry_id}/history/"
        when = f"in edition {last.edition}" if last.edition else f"on {last.created:%Y-%m-%d}"
        return Gone(f"{entry_id} was removed {when}.", history=history, title=last.title, text=last.text)
    siblings = scope.entries().filter(game=entry_id.partition(":")[0]).values_list("id", flat=True)
    return NotFound(f"No entry has the id {quote_input(entry_id)}.{near_miss(entry_id, siblings)}")


def _entry_versions(scope: Scope, entry_id: str) -> QuerySet[Version]:
    game, _, slug = entry_id.partition(":")
    return scope.versions(game).filter(part=Part.ENTRY, slug=slug)
