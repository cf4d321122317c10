"""Parks a worker's spare threads while the others keep up.

One thread gets through quick requests sooner than several that contend for the GIL and move between cores:
benchmarks/spare_threads.py measures by how much. The spare ones are for when a request is slow or waits.
"""

from threading import Lock, get_ident
from time import monotonic, sleep

SLOW = 0.02
THREADS_OUTSIDE_GIL = 3


class SpareThreads:
    def __init__(self) -> None:
        self._guard, self._watch = Lock(), Lock()
        self._busy_since: dict[int, float] = {}
        self._last_start = self._last_outside_gil = -SLOW

    def start_request(self) -> None:
        with self._guard:
            self._last_start = self._busy_since[get_ident()] = monotonic()

    def finish_request(self) -> bool:
        """Return whether enough other threads are keeping up, so that this one may be parked."""
        with self._guard:
            del self._busy_since[get_ident()]
            recently = monotonic() - SLOW
            return sum(start > recently for start in self._busy_since.values()) >= self._wanted(recently)

    def park(self) -> None:
        """Return once the threads at work are held up, idle or too few."""
        # One keeps watch for all, as each look interrupts the thread at work.
        with self._watch:
            while self._is_spare():
                sleep(SLOW)

    def note_work_outside_gil(self, **signal_arguments: object) -> None:
        """A request is about to release the GIL for a while, so several threads are of use."""
        self._last_outside_gil = monotonic()

    def _is_spare(self) -> bool:
        recently = monotonic() - SLOW
        # One of the threads at work may be between two requests.
        return self._last_start > recently and len(self._busy_since) + 1 >= self._wanted(recently)

    def _wanted(self, recently: float) -> int:
        return THREADS_OUTSIDE_GIL if self._last_outside_gil > recently else 1
