"""The heartbeats of the processes that run clocks and bots. Every call blocks."""

import sqlalchemy as sa

from rummi.server.store.schema import rooms, runners
from rummi.server.store.statements import execute

_RENEW = "UPDATE runners SET seen_at = ?, expires_at = ? WHERE id = ? AND expires_at > ?"


class RunnerStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine

    def enrol(self, runner: str, now: float, expires_at: float) -> None:
        in_use = sa.select(rooms.c.runner).where(rooms.c.runner > "")
        forgotten = runners.delete().where(runners.c.expires_at < now, runners.c.id.not_in(in_use))
        with self._engine.begin() as connection:
            connection.execute(forgotten)
            connection.execute(
                runners.insert().values(id=runner, seen_at=now, expires_at=expires_at)
            )

    def renew(self, runner: str, now: float, expires_at: float) -> bool:
        """False if the lease has run out, which is final: others may have taken over."""
        with self._engine.begin() as connection:
            return execute(connection, _RENEW, (now, expires_at, runner, now)) == 1

    def expire_all(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(runners.update().values(expires_at=0))

    def gone_since(self, runner: str, now: float) -> float | None:
        """When the runner was last seen, or None if its lease still holds."""
        query = sa.select(runners.c.seen_at, runners.c.expires_at).where(runners.c.id == runner)
        with self._engine.connect() as connection:
            seen_at, expires_at = connection.execute(query).first() or (0.0, 0.0)
        return None if expires_at > now else float(seen_at)
