"""Reads request bodies so that clients who stall cannot hold all of a worker's few threads.

granian's reads have no timeout, so one that must end is made on a spare thread, which is left behind.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from wsgiref.types import InputStream

PIECE = 1 << 16
LONG_WAIT = 20
SHORT_WAIT = 1

# A spare thread costs more than most bodies take to read, so one small body at a time does without.
_direct = threading.Lock()
_patient = threading.Lock()


class Body:
    def __init__(self, stream: InputStream, *, small: bool) -> None:
        self.stream = stream
        self.small = small
        self.stalled = False

    def read(self, size: int) -> bytes:
        if size <= PIECE:
            return self._fetch(self.stream.read, size)
        content = bytearray()
        while len(content) < size and (piece := self.read(min(PIECE, size - len(content)))):
            content += piece
        return bytes(content)

    def readline(self, size: int) -> bytes:
        return self._fetch(self.stream.readline, size)

    def discard(self) -> None:
        """Let the client finish sending. Many do not read a refusal before that, and see a broken pipe."""
        deadline = time.monotonic() + SHORT_WAIT

        def drain() -> bytes:
            while time.monotonic() < deadline and self.stream.read(PIECE):
                pass
            return b""

        if not (self.small or self.stalled):
            with suppress(TimeoutError):
                _within(SHORT_WAIT, drain)

    def _fetch(self, read: Callable[[int], bytes], size: int) -> bytes:
        if self.small and _direct.acquire(blocking=False):
            try:
                return read(size)
            finally:
                _direct.release()
        patient = _patient.acquire(blocking=False)
        try:
            return _within(LONG_WAIT if patient else SHORT_WAIT, lambda: read(size))
        except TimeoutError:
            self.stalled = True
            raise
        finally:
            if patient:
                _patient.release()


def _within(seconds: float, read: Callable[[], bytes]) -> bytes:
    outcome: Future[bytes] = Future()

    def run() -> None:
        try:
            outcome.set_result(read())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome.result(seconds)
