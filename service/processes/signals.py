"""Turn the signals that ask a process to stop into an event."""

import signal
import threading


def stop_event() -> threading.Event:
    """An event that SIGTERM, SIGINT or SIGHUP sets from now on."""
    stop = threading.Event()

    def handle(*_: object) -> None:
        # Not in the handler itself: it may have interrupted a wait that holds the event's lock.
        threading.Thread(target=stop.set).start()

    signal.signal(signal.SIGTERM, handle)
    signal.signal(signal.SIGINT, handle)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it on purpose.
        signal.signal(signal.SIGHUP, handle)
    return stop
