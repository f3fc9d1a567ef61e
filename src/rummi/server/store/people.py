"""All that is stored of one person, as one of their browsers reaches it. Every call blocks."""

from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from rummi.server.store.belongings import exclusively, transfer
from rummi.server.store.browsers import browsers_of, person_of, unlink
from rummi.server.store.profiles import profile_of, write_profile
from rummi.server.store.results import NOBODY, results_of, uncounted_of
from rummi.server.store.schema import holders, keepers, results, rooms, sheets
from rummi.service.me.profile import Profile, changed
from rummi.service.me.results import StoredResult


@dataclass(frozen=True, slots=True)
class PersonStore:
    engine: sa.Engine
    browser: str

    def profile(self) -> Profile:
        with self.engine.connect() as connection:
            return profile_of(connection, person_of(connection, self.browser))

    def change(self, change: Profile) -> Profile:
        with exclusively(self.engine) as connection:
            person = person_of(connection, self.browser)
            profile = changed(profile_of(connection, person), change)
            write_profile(connection, person, profile)
        return profile

    def results(self) -> tuple[list[StoredResult], str, int]:
        """With my name, and how many of my matches are yet to be counted."""
        with self.engine.connect() as connection:
            person = person_of(connection, self.browser)
            uncounted = uncounted_of(connection, person)  # First, so that none is in neither.
            return results_of(connection, person), profile_of(connection, person).name, uncounted

    def rooms(self) -> dict[str, str]:
        """The status of each room in which I sit or have a result, by its code."""
        with self.engine.connect() as connection:
            person = person_of(connection, self.browser)
            codes = sa.union(
                sa.select(holders.c.code).where(holders.c.device == person),
                sa.select(results.c.code).where(results.c.person == person),
            )
            query = sa.select(rooms.c.code, rooms.c.status).where(rooms.c.code.in_(codes))
            return {row.code: row.status for row in connection.execute(query)}

    def sheets(self) -> list[str]:
        with self.engine.connect() as connection:
            mine = keepers.c.device == person_of(connection, self.browser)
            return list(connection.scalars(sa.select(sheets.c.body).join(keepers).where(mine)))

    def delete(self, room_codes: Collection[str]) -> None:
        """Forget me on all my browsers. Of these rooms and my sheets, what others have stays."""
        with exclusively(self.engine) as connection:
            person = person_of(connection, self.browser)
            unlink(connection, browsers_of(connection, person))
            write_profile(connection, person, Profile())
            _delete_sheets(connection, person)
            transfer(connection, person, NOBODY)
            connection.execute(holders.delete().where(holders.c.device == NOBODY))
            connection.execute(results.delete().where(results.c.person == NOBODY))
            for code in sorted(room_codes):
                others = (sa.exists().where(table.c.code == code) for table in (holders, results))
                connection.execute(rooms.delete().where(rooms.c.code == code, ~sa.or_(*others)))


def _delete_sheets(connection: sa.Connection, person: str) -> None:
    mine = sa.select(keepers.c.code).where(keepers.c.device == person)
    shared = sa.exists().where(keepers.c.code == sheets.c.code, keepers.c.device != person)
    connection.execute(sheets.delete().where(sheets.c.code.in_(mine), ~shared))
    connection.execute(keepers.delete().where(keepers.c.device == person))
