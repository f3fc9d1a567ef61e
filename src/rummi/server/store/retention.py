"""Deleting what has not been used since some time. Every call blocks, and returns a count."""

import sqlalchemy as sa

from rummi.server.store.schema import notes, rooms, sheets, uncounted

_AT_ONCE = 20  # So that moves do not wait.


def delete_finished_rooms(engine: sa.Engine, before: float) -> int:
    """Finished matches, and rooms that never began."""
    is_old = rooms.c.status.in_(["finished", "lobby"]) & (rooms.c.updated_at < before)
    results_kept = ~sa.exists().where(uncounted.c.code == rooms.c.code)
    return _delete(engine, rooms, is_old & results_kept)


def delete_abandoned_rooms(engine: sa.Engine, before: float) -> int:
    """Unfinished matches that nobody has changed or visited, and where no clock or bot runs."""
    visited = sa.exists().where(notes.c.code == rooms.c.code, notes.c.written_at >= before)
    at_rest = rooms.c.status.in_(["playing", "between"]) & rooms.c.runner.is_(None)
    return _delete(engine, rooms, at_rest & (rooms.c.updated_at < before) & ~visited)


def delete_abandoned_sheets(engine: sa.Engine, before: float) -> int:
    """Score sheets that nobody has changed or read."""
    unread = sa.func.coalesce(sheets.c.read_at, 0) < before
    return _delete(engine, sheets, (sheets.c.updated_at < before) & unread)


def _delete(engine: sa.Engine, table: sa.Table, is_old: sa.ColumnElement[bool]) -> int:
    total = 0
    while True:
        with engine.connect() as connection:
            codes = connection.scalars(sa.select(table.c.code).where(is_old).limit(_AT_ONCE)).all()
        if not codes:
            return total
        with engine.begin() as connection:  # Asks again, as one may have been used meanwhile.
            deletion = table.delete().where(table.c.code.in_(codes), is_old)
            total += connection.execute(deletion).rowcount
