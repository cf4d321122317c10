"""Makes costly requests take turns, so that quick ones stay quick.

    with take_turn(request):
        content = export_game(game)

Use it, or `costly(view)` in a URLconf, where an anonymous request can take over about 50 ms of CPU.
The limits hold for each worker process, and docs/configuration.md states them.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from threading import Event, Lock, get_ident
from typing import Any

from django.db import connection
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from rulesref.outages import Busy, Outage

PLACES = 12
PLACES_FOR_ONE_CALLER = 8
LONGEST_WAIT = 20

QUEUE_FULL = Outage(503, "The server is busy with other large requests. Try again shortly.", 5)
TOO_MANY = Outage(429, f"Send at most {PLACES_FOR_ONE_CALLER} large requests at a time.", 2)


@dataclass(eq=False)
class _Place:
    caller: str | None
    thread: int = field(default_factory=get_ident)
    reached: Event = field(default_factory=Event)


_lock = Lock()
_queues: defaultdict[str, deque[_Place]] = defaultdict(deque)


@contextmanager
def take_turn(request: HttpRequest | None = None, *, queue: str = "requests") -> Iterator[None]:
    """Run the block once earlier ones have ended, in order of arrival. It may be nested.

    Work that only waits for another process names a `queue` of its own, and holds up nothing else.

    Raises `Busy` if the queue or the caller's share of it is full, or the wait is too long. Let it pass: the
    server answers 503 or 429 with `Retry-After`. Do not call this inside a transaction.
    """
    with _lock:
        places = _queues[queue]
    place = _join(places, request.META.get("REMOTE_ADDR") if request else None)
    if place is None:
        yield
        return
    try:
        if not place.reached.is_set():
            release_pooled_connection()
            if not place.reached.wait(LONGEST_WAIT):
                raise Busy(QUEUE_FULL)
        yield
    finally:
        with _lock:
            places.remove(place)
            if places:
                places[0].reached.set()


def costly(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """A view that runs in its turn."""

    @wraps(view)
    def in_turn(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        with take_turn(request):
            return view(request, *args, **kwargs)

    return in_turn


def _join(places: deque[_Place], caller: str | None) -> _Place | None:
    """A place at the end of the queue, or None if this thread has the turn already."""
    with _lock:
        if places and places[0].thread == get_ident():
            return None
        if caller and sum(place.caller == caller for place in places) >= PLACES_FOR_ONE_CALLER:
            raise Busy(TOO_MANY)
        if len(places) >= PLACES:
            raise Busy(QUEUE_FULL)
        places.append(_Place(caller))
        places[0].reached.set()
        return places[-1]


def release_pooled_connection() -> None:
    """Call this before a long wait: more requests may be waiting than the pool has connections."""
    if getattr(connection, "pool", None) and not connection.in_atomic_block:
        connection.close()
