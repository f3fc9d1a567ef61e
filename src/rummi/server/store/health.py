"""Finding out by a real write whether the database takes moves."""

import asyncio
import secrets
import time

import sqlalchemy as sa

from rummi.server.store.schema import entries, rooms
from rummi.server.store.writer import Writer

_INTERVAL = 0.5  # Anyone may ask for a check, so checks are shared and spaced.
_PATIENCE = 3
_ENTRIES = 32  # Of 1 kB. A nearly full disk may still take a write that is smaller than a move.


class Health:
    def __init__(self, engine: sa.Engine, writer: Writer) -> None:
        self._engine = engine
        self._writer = writer
        self._check: asyncio.Task[None] | None = None
        self._checked_at = 0.0

    async def is_writable(self) -> bool:
        """Whether a trial write succeeds in time. One that succeeds ends an outage."""
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self._run_check())
        done, _ = await asyncio.wait([self._check], timeout=_PATIENCE)
        if not done:
            self._writer.outages.failed(TimeoutError(f"a write has hung for {_PATIENCE} seconds"))
        return not self._writer.outages.is_failing

    async def close(self) -> None:
        if self._check is not None:
            self._check.cancel()
            await asyncio.wait([self._check])

    async def _run_check(self) -> None:
        await asyncio.sleep(self._checked_at + _INTERVAL - time.monotonic())
        try:
            await self._writer.run(self._write_and_delete)
        except sa.exc.SQLAlchemyError:
            pass  # The writer has noted it.
        else:
            self._writer.outages.recovered()
        self._checked_at = time.monotonic()

    def _write_and_delete(self) -> None:
        """In one transaction, so that nobody sees the room."""
        code = f"trial {secrets.token_hex(8)}"
        room = {"version": 1, "length": 0, "state": "", "status": "lobby", "updated_at": 0}
        journal = [{"code": code, "number": n, "body": "-" * 1000} for n in range(_ENTRIES)]
        with self._engine.begin() as connection:
            connection.execute(rooms.insert(), {"code": code, **room})
            connection.execute(entries.insert(), journal)
            connection.execute(rooms.delete().where(rooms.c.code == code))
