"""Makes sure that a signal to stop is acted on."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable

NUDGE_SECONDS = 0.5


def keep_main_thread_listening() -> None:
    """Interrupt the main thread's wait now and then, with a signal that means nothing.

    Python runs handlers on that thread alone, and granian parks it in a wait with no timeout. A stop that
    reaches another thread, or comes just before the wait, would otherwise go unheard.
    """
    if sys.platform == "win32":
        return
    main_thread = threading.get_ident()

    def nudge() -> None:
        while True:
            time.sleep(NUDGE_SECONDS)
            signal.pthread_kill(main_thread, signal.SIGURG)

    signal.signal(signal.SIGURG, lambda *_: None)
    threading.Thread(target=nudge, daemon=True).start()


def hang_up_hook() -> Callable[[], None]:
    """A start-up hook that makes closing the terminal stop the server, where granian would reload it.

    Call this before granian installs its handlers, so that it can see whether `nohup` is in force.
    """
    if sys.platform == "win32":
        return lambda: None
    ignored = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN

    def hook() -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN if ignored else signal.getsignal(signal.SIGTERM))

    return hook


def ignore_hang_up() -> None:
    """For a worker, which gets the terminal's signal too but is stopped in good order by its supervisor."""
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)


def stop_with_supervisor() -> None:
    """Otherwise a killed supervisor would leave its workers holding the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
