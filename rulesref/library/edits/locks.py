"""Per-game write locks: advisory on PostgreSQL, BEGIN IMMEDIATE on SQLite."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from django.conf import settings
from django.db import connection, transaction
from filelock import FileLock

# PostgreSQL's advisory locks take two numbers: these are the first.
_SET_UP, _GAME = 0x72756C00, 0x72756C01


@contextmanager
def writing(game: str) -> Iterator[None]:
    """A transaction in which nobody else writes this game. It may be nested."""
    # On SQLite the transaction is enough, as the settings make it take the one write lock at once.
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _call("pg_advisory_xact_lock", _GAME, crc32(game.encode(errors="replace")) >> 1)
        yield


@contextmanager
def setting_up() -> Iterator[None]:
    """Held by one process at a time among all that share the database, and freed if that one dies."""
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "setup.lock"):
            yield
        return
    _call("pg_advisory_lock", _SET_UP, 0)
    try:
        yield
    finally:
        _call("pg_advisory_unlock", _SET_UP, 0)


def _call(function: str, space: int, key: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s::integer, %s::integer)", (space, key))
