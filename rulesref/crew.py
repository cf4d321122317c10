"""Says when a worker's spare threads should rest.

One thread gets through quick requests a third sooner than several that contend for the interpreter and move
between cores. The others are there for when a request is slow, or runs outside the interpreter.
"""

from threading import Lock, get_ident
from time import monotonic, sleep

SLOW = 0.02


class Crew:
    def __init__(self) -> None:
        self._guard, self._watch = Lock(), Lock()
        self._busy_since: dict[int, float] = {}
        self._last_start = self._last_wanted = -SLOW

    def start(self) -> None:
        """This thread has begun a request."""
        with self._guard:
            self._last_start = self._busy_since[get_ident()] = monotonic()

    def finish(self) -> bool:
        """This thread has ended its request. Says whether another is keeping up, so that this may rest."""
        with self._guard:
            del self._busy_since[get_ident()]
            return bool(self._busy_since) and self._can_spare(max(self._busy_since.values()))

    def rest(self) -> None:
        """Return once the thread at work is held up or idle, or help is wanted."""
        # One keeps watch for all, as each look interrupts the thread at work.
        with self._watch:
            while self._can_spare(self._last_start):
                sleep(SLOW)

    def want_help(self) -> None:
        """This thread is about to leave the interpreter free for a while."""
        self._last_wanted = monotonic()

    def _can_spare(self, last_start: float) -> bool:
        return self._last_wanted < monotonic() - SLOW < last_start


crew = Crew()
