"""Rooms in the database. What they hold is opaque text here. Every call blocks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, cast

import sqlalchemy as sa

from rummi.server.store.kept import KeptConnection
from rummi.server.store.results import Due, add_results
from rummi.server.store.schema import entries, holders, notes, rooms, runners
from rummi.server.store.statements import execute, insert
from rummi.service.rooms.listing import Listed
from rummi.service.rooms.notes import Note
from rummi.service.wire.outgoing import Status

_CODES_PER_QUERY = 500
_LISTED = 100


class Row(NamedTuple):
    code: str
    version: int
    length: int  # Of the journal.
    state: str
    status: str
    runner: str | None
    updated_at: float
    wake_at: float | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """A room's next version. Version 1 creates it."""

    row: Row
    entries: Sequence[str] = ()  # The journal's new end.
    holders: Collection[str] | None = None  # The devices with a seat, if they changed.
    results: Due = ()


@dataclass(frozen=True, slots=True)
class Stored:
    row: Row
    entries: Sequence[str]
    notes: Sequence[Note]


_CREATE = f"""
    INSERT INTO rooms ({", ".join(Row._fields)}) VALUES ({", ".join("?" * len(Row._fields))})
    ON CONFLICT DO NOTHING
"""
_ADVANCE = f"""
    UPDATE rooms SET {", ".join(f"{name} = ?" for name in Row._fields[1:])}
    WHERE code = ? AND version = ?
"""
_ADD_ENTRIES = "INSERT INTO entries (code, number, body) VALUES {rows}"
_WRITE_NOTES = """
    INSERT INTO notes (code, seat, kind, written_at, body)
    SELECT * FROM (VALUES {rows}) AS given WHERE column1 IN (SELECT code FROM rooms)
    ORDER BY 1, 2, 3
    ON CONFLICT (code, seat, kind) DO UPDATE
    SET written_at = excluded.written_at, body = excluded.body
    WHERE notes.written_at <= excluded.written_at
"""

# These run all the time, and building a query costs more than running it.
_ROOM = rooms.select().where(rooms.c.code == sa.bindparam("code"))
_NOTES = notes.select().where(notes.c.code == sa.bindparam("code"))
_JOURNAL = (
    sa.select(entries.c.body)
    .where(entries.c.code == sa.bindparam("code"))
    .where(entries.c.number >= sa.bindparam("start"), entries.c.number < sa.bindparam("end"))
    .order_by(entries.c.number)
)
# As one text: after each row from SQLite, the thread would wait for the interpreter lock.
_VERSIONS = sa.select(
    sa.func.aggregate_strings(rooms.c.code + "=" + sa.cast(rooms.c.version, sa.Text), " ")
).where(rooms.c.code.in_(sa.bindparam("codes")))
_ORPHANS = sa.select(rooms.c.code).where(
    rooms.c.runner > "",  # A range, where "is not null" would do, makes both use the index.
    rooms.c.runner.not_in(
        sa.select(runners.c.id).where(runners.c.expires_at > sa.bindparam("now"))
    ),
)
_DUE = sa.select(rooms.c.code).where(rooms.c.wake_at <= sa.bindparam("now"))


class RoomStore:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self._writing = KeptConnection(engine)

    def close(self) -> None:
        self._writing.close()

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        """Save changes in one transaction. False for each that another writer got in before."""
        saved = [False] * len(changes)
        added: list[tuple[str, int, str]] = []
        with self._writing.begin() as connection:
            # All processes lock rooms in the same order, so none waits in a circle.
            for index, change in sorted(enumerate(changes), key=lambda item: item[1].row.code):
                row = change.row
                saved[index] = self._write_row(connection, row)
                if not saved[index]:
                    continue
                numbered = enumerate(change.entries, row.length - len(change.entries))
                added += ((row.code, number, body) for number, body in numbered)
                if change.holders is not None:
                    connection.execute(holders.delete().where(holders.c.code == row.code))
                    for device in change.holders:
                        connection.execute(holders.insert(), {"code": row.code, "device": device})
                if change.results:
                    add_results(connection, row.code, change.results)
            insert(connection, _ADD_ENTRIES, added)
        return saved

    def _write_row(self, connection: sa.Connection, row: Row) -> bool:
        if row.version == 1:
            return execute(connection, _CREATE, tuple(row)) == 1
        return execute(connection, _ADVANCE, (*row[1:], row.code, row.version - 1)) == 1

    def read(self, code: str, start: int = 0) -> Stored | None:
        """The room, with its journal from entry `start` on."""
        with self.engine.connect() as connection:
            found = connection.execute(_ROOM, {"code": code}).first()
            if found is None:
                return None
            row = Row(*found)
            bodies = connection.scalars(_JOURNAL, {"code": code, "start": start, "end": row.length})
            journal = bodies.all()
            kept = connection.execute(_NOTES, {"code": code})
            return Stored(row, journal, [Note(*note) for note in kept])

    def write_notes(self, written: Collection[Note]) -> None:
        """Keep the latest of each seat's notes. Those of deleted rooms are dropped."""
        with self._writing.begin() as connection:
            insert(connection, _WRITE_NOTES, sorted(written))

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        found: list[str] = []
        remaining = iter(codes)
        with self.engine.connect() as connection:
            while some := list(islice(remaining, _CODES_PER_QUERY)):
                found += (connection.scalar(_VERSIONS, {"codes": some}) or "").split()
        return {code: int(version) for code, version in (each.split("=") for each in found)}

    def held_by(self, device: str, limit: int) -> list[Row]:
        """The device's rooms: unfinished ones first, then the latest."""
        query = (
            rooms.select()
            .join(holders)
            .where(holders.c.device == device)
            .order_by(rooms.c.status == "finished", rooms.c.updated_at.desc())
            .limit(limit)
        )
        with self.engine.connect() as connection:
            return [Row(*row) for row in connection.execute(query)]

    def listed(self, device: str) -> list[Listed]:
        rows = self.held_by(device, _LISTED)
        return [Listed(r.code, r.state, cast(Status, r.status), r.updated_at) for r in rows]

    def holds(self, device: str, code: str) -> bool:
        query = holders.select().where(holders.c.code == code, holders.c.device == device)
        with self.engine.connect() as connection:
            return connection.execute(query).first() is not None

    def orphans(self, now: float) -> list[str]:
        """The rooms whose runner is gone."""
        with self.engine.connect() as connection:
            return list(connection.scalars(_ORPHANS, {"now": now}))

    def due(self, now: float) -> list[str]:
        """The rooms whose time to wake has come."""
        with self.engine.connect() as connection:
            return list(connection.scalars(_DUE, {"now": now}))

    def set_wake_time(self, code: str, version: int, at: float | None) -> None:
        """Does nothing if the room has changed since, which set a time of its own."""
        unchanged = rooms.update().where(rooms.c.code == code, rooms.c.version == version)
        with self.engine.begin() as connection:
            connection.execute(unchanged.values(wake_at=at))
