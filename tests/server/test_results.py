"""Each match counts once, whatever happens to the server, the room or the person."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from rummi.records.record_file import read_record
from rummi.server.live.counting import count_old_matches
from rummi.server.store import rooms as room_store
from rummi.server.store.backup import back_up
from rummi.server.store.migrate import open_database
from rummi.server.store.retention import delete_finished_rooms
from rummi.server.store.schema import entries, metadata, results, uncounted
from tests.house_rules import ONE_DRAW_MATCH
from tests.server.client import DRAW, eventually, seat_two
from tests.server.keep_database import STORED
from tests.server.running import running_server
from tests.server.test_devices import SHEET, devices, link, rooms_of

pytestmark = pytest.mark.slow


def overview(client):
    return client.http("GET", "/api/me/overview").json()


def matches(client):
    return overview(client)["matches"]["matches"]


def play(ann, bob, **request):
    mover, other = seat_two(ann, bob, rules=ONE_DRAW_MATCH, **request)
    mover.draw()
    other.until(lambda me: me.status == "finished")
    return ann.code


def change(client, **profile):
    return client.http("POST", "/api/me/profile", json=profile)


def all_counted(server):
    with server.engine.connect() as connection:
        return not connection.execute(uncounted.select()).first()


def test_matches_of_the_first_release_count_once_with_two_servers(database, tmp_path, visitor):
    """The database was written by release d601335."""
    made = json.loads((STORED / "finished-matches.json").read_text(encoding="utf-8"))
    rooms, old = made["rooms"], tmp_path / "old.sqlite"
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.executescript((STORED / "finished-matches.sql").read_text(encoding="utf-8"))
        damage = "UPDATE entries SET body = '{' WHERE code = ?"
        connection.execute(damage, [rooms["damaged"]["code"]])
    back_up(str(old), database)
    with closing(open_database(database).connect()) as connection:
        assert delete_finished_rooms(connection.engine, time.time() + 10**9) == 0
    connection.engine.dispose()
    with running_server(database) as one, running_server(database) as two:
        ann, bob = visitor(one, token=made["ann"]), visitor(two, token=made["bob"])
        eventually(lambda: all_counted(one))
        lines = {line["code"]: line for line in matches(ann)}
        counted = [rooms[name] for name in ("shared", "hinted", "friends")]
        assert list(lines) == [room["code"] for room in counted]
        for room in counted:
            line = lines[room["code"]]
            assert (line["total"], line["ending"] == "won") == (
                room["totals"][0],
                room["winners"] == [0],
            )
        assert [line["rating"] is not None for line in lines.values()] == [False, False, True]
        assert [line["opponents"][0]["name"] for line in matches(bob)] == ["Ann"]
        ann.join(rooms["unfinished"]["code"]).do("start", round=1).draw_out_the_round()
        assert (len(matches(ann)), overview(ann)["uncounted"]) == (4, 0)


def test_a_result_is_saved_with_the_last_move_or_neither_is(server, visitor, monkeypatch):
    mover, other = seat_two(visitor(), visitor(), rules=ONE_DRAW_MATCH)
    add_results = room_store.add_results

    def fail_after(*arguments):
        add_results(*arguments)
        raise sa.exc.OperationalError("", None, OSError("the disk is gone"))

    with monkeypatch.context() as patch:
        patch.setattr(room_store, "add_results", fail_after)
        assert mover.refused("move", **mover.turn, move=DRAW) == "unavailable"
    assert (matches(mover), server.room(mover.code).status) == ([], "playing")
    mover.draw().do("remove", name=mover.names[mover["you"]["seats"][0]])
    assert sorted(line["ending"] for line in matches(mover) + matches(other)) == ["lost", "won"]


def test_results_are_rebuilt_from_the_journal_and_outlive_their_room(tmp_path, visitor):
    with running_server(tmp_path) as server:
        ann = visitor(server)
        code = play(ann, visitor(server))
        [line] = matches(ann)
        server.stop()
        with server.engine.begin() as connection:
            connection.execute(results.delete())
            connection.execute(uncounted.insert().values(code=code))
        server.start()
        eventually(lambda: all_counted(server))
        assert matches(ann) == [line]
        assert delete_finished_rooms(server.engine, time.time() + 1) == 1
        assert matches(ann) == [{**line, "code": None}]


def test_linking_merges_records_and_profiles_and_counts_a_shared_match_once(visitor):
    laptop, phone, friend = visitor(), visitor(), visitor()
    codes = [play(laptop, friend), play(phone, friend), play(laptop, phone)]
    change(laptop, name="Ann", progress={"finished.sets": 1})
    change(phone, name="Annie", face="owl", progress={"counted.easy.7": 1})
    link(laptop, phone)
    assert [line["code"] for line in matches(phone)] == codes[::-1]
    progress = {"finished.sets": 1, "counted.easy.7": 1}
    assert change(phone).json() == {"name": "Ann", "face": "owl", "progress": progress}
    [rival] = overview(friend)["games"][0]["rivals"]
    assert rival["ahead"] + rival["behind"] == 2


@pytest.mark.parametrize("bad", [{"name": "x" * 41}, {"face": "../logo"}, {"progress": {"<": 1}}])
def test_a_bad_profile_is_refused_and_changes_nothing(visitor, bad):
    ann = visitor()
    kept = change(ann, name="Ann").json()
    assert change(ann, **bad).status_code in (400, 422)
    assert ann.http("GET", "/api/me/profile").json() == kept


def test_all_of_mine_is_exported_then_deleted_and_a_friends_record_stays(database, visitor):
    with running_server(database) as server:
        ann, bob = visitor(server), visitor(server)
        phone = link(ann, visitor(server))
        change(ann, name="Zoë", progress={"finished.sets": 1})
        ann.http("POST", "/api/sheets", json=SHEET)
        shared = play(ann, bob)
        one_device = ann.create(rules=ONE_DRAW_MATCH, companions=["Cy"], start=True)
        alone = one_device.draw_out_the_round().code
        ann.create(companions=["Cy"])
        seat_two(ann, bob)
        his = overview(bob)
        download = phone.http("GET", "/api/me/export")
        mine = download.json()
        assert (mine["name"], len(mine["devices"]), len(mine["sheets"])) == ("Zoë", 2, 1)
        assert [match["table"] for match in mine["matches"]] == [shared, alone]
        assert read_record(mine["records"][shared]).players == ("Ann", "Bob")
        assert not any(person in download.text for person in server.room(shared).devices)
        (person,) = server.room(alone).devices

        assert phone.http("DELETE", "/api/me").status_code == 204
        with server.engine.begin() as connection:
            connection.execute(uncounted.insert().values(code=shared))
        counting = count_old_matches(server.app.state.shared.hub)
        asyncio.run_coroutine_threadsafe(counting, server._server.servers[0].get_loop()).result()
        assert all_counted(server)
        for client in (ann, phone):
            assert (matches(client), rooms_of(client), devices(client)) == ([], set(), [])
        assert overview(bob) == his
        assert bob.join(bob.code)["you"]["host"]
        with server.engine.connect() as connection:
            left = {
                table: connection.execute(table.select()).all() for table in metadata.sorted_tables
            }
        assert not any(trace in str(list(left.values())) for trace in (person, "Zoë", '"Cy"'))
        assert ({row.code for row in left[entries]}, len(left[results])) == ({shared, bob.code}, 1)
