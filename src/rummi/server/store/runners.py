"""The heartbeats of the processes that run clocks and bots. Every call blocks."""

import sqlalchemy as sa

from rummi.server.store.schema import rooms, runners
from rummi.server.store.statements import execute

_RENEW = "UPDATE runners SET seen_at = ?, expires_at = ? WHERE id = ? AND expires_at > ?"

SHARED = "shared-"
"""How the id of a lease begins that belongs to all processes."""

_IS_SHARED = runners.c.id.startswith(SHARED)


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

    def renew_shared(self, now: float, expires_at: float) -> str | None:
        """The id of the shared lease, or None if it has run out."""
        alive = _IS_SHARED & (runners.c.expires_at > now)
        renewal = runners.update().where(alive).values(seen_at=now, expires_at=expires_at)
        with self._engine.begin() as connection:
            connection.execute(renewal)  # Two processes may have taken one each, at once.
            first: str | None = connection.scalar(sa.select(sa.func.min(runners.c.id)).where(alive))
        return first

    def shared_in_use(self) -> bool:
        shared = sa.select(runners.c.id).where(_IS_SHARED)
        with self._engine.connect() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(rooms.c.runner.in_(shared)))))

    def expire_all(self) -> None:
        """Ends the leases of single processes."""
        with self._engine.begin() as connection:
            connection.execute(runners.update().where(~_IS_SHARED).values(expires_at=0))

    def gone_since(self, runner: str, now: float) -> float | None:
        """When the runner was last seen, or None if its lease still holds."""
        query = sa.select(runners.c.seen_at, runners.c.expires_at).where(runners.c.id == runner)
        with self._engine.connect() as connection:
            seen_at, expires_at = connection.execute(query).first() or (0.0, 0.0)
        return None if expires_at > now else float(seen_at)
