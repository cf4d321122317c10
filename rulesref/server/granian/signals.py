"""Makes sure that a signal to stop is acted on."""

import multiprocessing
import os
import signal
import sys
import threading
import time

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


def stop_with_supervisor() -> None:
    """Otherwise a killed supervisor would leave its workers holding the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
