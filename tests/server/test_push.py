"""Notifications, from a real server to a push service on loopback."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy as sa

from rummi.server.limits import Rate
from rummi.server.live import connection
from rummi.server.store.backup import back_up
from rummi.server.store.push import PushStore
from tests.server.client import eventually, seat_two
from tests.server.process import ServerProcess
from tests.server.push_service import running_push_service
from tests.server.running import LOOSE_LIMITS, running_server
from tests.server.slow import A_MOVE_A_DAY, DAY, HOUR, pass_time, wake_time

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def service():
    with running_push_service() as started:
        yield started


@pytest.fixture(scope="module")
def quick(service):
    return {"push_hosts": frozenset([service.origin]), "call_delay": 0.1}


@pytest.fixture(scope="module")
def server(tmp_path_factory, quick):
    with running_server(tmp_path_factory.mktemp("push"), **quick) as started:
        yield started


def subscribed(client):
    return client.http("GET", "/api/push").json()["endpoint"]


def call_a_stranger(service, visitor, at=None):
    """Returns once a later call has come, so that one which has not come never will."""
    mover, other = seat_two(visitor(at), visitor(at))
    inbox = service.subscribe(other)
    other.leave()
    mover.draw()
    inbox.messages(1)


def test_an_absent_player_is_called_reminded_and_called_for_the_next_turn(server, service, visitor):
    german = {"accept_language": "de"}
    mover, other = seat_two(visitor(**german), visitor(**german), rules=A_MOVE_A_DAY)
    name = mover.names[mover["you"]["seats"][0]]
    inbox = service.subscribe(other)
    other.leave()
    mover.draw()
    assert inbox.messages(1) == [
        {
            "title": "Du bist dran",
            "body": f"Sabra mit {name}. Du hast noch 1 Tag.",
            "lang": "de",
            "waiting": 1,
            "code": mover.code,
            "path": f"/t/{mover.code}",
        }
    ]
    headers = inbox.posts[0][0]
    assert inbox.claims(headers)["sub"] == "https://127.0.0.1"
    assert int(headers["TTL"]) == pytest.approx(DAY, abs=60)
    pass_time(server.engine, mover.code, 18 * HOUR)
    assert inbox.messages(2)[1]["body"].endswith("6 Stunden.")
    pass_time(server.engine, mover.code, 6 * HOUR)
    mover.until(lambda me: me.step == 3)
    assert other.http("GET", "/api/push").json()["waiting"] == []
    mover.draw()
    assert inbox.titles(3) == ["Du bist dran", "Deine Zeit läuft ab", "Du bist dran"]


def test_only_a_page_in_sight_keeps_the_call_away(service, visitor, monkeypatch):
    inboxes, players = {}, {}
    for fate in ("stays", "hidden", "frozen", "leaves"):
        mover, players[fate] = seat_two(visitor(), visitor())
        inboxes[fate] = service.subscribe(players[fate])
        mover.draw()
    alone = visitor().create(bots=["easy"], start=True).await_turn()
    inboxes["alone"] = service.subscribe(alone)
    alone.leave()
    players["hidden"].do("ping", hidden=True)
    players["leaves"].leave()
    monkeypatch.setattr(connection, "_BELIEVED", 0)
    players["frozen"].do("ping", hidden=False)
    for fate in ("hidden", "frozen", "leaves"):
        assert inboxes[fate].titles(1) == ["Your turn"]
    players["leaves"].join(players["leaves"].code)
    call_a_stranger(service, visitor)
    players["leaves"].leave()
    call_a_stranger(service, visitor)
    counts = {fate: len(inbox.posts) for fate, inbox in inboxes.items()}
    assert counts == {"stays": 0, "hidden": 1, "frozen": 1, "leaves": 1, "alone": 0}


def test_the_end_of_a_slow_match_is_told_to_those_who_missed_it(server, service, visitor):
    ann, bob = visitor(), visitor()
    seat_two(ann, bob, rules=A_MOVE_A_DAY)
    bob.leave()
    ann.until(lambda me: len(me["presence"]["online"]) == 1).do("end_match")
    witness, absent = service.subscribe(ann), service.subscribe(bob)
    call_a_stranger(service, visitor)
    ann.leave()
    call_a_stranger(service, visitor)
    pass_time(server.engine, ann.code, 10)
    assert (absent.titles(1), witness.posts) == (["The match is over"], [])


def test_a_move_with_everyone_present_asks_the_database_nothing_more(server, service, visitor):
    mover, other = seat_two(visitor(), visitor(), rules=A_MOVE_A_DAY)
    service.subscribe(other)
    asked = []

    def note(_connection, _cursor, statement, values, *_):
        # The upkeep does these by its own timers, whether or not anyone moves.
        if not statement.startswith(("SELECT rooms.code, rooms.version \n", "INSERT INTO notes")):
            asked.append((statement.split()[:3], str(values)))

    sa.event.listen(server.engine, "before_cursor_execute", note)
    mover.draw()
    sa.event.remove(server.engine, "before_cursor_execute", note)
    ours = [" ".join(words) for words, values in asked if mover.code in values]
    assert ours == ["UPDATE rooms SET", "INSERT INTO entries"]
    assert wake_time(server.engine, mover.code) == pytest.approx(time.time() + 18 * HOUR, abs=60)


def test_bad_answers_harm_nothing_and_only_a_dead_subscription_is_dropped(service, visitor, caplog):
    inboxes, players, elsewhere = {}, {}, service.inbox("")
    for status in (410, 500, 307, "silent"):
        mover, players[status] = seat_two(visitor(), visitor())
        inbox = inboxes[status] = service.subscribe(players[status])
        inbox.headers["Location"] = elsewhere.endpoint
        if status == "silent":
            inbox.answering.clear()
        else:
            inbox.status = status
        players[status].leave()
        mover.draw()
    assert all(inbox.messages(1) for inbox in inboxes.values())
    players["silent"].join(mover.code).draw()
    call_a_stranger(service, visitor)
    eventually(lambda: subscribed(players[410]) is None and "took no notification" in caplog.text)
    assert all(subscribed(players[status]) for status in (500, 307, "silent"))
    assert elsewhere.posts == []
    assert not any(inbox.path in caplog.text for inbox in inboxes.values())
    assert mover.http("GET", f"/api/tables/{mover.code}/notified").json() == [
        players["silent"]["you"]["seats"][0]
    ]
    assert visitor().http("GET", f"/api/tables/{mover.code}/notified").status_code == 400
    inboxes["silent"].answering.set()


def test_a_browser_has_one_subscription_and_may_not_make_many(tmp_path, service, quick, visitor):
    limits = replace(LOOSE_LIMITS, creations=Rate(4, 1e-9))
    with running_server(tmp_path, limits=limits, **quick) as server:
        ann, again = visitor(server), visitor(server)
        service.subscribe(ann)
        inbox = service.subscribe(ann)
        assert subscribed(ann) == inbox.endpoint

        def put(client, **changes):
            body = {"endpoint": inbox.endpoint, **inbox.keys, **changes}
            return client.http("PUT", "/api/push", json=body)

        assert put(ann, auth="short").status_code == 422
        assert put(ann, endpoint="no address").json()["code"] == "unknown-push-service"
        assert put(again).status_code == 204  # The same browser, with its cookie lost.
        assert (subscribed(ann), subscribed(again)) == (None, inbox.endpoint)
        assert put(ann).status_code == 429
        again.http("DELETE", "/api/push")
        assert subscribed(again) is None


def test_all_of_a_persons_browsers_are_called_until_one_is_revoked(service, visitor):
    mover, other = seat_two(visitor(), visitor())
    other.leave()
    app = visitor()
    code = other.http("POST", "/api/me/link", json={"label": "Safari"}).json()["code"]
    app.http("POST", "/api/me/devices", json={"label": "App", "code": code})
    inboxes = service.subscribe(other), service.subscribe(app)
    mover.draw()
    assert [inbox.titles(1) for inbox in inboxes] == [["Your turn"]] * 2
    handle = other.http("GET", "/api/me/devices").json()[1]["handle"]
    other.http("DELETE", f"/api/me/devices/{handle}")
    assert (subscribed(other), subscribed(app)) == (inboxes[0].endpoint, None)


def test_a_call_outlasts_a_stop_and_a_backup_and_is_made_once(tmp_path, service, quick, visitor):
    with running_server(tmp_path, **quick | {"call_delay": DAY}) as server:
        mover, other = seat_two(visitor(server), visitor(server), rules=A_MOVE_A_DAY)
        inbox = service.subscribe(other)
        other.leave()
        mover.until(lambda me: len(me["presence"]["online"]) == 1).draw()
    back_up(server.database, copy := str(tmp_path / "copy.sqlite"))
    with running_server(copy, **quick) as server:
        pass_time(server.engine, mover.code, 10)
        assert inbox.titles(1) == ["Your turn"]
    with running_server(copy, **quick) as server:
        visitor(server).join(mover.code)
        call_a_stranger(service, visitor, server)
    assert len(inbox.posts) == 1


def test_two_processes_share_keys_and_call_once(postgres, service, quick, visitor):
    database = postgres.new_database()
    with (
        ServerProcess(database, push_hosts=service.origin) as one,
        running_server(database, **quick | {"call_delay": 0.5}) as two,
    ):
        mover, other = seat_two(visitor(one), visitor(two), rules=A_MOVE_A_DAY)
        with ThreadPoolExecutor() as threads:
            _, inbox = threads.map(service.subscribe, (mover, other))
        assert len({each.server_key for each in list(service.inboxes.values())[-2:]}) == 1
        other.do("ping", hidden=True)
        mover.draw()
        assert inbox.titles(1) == ["Your turn"]
        pass_time(two.engine, mover.code, 18 * HOUR)
        assert inbox.titles(2) == ["Your turn", "Your time is running out"]
        pass_time(two.engine, mover.code, 6 * HOUR)
        assert mover.until(lambda me: me.my_turn).step == 3
        assert len(inbox.posts) == 2


def test_of_many_who_claim_a_call_one_gets_it(database, visitor):
    with running_server(database) as server, ThreadPoolExecutor() as threads:
        code, store = visitor(server).create().code, PushStore(server.engine)
        for number, winners in ((5, 1), (6, 1), (5, 0)):
            assert sum(threads.map(store.claim, [code] * 4, [0] * 4, [number] * 4)) == winners


def test_a_server_loads_the_push_libraries_only_when_it_needs_them():
    check = "import sys, rummi.server.app; sys.exit('pywebpush' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
