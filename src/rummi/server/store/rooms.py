"""Rooms in the database. What they hold is opaque text here. Every call blocks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rummi.server.store.schema import entries, holders, notes, rooms, runners
from rummi.service.rooms.notes import Note

_CODES_PER_QUERY = 500


class Row(NamedTuple):
    code: str
    version: int
    length: int  # Of the journal.
    state: str
    status: str
    runner: str | None
    updated_at: float


@dataclass(frozen=True, slots=True)
class Change:
    """A room's next version. Version 1 creates it."""

    row: Row
    entries: Sequence[str] = ()  # The journal's new end.
    holders: Collection[str] | None = None  # The devices with a seat, if they changed.


@dataclass(frozen=True, slots=True)
class Stored:
    row: Row
    entries: Sequence[str]
    notes: Sequence[Note]


class RoomStore:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        insert: Any = sqlite.insert if engine.dialect.name == "sqlite" else postgresql.insert
        # Counted, since RETURNING needs SQLite 3.35.
        self._create = (
            insert(rooms).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
        )
        self._advance = rooms.update().where(
            rooms.c.code == sa.bindparam("room"), rooms.c.version == sa.bindparam("previous")
        )
        note = insert(notes)
        self._write_note = note.on_conflict_do_update(
            index_elements=notes.primary_key.columns,
            set_={"written_at": note.excluded.written_at, "body": note.excluded.body},
            where=notes.c.written_at <= note.excluded.written_at,
        )

    def commit(self, changes: Sequence[Change]) -> list[bool]:
        """Save changes in one transaction. False for each that another writer got in before."""
        saved = [False] * len(changes)
        added: list[dict[str, object]] = []
        with self.engine.begin() as connection:
            # All processes lock rooms in the same order, so none waits in a circle.
            for index, change in sorted(enumerate(changes), key=lambda item: item[1].row.code):
                row = change.row
                saved[index] = self._write_row(connection, row)
                if not saved[index]:
                    continue
                numbered = enumerate(change.entries, row.length - len(change.entries))
                added += ({"code": row.code, "number": n, "body": body} for n, body in numbered)
                if change.holders is not None:
                    connection.execute(holders.delete().where(holders.c.code == row.code))
                    for device in change.holders:
                        connection.execute(holders.insert(), {"code": row.code, "device": device})
            if added:
                connection.execute(entries.insert(), added)
        return saved

    def _write_row(self, connection: sa.Connection, row: Row) -> bool:
        values = row._asdict()
        if row.version == 1:
            return connection.execute(self._create, values).rowcount == 1
        values.update(room=values.pop("code"), previous=row.version - 1)
        return connection.execute(self._advance, values).rowcount == 1

    def read(self, code: str, start: int = 0) -> Stored | None:
        """The room, with its journal from entry `start` on."""
        with self.engine.connect() as connection:
            found = connection.execute(rooms.select().where(rooms.c.code == code)).first()
            if found is None:
                return None
            row = Row(*found)
            journal = (
                sa.select(entries.c.body)
                .where(entries.c.code == code, entries.c.number >= start)
                .where(entries.c.number < row.length)
                .order_by(entries.c.number)
            )
            bodies = connection.scalars(journal).all()
            kept = connection.execute(notes.select().where(notes.c.code == code))
            return Stored(row, bodies, [Note(*note) for note in kept])

    def write_notes(self, written: Collection[Note]) -> None:
        """Keep the latest of each seat's notes. Those of deleted rooms are dropped."""
        present = self.versions({note.code for note in written})
        if rows := [note._asdict() for note in sorted(written) if note.code in present]:
            with self.engine.begin() as connection:
                connection.execute(self._write_note, rows)

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        remaining = iter(codes)
        with self.engine.connect() as connection:
            while some := list(islice(remaining, _CODES_PER_QUERY)):
                query = sa.select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(some))
                found.update((code, version) for code, version in connection.execute(query))
        return found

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

    def holds(self, device: str, code: str) -> bool:
        query = holders.select().where(holders.c.code == code, holders.c.device == device)
        with self.engine.connect() as connection:
            return connection.execute(query).first() is not None

    def orphans(self, now: float) -> list[str]:
        """The rooms whose runner is gone."""
        alive = sa.select(runners.c.id).where(runners.c.expires_at > now)
        # A range, where "is not null" would do, makes both databases use the index.
        query = sa.select(rooms.c.code).where(rooms.c.runner > "", rooms.c.runner.not_in(alive))
        with self.engine.connect() as connection:
            return list(connection.scalars(query))

    def purge(self, before: float) -> int:
        """Delete finished matches, and rooms that never began, untouched since `before`."""
        old = (
            sa.select(rooms.c.code)
            .where(rooms.c.status.in_(["finished", "lobby"]), rooms.c.updated_at < before)
            .limit(20)  # A few at a time, so that moves do not wait.
        )
        total = 0
        while True:
            with self.engine.begin() as connection:
                deleted = connection.execute(rooms.delete().where(rooms.c.code.in_(old))).rowcount
            if not deleted:
                return total
            total += deleted
