"""Reads request bodies so that clients who stall cannot hold all of a worker's threads.

granian's reads have no timeout, so one that must end is made on a spare thread. A request may not end before
that read does: granian would wait for it while holding the interpreter, which stops the whole worker.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from wsgiref.types import InputStream

PIECE = 1 << 16
LONG_WAIT = 20
SHORT_WAIT = 0.25
SLOW_BODIES = 10
DRAIN_SECONDS = 1

# A spare thread costs more than most bodies take to read, so one small body at a time does without.
_direct = threading.Lock()
_slow = threading.Semaphore(SLOW_BODIES)
_draining = threading.Lock()


class Body:
    def __init__(self, stream: InputStream, *, small: bool) -> None:
        self.stream = stream
        self.small = small
        self.stalled = self.begun = False
        self.spare_read: Future[bytes] | None = None

    @property
    def is_being_read(self) -> bool:
        return self.spare_read is not None and not self.spare_read.done()

    def wait(self) -> None:
        """Wait for the spare thread's read, which ends at the latest with the connection."""
        wait(filter(None, [self.spare_read]))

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
        if self.small and not self.begun:
            # granian would close the connection without a word, and fail the client's next request on it.
            with suppress(TimeoutError):
                self.read(PIECE)
        # One at a time: a client that sends no more keeps a thread until it leaves.
        if self.small or self.stalled or not _draining.acquire(blocking=False):
            return
        deadline = time.monotonic() + DRAIN_SECONDS

        def drain() -> bytes:
            try:
                while time.monotonic() < deadline and self.stream.read(PIECE):
                    pass
                return b""
            finally:
                _draining.release()

        wait([self._on_spare_thread(drain)], DRAIN_SECONDS)

    def _fetch(self, read: Callable[[int], bytes], size: int) -> bytes:
        if self.stalled:
            raise TimeoutError
        self.begun = True
        if self.small and _direct.acquire(blocking=False):
            try:
                return read(size)
            finally:
                _direct.release()
        outcome = self._on_spare_thread(lambda: read(size))
        if not wait([outcome], SHORT_WAIT).done and _slow.acquire(blocking=False):
            wait([outcome], LONG_WAIT)
            _slow.release()
        self.stalled = not outcome.done()
        if self.stalled:
            raise TimeoutError
        return outcome.result()

    def _on_spare_thread(self, read: Callable[[], bytes]) -> Future[bytes]:
        outcome = self.spare_read = Future()

        def run() -> None:
            try:
                outcome.set_result(read())
            except Exception as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return outcome
