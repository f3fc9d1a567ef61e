"""Names, faces and progress in the database, within the caller's transaction."""

import sqlalchemy as sa

from rummi.server.store.schema import profiles
from rummi.service.me.profile import Profile, read_profile


def profile_of(connection: sa.Connection, person: str) -> Profile:
    query = sa.select(profiles.c.body).where(profiles.c.person == person)
    return read_profile(connection.scalar(query))


def write_profile(connection: sa.Connection, person: str, profile: Profile) -> None:
    """An empty one takes no row."""
    connection.execute(profiles.delete().where(profiles.c.person == person))
    if profile != Profile():
        connection.execute(profiles.insert().values(person=person, body=profile.model_dump_json()))
