"""Lets a command tidy up when it is told to stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def unwinding_on_stop() -> Iterator[None]:
    """Make SIGTERM and SIGHUP raise `SystemExit` in the block, where Python would die on the spot."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    stops = [getattr(signal, name) for name in names if hasattr(signal, name)]
    unhandled = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]
    for stop in unhandled:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in unhandled:
            signal.signal(stop, signal.SIG_DFL)
