"""A readers-writer lock."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class ReadWriteLock:
    """`with lock:` reads. A waiting writer holds back new readers, so a reader must not enter twice."""

    def __init__(self) -> None:
        self._turnstile, self._guard, self._no_readers = (threading.Lock() for _ in range(3))
        self._readers = 0

    def __enter__(self) -> None:
        with self._turnstile, self._guard:
            self._readers += 1
            if self._readers == 1:
                self._no_readers.acquire()

    def __exit__(self, *_: object) -> None:
        with self._guard:
            self._readers -= 1
            if not self._readers:
                self._no_readers.release()

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._turnstile, self._no_readers:
            yield
