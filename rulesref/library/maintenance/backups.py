"""Copies the embedded database to a file and back, while a server may be using it."""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from rulesref.library.edits.locks import setting_up
from rulesref.library.maintenance.scratch import scratch_folder
from rulesref.library.maintenance.setup import set_up
from rulesref.library.maintenance.to_postgresql import copy_from_sqlite
from rulesref.library.maintenance.upgrading import upgraded
from rulesref.problems import RulesrefError

SQLITE_HEADER = b"SQLite format 3\0"
# SQLite checks a file's structure but not its text, and ignores whatever follows its last page.
CHECKSUM_MARK = b"\nrulesref sha256 "
CHECKSUM_SIZE = len(CHECKSUM_MARK) + 64
BUSY_SECONDS = 60


def back_up(target: Path) -> None:
    """Write a consistent copy. `target` appears whole or not at all."""
    if connection.vendor != "sqlite":
        raise RulesrefError("This library is in PostgreSQL, so back it up with pg_dump.")
    if target.resolve() in _live_files():
        raise RulesrefError(f"{target} is the library itself. Name another file.")
    if target.exists() and not _is_sqlite(target):
        raise RulesrefError(f"{target} exists and is not a backup, so it was left alone. Name another file.")
    with _failing_as(f"Cannot write {target}"), scratch_folder(target.parent) as folder:
        draft = folder / "backup"
        draft.touch(0o600)
        with closing(_connect(_live_files()[0])) as live, closing(_connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        with draft.open("ab") as file:
            file.write(_checksum(draft))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def restore_backup(source: Path) -> Path | None:
    """Replace the whole library with a backup. Return where the embedded one that it replaced was put."""
    kept = None
    with (
        _failing_as(f"Cannot restore {source}"),
        scratch_folder(settings.DATA_DIR) as folder,
    ):
        copy = _verified_copy(source, folder / "backup")
        if connection.vendor == "sqlite":
            # A running server must not meet the tables of an earlier release.
            with upgraded(copy):
                pass
            with setting_up():
                kept = _replace_embedded(copy)
        else:
            copy_from_sqlite(copy)
    set_up()
    return kept


def checkpoint() -> None:
    """Move all commits from SQLite's write-ahead log into the library's file, so that it alone is whole."""
    if connection.vendor == "sqlite" and (path := _live_files()[0]).exists():
        with (
            _failing_as(f"Cannot finish writing {path}, so keep its -wal file"),
            closing(_connect(path)) as live,
        ):
            live.execute("PRAGMA wal_checkpoint(FULL)")


def _verified_copy(source: Path, copy: Path) -> Path:
    if source.is_file() and source.resolve() in _live_files():
        raise RulesrefError(f"{source} is the library itself, not a backup.")
    shutil.copyfile(source, copy)
    if not _is_sqlite(copy):
        raise RulesrefError(f"{source} is not a rulesref backup. Nothing was changed.")
    with copy.open("r+b") as file:
        end = file.seek(max(0, copy.stat().st_size - CHECKSUM_SIZE))
        recorded = file.read()
        file.truncate(end)
    if recorded != _checksum(copy):
        raise RulesrefError(
            f"{source} is damaged, cut short or not from `rulesref backup`: its checksum does not match. "
            "Nothing was changed."
        )
    with closing(_connect(copy)) as backup:
        applied = set(backup.execute("SELECT app, name FROM django_migrations WHERE app = 'library'"))
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise RulesrefError(f"{source} was made by a later release of rulesref. Upgrade, then restore it.")
    return copy


def _replace_embedded(copy: Path) -> Path | None:
    path = _live_files()[0]
    kept = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
    connection.close()
    if path.exists() and not _is_sound(path):
        for file in filter(Path.exists, _live_files()):
            file.replace(kept.with_name(kept.name + file.name.removeprefix(path.name)))
    must_keep = path.exists()

    def after_step(status: int, remaining: int, total: int) -> None:
        # The first step took the write lock, and the last commits. So no edit can come between the two files.
        if status == sqlite3.SQLITE_BUSY:
            raise RulesrefError("Another process keeps writing to the library. Nothing was changed.")
        if must_keep and not kept.exists():
            back_up(kept)
            _keep_restrictions(kept, backup)

    # Writing through SQLite, and not over its file, is one transaction that open connections see.
    with closing(_connect(copy)) as backup, closing(_connect(path)) as live:
        backup.backup(live, pages=1, progress=after_step)
    return kept if kept.exists() else None


def _keep_restrictions(present: Path, backup: sqlite3.Connection) -> None:
    """Going back in time must not revive a token, nor make a private game public."""
    with closing(_connect(present)) as old, backup:
        if _has_column(old, "library_token", "revoked"):
            revoked = old.execute("SELECT revoked, digest FROM library_token WHERE revoked IS NOT NULL")
            backup.executemany("UPDATE library_token SET revoked = ? WHERE digest = ?", revoked)
        if _has_column(old, "library_game", "private"):
            private = old.execute("SELECT slug FROM library_game WHERE private")
            backup.executemany("UPDATE library_game SET private = 1 WHERE slug = ?", private)


def _has_column(database: sqlite3.Connection, table: str, column: str) -> bool:
    found = database.execute("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", (table, column))
    return found.fetchone() is not None


def _is_sound(path: Path) -> bool:
    try:
        with closing(_connect(path)) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def _is_sqlite(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return SQLITE_HEADER.startswith(file.read(len(SQLITE_HEADER)))


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        return CHECKSUM_MARK + hashlib.file_digest(file, "sha256").hexdigest().encode()


def _live_files() -> list[Path]:
    return [Path(f"{connection.settings_dict['NAME']}{suffix}").resolve() for suffix in ("", "-wal", "-shm")]


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS)


@contextmanager
def _failing_as(message: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise RulesrefError(f"{message}: {getattr(error, 'strerror', None) or error}.") from None
