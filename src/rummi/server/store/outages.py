"""When the database could not be written: for the log, the health check and the clocks."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from rummi.server.store.engine import cause_of

_log = logging.getLogger(__name__)

_SLOW = 0.5  # Seconds. A write that takes longer was an outage, even if it succeeds.
_UNNOTICED = 0.5  # While a clock runs, the lease's heartbeat writes this often.


class Outages:
    """Any thread may call these. Times are seconds since 1970."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._past: deque[tuple[float, float]] = deque(maxlen=32)
        self._failing_since: float | None = None
        self._writing_since: float | None = None
        self._written_at = 0.0

    @property
    def is_failing(self) -> bool:
        return self._failing_since is not None

    @property
    def last_ended(self) -> float:
        return self._past[-1][1] if self._past else 0.0

    def began_after(self, known_until: float) -> float | None:
        """When the first outage began that goes on now, or that ended after `known_until`."""
        with self._lock:
            starts = [began for began, ended in self._past if ended > known_until]
            if self._failing_since is not None:
                starts.append(self._failing_since)
            if self._writing_since is not None and time.time() - self._writing_since > _SLOW:
                starts.append(self._start_before(self._writing_since))
        return min(starts, default=None)

    def failed(self, error: Exception) -> None:
        """Begin an outage, unless one is going on. Only `recovered` ends it."""
        if isinstance(error, DataError | IntegrityError):  # The fault of one statement.
            _log.error("The database refused a statement: %s", cause_of(error))
            return
        with self._lock:
            if self._failing_since is None:
                self._failing_since = self._start_before(self._writing_since or time.time())
                _log.error("The database failed; retrying: %s", cause_of(error))

    def recovered(self) -> None:
        with self._lock:
            if self._failing_since is not None:
                began, now, self._failing_since = self._failing_since, time.time(), None
                self._past.append((began, now))
                _log.info("The database works again, after %.1f seconds", now - began)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Wraps each write of the writer's thread."""
        began = self._writing_since = time.time()
        try:
            yield
        except SQLAlchemyError as error:
            self.failed(error)
            raise
        finally:
            with self._lock:
                if (now := time.time()) - began > _SLOW:
                    self._past.append((self._start_before(began), now))
                self._writing_since, self._written_at = None, now

    def _start_before(self, noticed_at: float) -> float:
        """In doubt, the players get the time."""
        return max(self._written_at, noticed_at - _UNNOTICED)
