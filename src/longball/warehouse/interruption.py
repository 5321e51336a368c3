"""Ctrl-C during a build."""

import multiprocessing.util
import os
import signal
import socket
import threading

MESSAGE = b"\nInterrupted. The published file is unharmed, and the next build carries on.\n"


def exit_on_interrupt() -> None:
    """End the process at once, as a build survives being killed at any point.

    Left to itself, dbt waits for the fits under way and then prints a traceback.
    """
    # A Python handler runs only once the main thread wakes, and that sleeps through long models.
    listener, bell = socket.socketpair()
    bell.setblocking(False)

    def stop() -> None:
        while listener.recv(1)[0] != signal.SIGINT:
            pass
        try:
            os.write(2, MESSAGE)
            # Or else Python's resource tracker prints a warning about dbt's locks.
            multiprocessing.util._run_finalizers()  # type: ignore[attr-defined]
        finally:
            os._exit(128 + signal.SIGINT)

    signal.set_wakeup_fd(bell.detach())
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=stop, daemon=True).start()
