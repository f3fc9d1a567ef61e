"""How long abandoned matches and score sheets are kept."""

import time

import pytest
import sqlalchemy as sa

from rummi.server.store.retention import delete_abandoned_rooms, delete_abandoned_sheets
from rummi.server.store.schema import notes, rooms, sheets
from tests.server.client import eventually
from tests.server.running import running_server

DAY = 86_400
MATCH = {"companions": ["Bob"], "start": True}
SHEET = {"players": ["Ann", "Bob"], "rules": {}, "rounds": []}


def codes(engine, table):
    with engine.connect() as connection:
        return set(connection.scalars(sa.select(table.c.code)))


def let_days_pass(server, days):
    """Everyone has left. The server stops and starts, so that it keeps no later time."""
    server.stop()
    with server.engine.begin() as connection:
        for column in (rooms.c.updated_at, notes.c.written_at, sheets.c.updated_at):
            connection.execute(column.table.update().values({column: column - days * DAY}))
    server.start()


def new_sheet(client):
    response = client.http("POST", "/api/sheets", json=SHEET)
    assert response.status_code == 201, response.text
    return response.json()["code"]


@pytest.mark.slow
def test_only_what_nobody_has_opened_is_abandoned(database, visitor):
    with running_server(database) as server:
        ann = visitor(server)
        _, played, watched = (ann.create(**MATCH).await_turn().code for _ in range(3))
        slow = ann.create(rules={"clock": "turn", "turn_seconds": DAY}, **MATCH).await_turn().code
        finished = ann.create(**MATCH).await_turn().do("end_match").code
        lobby = ann.create().code
        _, read = new_sheet(ann), new_sheet(ann)
        let_days_pass(server, 40)
        ann.join(played)
        visitor(server).join(watched)
        assert ann.http("GET", f"/api/sheets/{read}").status_code == 200
        live_rooms = server.app.state.shared.hub.rooms
        eventually(lambda: not any(live.notes.unsaved for live in list(live_rooms.values())))
        with server.engine.begin() as connection:  # The restart has touched it.
            connection.execute(rooms.update().where(rooms.c.code == slow).values(updated_at=0))
            connection.execute(notes.delete().where(notes.c.code == slow))
        for delete in (delete_abandoned_rooms, delete_abandoned_sheets):
            assert delete(server.engine, time.time() - 50 * DAY) == 0
            assert delete(server.engine, time.time() - 30 * DAY) == 1
        assert codes(server.engine, rooms) == {played, watched, slow, finished, lobby}
        assert codes(server.engine, sheets) == {read}


def test_the_setting_deletes_abandoned_matches_and_sheets_but_no_finished_one(tmp_path, visitor):
    with running_server(tmp_path, keep_abandoned_days=30) as server:
        ann = visitor(server)
        ann.create(**MATCH).await_turn()
        finished = ann.create(**MATCH).await_turn().do("end_match").code
        new_sheet(ann)
        let_days_pass(server, 31)
        eventually(lambda: not codes(server.engine, sheets))
        assert codes(server.engine, rooms) == {finished}
