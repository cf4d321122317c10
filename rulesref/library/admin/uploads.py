"""Imports an upload in a thread. All that is known of it is in its row, so that any worker can show it."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from threading import Event, Thread
from typing import Any

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from rulesref.importers import read_rulebook
from rulesref.library.editions.importing import Options, store_file
from rulesref.library.editions.report import Report
from rulesref.library.edits.locks import writing
from rulesref.library.models import Upload, UploadState
from rulesref.outages import outage_of
from rulesref.problems import InvalidInput, RulesrefError
from rulesref.turns import release_pooled_connection

QUICK_SECONDS = 2.0
"""How long a request waits for its import, so that a small file needs no progress page."""
HEARTBEAT_SECONDS = 2.0
SILENCE = timedelta(seconds=15)
"""An import with no heartbeat for this long has lost its process."""
LIFE = timedelta(days=7)
LISTED_CHANGES = 500

INTERRUPTED = "The server stopped before the import was finished."
FAULT = "The import failed through a fault of rulesref. The server's log has the details."

logger = logging.getLogger(__name__)


class _Withdrawn(Exception):
    """The upload was cancelled, purged or given up as interrupted."""


def uploads_of(author: str) -> QuerySet[Upload]:
    """Newest first, with those that lost their process marked as failed."""
    uploads = Upload.objects.filter(author=author).defer("content").order_by("-id")
    for upload in uploads.filter(state=UploadState.RUNNING, heartbeat__lt=timezone.now() - SILENCE):
        _give_up(upload)
    return uploads.filter(heartbeat__gt=timezone.now() - LIFE)


def start(upload_id: int) -> None:
    """Import an upload whose state is `running`, and return when that is done or has proved long."""
    Upload.objects.filter(heartbeat__lt=timezone.now() - LIFE).only("id").delete()
    if connection.in_atomic_block:
        # No other thread could see the upload.
        _import(upload_id)
        return
    finished = Event()

    def run() -> None:
        try:
            _import(upload_id)
        finally:
            finished.set()

    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            with suppress(_Withdrawn):
                _report_progress(upload_id)

    for work in (run, beat):
        _in_thread(work)
    release_pooled_connection()
    finished.wait(QUICK_SECONDS)


def _in_thread(work: Callable[[], None]) -> None:
    def run() -> None:
        try:
            work()
        finally:
            connection.close()

    Thread(target=run, name="import", daemon=True).start()


def _running(upload_id: int) -> QuerySet[Upload]:
    return Upload.objects.filter(id=upload_id, state=UploadState.RUNNING)


def _import(upload_id: int) -> None:
    try:
        _read_and_store(upload_id)
    except _Withdrawn:
        pass
    except InvalidInput as error:
        _fail(upload_id, [problem.detail for problem in error.problems], may_retry=False)
    except RulesrefError as error:
        _fail(upload_id, str(error).splitlines(), may_retry=False)
    except Exception as error:
        logger.exception("Could not import upload %d", upload_id)
        outage = outage_of(error)
        with suppress(DatabaseError):
            _fail(upload_id, [outage.message if outage else FAULT], may_retry=True)


def _read_and_store(upload_id: int) -> None:
    if not (upload := _running(upload_id).first()):
        raise _Withdrawn

    def progress(line: str) -> None:
        _report_progress(upload_id, progress=line)

    options = Options(author=upload.author, **upload.options)
    progress("Reading the file")
    imported = read_rulebook(
        bytes(upload.content), upload.filename, game=options.game, name=options.name, progress=progress
    )
    progress(f"Comparing {len(imported.pack.entries):,} entries with the library")
    # One transaction holds the edition and the report, so neither is ever there without the other.
    with writing(upload.game):
        if not _running(upload_id).exists():
            raise _Withdrawn
        report = store_file(imported, upload.filename, options)
        ending: dict[str, Any] = {"state": UploadState.DONE, "content": b""}
        if report.dry_run and report.edition:
            ending = {"state": UploadState.ASKING}
        _running(upload_id).update(outcome=_outcome(report), heartbeat=timezone.now(), **ending)


def _report_progress(upload_id: int, **fields: str) -> None:
    try:
        if not _running(upload_id).update(heartbeat=timezone.now(), **fields):
            raise _Withdrawn
    except DatabaseError:
        # A busy or absent database may be back by the time that the file is read.
        connection.close_if_unusable_or_obsolete()
    release_pooled_connection()


def _fail(upload_id: int, errors: list[str], *, may_retry: bool) -> None:
    dropped = {} if may_retry else {"content": b""}
    outcome = {"errors": errors, "may_retry": may_retry}
    _running(upload_id).update(state=UploadState.FAILED, outcome=outcome, heartbeat=timezone.now(), **dropped)


def _give_up(upload: Upload) -> None:
    """A long write stops the heartbeats on SQLite, so silence counts only if the lock is free at once."""
    asked = time.monotonic()
    with suppress(DatabaseError), writing(upload.game):
        if time.monotonic() - asked < 0.5 and _running(upload.id).filter(heartbeat=upload.heartbeat).exists():
            _fail(upload.id, [INTERRUPTED], may_retry=True)


def _outcome(report: Report) -> dict[str, Any]:
    """What the import's page shows of a report, as JSON."""
    names = ("game", "dry_run", "edition", "document", "notes", "skipped", "losses")
    links = {name: list(map(asdict, getattr(report, name))) for name in ("outdated", "proposed")}
    return {
        "report": {name: getattr(report, name) for name in names} | links | {"summary": report.summary()},
        # The page counts the changes past the first few hundred, and shows none of them.
        "lists": {
            name: [asdict(change) if at < LISTED_CHANGES else None for at, change in enumerate(changes)]
            for name, changes in report.changes.lists().items()
        },
    }
