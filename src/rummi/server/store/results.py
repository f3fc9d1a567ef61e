"""Results of matches in the database. Every call blocks."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rummi.server.store.schema import holders, results, rooms, uncounted
from rummi.service.me.results import Result, StoredResult

NOBODY = "nobody"
"""Holds the seats of people who deleted their record, in rooms that others still have."""

Due = Sequence[tuple[str, Result]]


def add_results(connection: sa.Connection, code: str, due: Due) -> None:
    """A seat that has a result keeps it."""
    insert: Any = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    for person, result in due:
        if person != NOBODY:
            row = {"match_id": result.match, "seat": result.seat, "person": person, "code": code}
            added = insert(results).values(**row, body=result.model_dump_json())
            connection.execute(added.on_conflict_do_nothing())


def results_of(connection: sa.Connection, person: str) -> list[StoredResult]:
    is_mine = results.c.person == person
    mine = connection.execute(results.select().where(is_mine)).all()
    everyone = sa.select(results.c.match_id, results.c.seat, results.c.person).where(
        results.c.match_id.in_(sa.select(results.c.match_id).where(is_mine))
    )
    people: dict[str, dict[int, str]] = {}
    for match, seat, holder in connection.execute(everyone):
        people.setdefault(match, {})[seat] = holder
    return [StoredResult(row.body, row.code, people.get(row.match_id, {})) for row in mine]


def uncounted_of(connection: sa.Connection, person: str) -> int:
    mine = holders.join(uncounted, holders.c.code == uncounted.c.code)
    query = sa.select(sa.func.count()).select_from(mine).where(holders.c.device == person)
    return connection.execute(query).scalar_one()


def some_uncounted(engine: sa.Engine) -> list[str]:
    with engine.connect() as connection:
        return list(connection.scalars(sa.select(uncounted.c.code).limit(200)))


def count(engine: sa.Engine, code: str, version: int, due: Due) -> None:
    """Does nothing once the room has left `version`, since its people's ids may have changed."""
    unchanged = rooms.update().where(rooms.c.code == code, rooms.c.version == version)
    with engine.begin() as connection:
        if connection.execute(unchanged.values(version=version)).rowcount:
            add_results(connection, code, due)
            connection.execute(uncounted.delete().where(uncounted.c.code == code))
