"""Tells an overload, or a failure of the database or the disk, from a fault in the code."""

import errno
import sqlite3
from dataclasses import dataclass

from django import db


@dataclass(frozen=True, slots=True)
class Outage:
    status: int
    message: str
    retry_after: int | None = None


class Busy(Exception):
    """The request was turned away for now, to keep the server responsive."""

    def __init__(self, outage: Outage) -> None:
        super().__init__(outage.message)
        self.outage = outage


DATABASE_DOWN = Outage(503, "The database is not available. Try again shortly.", 5)
DATABASE_DAMAGED = Outage(503, "The database is damaged. `rulesref restore FILE` replaces it with a backup.")
DISK_FULL = Outage(507, "The disk is full or cannot be written to, so the change was not saved.")

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
SQLITE_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
SQLITE_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CORRUPT_INDEX, sqlite3.SQLITE_NOTADB)
POSTGRES_NO_ROOM = "53100"


def outage_of(error: BaseException) -> Outage | None:
    """What to tell the caller about `error`, or None if it is a fault in the code."""
    if isinstance(error, Busy):
        return error.outage
    if isinstance(error, OSError):
        return DISK_FULL if error.errno in NO_ROOM else None
    sqlite_code = getattr(error.__cause__, "sqlite_errorcode", None)
    if sqlite_code in SQLITE_DAMAGED:
        return DATABASE_DAMAGED
    if not isinstance(error, db.OperationalError | db.InterfaceError):
        return None
    if sqlite_code in SQLITE_NO_ROOM or getattr(error.__cause__, "sqlstate", None) == POSTGRES_NO_ROOM:
        return DISK_FULL
    # SQLite reports a faulty query with the same exception as a locked or unreadable file.
    return None if sqlite_code == sqlite3.SQLITE_ERROR else DATABASE_DOWN
