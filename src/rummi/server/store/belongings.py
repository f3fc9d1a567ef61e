"""Passing all that one person's id holds to another id, within the caller's transaction."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from rummi.server.store.profiles import profile_of, write_profile
from rummi.server.store.schema import browsers, holders, keepers, notes, results, rooms, sheets
from rummi.service.me.profile import Profile, merged
from rummi.service.rooms.saved import with_new_holder

_LOCK = int.from_bytes(b"people")


@contextmanager
def exclusively(engine: sa.Engine) -> Iterator[sa.Connection]:
    """A transaction during which nobody else's id changes, in any process."""
    with engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
        yield connection


def new_seat_key() -> str:
    return secrets.token_urlsafe(18)


def transfer(connection: sa.Connection, old: str, new: str) -> None:
    """Add what `old` has to what `new` has. Seat keys and sheet links that `old` knew lapse."""
    _transfer_seats(connection, old, new)
    kept = sa.select(keepers.c.code).where(keepers.c.device == old)
    connection.execute(sheets.update().where(sheets.c.code.in_(kept)).values(token_hash=None))
    for table in (holders, keepers):
        shared = sa.select(table.c.code).where(table.c.device == new)
        connection.execute(table.delete().where(table.c.device == old, table.c.code.in_(shared)))
        connection.execute(table.update().where(table.c.device == old).values(device=new))
    for table in (browsers, results):
        connection.execute(table.update().where(table.c.person == old).values(person=new))
    write_profile(connection, new, merged(profile_of(connection, old), profile_of(connection, new)))
    write_profile(connection, old, Profile())


def _transfer_seats(connection: sa.Connection, old: str, new: str) -> None:
    """Each room gets a new version, so no process can make another move for the old id."""
    codes = connection.scalars(sa.select(holders.c.code).where(holders.c.device == old))
    for code in sorted(codes):  # The order in which all writers lock rooms.
        here = rooms.c.code == code
        if state := connection.scalar(sa.select(rooms.c.state).where(here).with_for_update()):
            state = with_new_holder(state, old, new, new_seat_key)
            connection.execute(
                rooms.update().where(here).values(state=state, version=rooms.c.version + 1)
            )
            absence = notes.update().where(notes.c.code == code, notes.c.kind == "absence")
            connection.execute(absence.values(body=sa.func.replace(notes.c.body, old, new)))
