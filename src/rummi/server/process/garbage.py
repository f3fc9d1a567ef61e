"""Keeping the garbage collector from stopping the server.

A full collection walks every room and connection, which takes a second when there are thousands.
It finds next to nothing, because those hold no cycles and are freed as they close.
"""

import gc
import threading
import time
from collections.abc import Callable

_SECONDS_BETWEEN = 600
_FEW = 100  # So many rooms and connections are walked in a few hundredths of a second.
_MOST_PUT_OFF = 144  # A day's worth: a server that is never quiet must not keep a library's cycles.
_NEVER = 2**31 - 1


def collect_when_quiet(count_open: Callable[[], int]) -> None:
    """Call once all is imported. Young objects are collected as usual, which is quick."""

    def collect_now_and_then() -> None:
        while True:
            for _ in range(_MOST_PUT_OFF):
                time.sleep(_SECONDS_BETWEEN)
                if count_open() <= _FEW:
                    break
            gc.collect()

    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    threading.Thread(target=collect_now_and_then, daemon=True).start()
