"""Brings a copy of a library up to this release's tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import connection, connections

ALIAS = "backup"


@contextmanager
def upgraded(copy: Path) -> Iterator[str]:
    """Migrate the SQLite file in place, and give the alias under which Django can read it in the block."""
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": copy, "OPTIONS": {}}
    connections.settings[ALIAS] = connection.settings_dict | sqlite
    try:
        call_command("migrate", database=ALIAS, verbosity=0, interactive=False)
        yield ALIAS
    finally:
        connections[ALIAS].close()
        del connections[ALIAS], connections.settings[ALIAS]
