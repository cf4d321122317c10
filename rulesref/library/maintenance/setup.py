"""Makes the database ready to use."""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from rulesref.library.editions.store import Stored, store_pack
from rulesref.library.edits.locks import setting_up, writing
from rulesref.library.models import Origin, Stamp
from rulesref.packs.shipped import shipped_folders, shipped_pack

SCHEMA = "schema"

logger = logging.getLogger(__name__)


def set_up() -> None:
    """Migrate and load the shipped packs. Safe to repeat, and to run in several processes at once."""
    # Even a first connection waits for the lock: SQLite fails at once when two switch a new file to WAL.
    with setting_up():
        schema = _digest(
            (Path(__file__).parents[1] / "migrations").glob("*.py"),
            django.__version__,
            *settings.INSTALLED_APPS,
        )
        has_tables = Stamp._meta.db_table in connection.introspection.table_names()
        if not (has_tables and Stamp.objects.filter(name=SCHEMA, digest=schema).exists()):
            call_command("migrate", verbosity=0, interactive=False)
            Stamp(SCHEMA, schema).save()
        load_shipped_packs()


def load_shipped_packs() -> None:
    """Load each shipped pack whose files have changed since it was last loaded."""
    stamps = dict(Stamp.objects.values_list("name", "digest"))
    for game in shipped_folders():
        stamp = _pack_stamp(game)
        if stamps.get(stamp.name) != stamp.digest:
            for note in load_shipped_pack(game).notes:
                logger.warning("Upgrading %s: %s", game, note)


def load_shipped_pack(game: str, *, overwrite: bool = False) -> Stored:
    stamp, pack = _pack_stamp(game), shipped_pack(game)
    with writing(game):
        stamp.save()
        return store_pack(pack, origin=Origin.SHIPPED, label="Shipped pack", overwrite=overwrite)


def _pack_stamp(game: str) -> Stamp:
    return Stamp(f"pack:{game}", _digest(shipped_folders()[game].glob("*.y*ml")))


def _digest(paths: Iterable[Path], *facts: str) -> str:
    digest = hashlib.sha256(" ".join(facts).encode())
    for path in sorted(paths):
        digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
