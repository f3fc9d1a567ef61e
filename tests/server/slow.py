"""Days going by for a stored room, and for the server that runs it."""

import json

import sqlalchemy as sa

from rummi.server.store.schema import rooms

HOUR = 3600
DAY = 24 * HOUR
A_MOVE_A_DAY = {"clock": "turn", "turn_seconds": DAY}


def pass_time(engine, code, seconds):
    """Moves the room's times into the past."""
    with engine.begin() as connection:
        ours = rooms.c.code == code
        # The write comes first, so that no other falls between the next two.
        connection.execute(rooms.update().where(ours).values(version=rooms.c.version + 1))
        state = json.loads(connection.scalar(sa.select(rooms.c.state).where(ours)))
        if state["clock"]:
            state["clock"]["since"] -= seconds
        earlier = {"state": json.dumps(state), "wake_at": rooms.c.wake_at - seconds}
        connection.execute(rooms.update().where(ours).values(earlier))


def wake_time(engine, code):
    with engine.connect() as connection:
        return connection.scalar(sa.select(rooms.c.wake_at).where(rooms.c.code == code))
