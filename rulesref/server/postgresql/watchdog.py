"""Tells a frozen database server from a slow query, and ends the waits for it.

A frozen server's kernel still acknowledges packets, so no TCP timeout fires, and `statement_timeout` is the
server's own to enforce. A slow query leaves the server able to accept a new connection; a freeze does not.
"""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep

import psycopg

TICK = 0.5
SUSPICIOUS_WAIT = 1
LONGEST_WAIT = 120
WAIT_FOR_PROBE = 0.25


class Watchdog:
    def __init__(self, connect: Callable[[], None]) -> None:
        """`connect` opens and closes a connection, with a timeout."""
        self._connect = connect
        self._lock, self._probing = threading.Lock(), threading.Lock()
        self._waiting_since: dict[int, float] = {}
        self._thread: threading.Thread | None = None
        self._suspected = False

    @contextmanager
    def watching(self, descriptor: int) -> Iterator[None]:
        """Shut down this socket if the server freezes during the block."""
        with self._lock:
            self._waiting_since[descriptor] = monotonic()
            if self._thread is None:
                self._thread = threading.Thread(target=self._watch, daemon=True)
                self._thread.start()
        try:
            yield
        finally:
            with self._lock:
                self._waiting_since.pop(descriptor, None)

    def suspect(self) -> None:
        self._suspected = True

    def check_reachable(self) -> None:
        """Raise `OperationalError` during an outage. One caller at a time waits to see if it has ended."""
        if self._suspected and self._probing.acquire(timeout=WAIT_FOR_PROBE):
            try:
                self._connect()
                self._suspected = False
            finally:
                self._probing.release()
        elif self._suspected:
            raise psycopg.OperationalError("The server does not answer.")

    def _watch(self) -> None:
        while True:
            sleep(TICK)
            with self._lock:
                earliest = min(self._waiting_since.values(), default=monotonic())
            if monotonic() - earliest > SUSPICIOUS_WAIT:
                self._cut_waits(longer_than=SUSPICIOUS_WAIT if self._is_frozen() else LONGEST_WAIT)

    def _is_frozen(self) -> bool:
        try:
            self._connect()
        except psycopg.errors.ConnectionTimeout:
            self.suspect()
            return True
        except psycopg.Error:
            pass  # A refusal, such as for too many connections, is a sign of life.
        return False

    def _cut_waits(self, *, longer_than: float) -> None:
        with self._lock:
            for descriptor, since in self._waiting_since.items():
                if monotonic() - since > longer_than:
                    with (
                        suppress(OSError),
                        socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM) as same,
                    ):
                        same.shutdown(socket.SHUT_RDWR)
