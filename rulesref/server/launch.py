"""Runs the site under granian."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any

from django.db import DatabaseError, connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from rulesref.server.addresses import Address

THREADS = 4
STOP_SECONDS = 30

logger = logging.getLogger(__name__)


def serve(address: Address, *, workers: int, on_ready: Callable[[], None]) -> None:
    """Serve until a signal says to stop."""
    # Workers are forked, and must not share a database connection.
    connections.close_all()
    server = Granian(
        "rulesref.wsgi:application",
        address=str(address.ip),
        port=address.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
    )
    threading.Thread(target=_announce, args=(address, on_ready), daemon=True).start()
    server.serve(target_loader=_load_worker, wrap_loader=False)


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    while not address.is_listening():
        time.sleep(0.05)
    on_ready()


def _load_worker() -> Callable[..., Any]:
    """Runs after the fork, which the model's threads would not survive, and before the worker listens."""
    from rulesref.wsgi import application

    get_resolver().check()
    try:
        from rulesref.search.service import prepare

        prepare()
    except (DatabaseError, OSError):
        # A worker that is replaced during an outage must still start. Search prepares itself when asked.
        logger.exception("Could not prepare search")
    connections.close_all()
    return application
