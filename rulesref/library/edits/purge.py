"""Erases a game, with all that the library remembers of it."""

from django.contrib.admin.models import LogEntry
from django.db import connection
from django.db.models import Q

from rulesref.library.edits.guards import check_removals
from rulesref.library.edits.locks import writing
from rulesref.library.edits.rows import read_snapshot, write_snapshot
from rulesref.library.models import Edition, Original, Question, Token, Upload, Version, full_id, new_revision
from rulesref.library.pictures import cache
from rulesref.library.queries import EVERYTHING
from rulesref.library.snapshot import Snapshot


def purge_game(game: str) -> None:
    """Erase a stored or deleted game, its editions, files, history and guest links. It cannot be undone.

    Raise NotFound if the library knows nothing of it, and Conflict if an engine needs it.
    """
    with writing(game):
        if not Version.objects.filter(game=game).exists():
            EVERYTHING.game(game)
        stored = read_snapshot(game)
        check_removals(game, stored, Snapshot())
        write_snapshot(game, stored, Snapshot(), new_revision())
        Version.objects.filter(game=game).delete()
        Edition.objects.filter(game=game).delete()
        Original.objects.filter(game=game).only("id").delete()
        Question.objects.filter(game=game).delete()
        Upload.objects.filter(game=game).delete()
        _withdraw_access(game)
        _forget_admin_log(game)
    cache.forget(game)
    _overwrite_free_pages()


def _withdraw_access(game: str) -> None:
    """A later game may take the slug, and is none of these tokens' business."""
    for token in Token.objects.filter(games__isnull=False):
        if game in token.games and token.guest_secret:
            token.delete()
        elif game in token.games:
            token.games.remove(game)
            token.save(update_fields=["games"])


def _forget_admin_log(game: str) -> None:
    """The admin's list of recent actions quotes each entry's first words."""
    LogEntry.objects.filter(
        Q(object_id=game, content_type__model="game") | Q(object_id__startswith=full_id(game, "")),
        content_type__app_label="library",
    ).delete()


def _overwrite_free_pages() -> None:
    """SQLite leaves deleted text in its file and its log until they are rewritten."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
