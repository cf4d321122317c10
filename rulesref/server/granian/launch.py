"""Runs the site under granian."""

import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connections
from django.urls import get_resolver
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from rulesref.server.granian.addresses import Address
from rulesref.server.granian.signals import (
    hang_up_hook,
    ignore_hang_up,
    keep_main_thread_listening,
    stop_with_supervisor,
)
from rulesref.server.logs import SERVER_LOGGING

STOP_SECONDS = 30
OBJECTS_IN_A_REQUEST = 3000
# Beside a costly request, a search waits this long each time that it needs the GIL back. The default is 5 ms.
GIL_SWITCH_SECONDS = 0.0005
IN_MEMORY = "/dev/shm"

logger = logging.getLogger(__name__)


def serve(
    address: Address, *, hosts: list[str], workers: int, on_ready: Callable[[], None], urlconf: str = ""
) -> None:
    """Serve the site, or else `urlconf`, until a signal says to stop. `hosts` join the trusted ones."""
    # Workers are forked, and must not share a database connection.
    connections.close_all()
    proxied = bool(settings.TRUSTED_PROXIES)
    server = Granian(
        "rulesref.wsgi:application",
        address=str(address.ip),
        port=address.port,
        interface=Interfaces.ASGINL if proxied else Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=1 if proxied else settings.SERVER_THREADS,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig=SERVER_LOGGING,
    )
    server.on_startup(hang_up_hook())
    threading.Thread(target=_announce, args=(address, on_ready), daemon=True).start()
    keep_main_thread_listening()
    # The workers' shared counts live in memory where they can, out of reach of a full disk.
    parent = IN_MEMORY if os.access(IN_MEMORY, os.W_OK) else None
    with TemporaryDirectory(prefix="rulesref-", dir=parent, ignore_cleanup_errors=True) as folder:
        os.environ["RULESREF_RUN_DIR"] = os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        server.serve(target_loader=partial(_load_worker, hosts, urlconf), wrap_loader=False)


def _announce(address: Address, on_ready: Callable[[], None]) -> None:
    while not address.is_listening():
        time.sleep(0.05)
    on_ready()


def _load_worker(hosts: list[str], urlconf: str) -> Callable[..., Any]:
    """Runs after the fork, which the model's threads would not survive, and before the worker listens."""
    # Until granian installs its own handlers, the inherited ones would make this process ignore a stop.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_DFL)
    ignore_hang_up()
    threading.Thread(target=stop_with_supervisor, daemon=True).start()

    from rulesref.wsgi import application  # isort: skip (it sets up Django for the next import)
    from rulesref.search.service import warm_up
    from rulesref.server.granian.gateway import Gateway
    from rulesref.server.granian.proxied import ProxiedGateway
    from rulesref.server.granian.site import Site

    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *hosts]
    settings.ROOT_URLCONF = urlconf or settings.ROOT_URLCONF
    get_resolver().check()
    try:
        warm_up()
    except (DatabaseError, OSError):
        # A worker that is replaced during an outage must still start. Search prepares itself when asked.
        logger.exception("Could not prepare search")
    connections.close_all()
    # Most of what exists now lives as long as the worker, so the collector need not look at it again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(OBJECTS_IN_A_REQUEST)
    keep_main_thread_listening()
    sys.setswitchinterval(GIL_SWITCH_SECONDS)
    site = Site(application)
    return ProxiedGateway(site) if settings.TRUSTED_PROXIES else Gateway(site)
