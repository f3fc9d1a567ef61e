"""News between processes, over PostgreSQL's LISTEN and NOTIFY.

Delivery is not promised: what matters is also in the database, where processes look regularly.
"""

import json
import queue
import secrets
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import sqlalchemy as sa

from rummi.server.store.outages import Outages

CHANNEL = "rummi"
_MAX_PAYLOAD = 7999
_BACKLOG = 10_000
_SEND = sa.text(f"SELECT pg_notify('{CHANNEL}', p) FROM unnest(CAST(:payloads AS text[])) AS p")

News = dict[str, Any]


class Bus:
    """Sends and listens on two threads; `deliver` is called on one of them."""

    def __init__(
        self, engine: sa.Engine, outages: Outages, deliver: Callable[[News], object]
    ) -> None:
        self._engine = engine
        self._outages = outages
        self._deliver = deliver
        self._sender = secrets.token_hex(6)
        self._outbox: queue.Queue[str | None] = queue.Queue()
        self._closed = threading.Event()
        self._threads = [
            threading.Thread(target=job, name="rummi-bus", daemon=True)
            for job in (self._send, self._listen)
        ]
        for thread in self._threads:
            thread.start()

    def publish(self, news: News) -> None:
        """Tell the other processes. News that is too long for PostgreSQL is dropped."""
        payload = json.dumps({**news, "sender": self._sender}, separators=(",", ":"))
        if len(payload) <= _MAX_PAYLOAD and self._outbox.qsize() < _BACKLOG:
            self._outbox.put(payload)

    def close(self) -> None:
        self._closed.set()
        self._outbox.put(None)
        for thread in self._threads:
            thread.join()

    def _send(self) -> None:
        while True:
            batch = [self._outbox.get()]
            while not self._outbox.empty():
                batch.append(self._outbox.get())
            with suppress(sa.exc.SQLAlchemyError), self._engine.begin() as connection:
                connection.execute(_SEND, {"payloads": [item for item in batch if item]})
            if None in batch:
                return

    def _listen(self) -> None:
        failures = (sa.exc.SQLAlchemyError, self._engine.dialect.loaded_dbapi.Error)
        was_listening = False
        while not self._closed.is_set():
            try:
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    was_listening = True
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=0.25):
                            self._receive(notification.payload)
            except failures as error:
                if was_listening:
                    self._outages.failed(error)
                was_listening = False
                self._closed.wait(0.5)

    def _receive(self, payload: str) -> None:
        with suppress(ValueError, KeyError, TypeError):  # Anyone may notify on the channel.
            news = json.loads(payload)
            if news["sender"] != self._sender:
                self._deliver(news)
