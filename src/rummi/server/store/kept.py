"""One connection for all frequent writes: taking one from the pool costs as much as the write."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa


class KeptConnection:
    """Only to SQLite is it kept. One to PostgreSQL can break unseen, which the pool checks."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._idle: sa.Connection | None = None
        self._lock = threading.Lock()

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        """Like `Engine.begin`."""
        if self._engine.dialect.name != "sqlite":
            with self._engine.begin() as connection:
                yield connection
            return
        with self._lock:
            connection = self._idle = self._idle or self._engine.connect()
            try:
                with connection.begin():
                    yield connection
            except BaseException:
                self.close()  # After a failed COMMIT, only this rolls back.
                raise

    def close(self) -> None:
        if (connection := self._idle) is not None:
            self._idle = None
            connection.close()
