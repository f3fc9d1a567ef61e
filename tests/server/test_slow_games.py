"""A move a day: such a room is out of memory for most of its life."""

import time

import pytest

from rummi.server.store.schema import runners
from tests.server.client import eventually, seat_two
from tests.server.running import running_server
from tests.server.slow import A_MOVE_A_DAY, DAY, HOUR, pass_time


def test_the_match_starts_when_the_last_friend_sits_down_with_the_host_gone(visitor):
    ann = visitor().create(rules=A_MOVE_A_DAY, expected=3).sync()
    ann.leave()
    bob = visitor().join(ann.code).do("sit", name="Bob").sync()
    assert bob.status == "lobby"
    visitor().join(ann.code).do("sit", name="Cy").sync()
    bob.until(lambda me: me.status == "playing")
    (listed,) = ann.http("GET", "/api/tables").json()
    assert listed["deadline"] == pytest.approx(time.time() + DAY, abs=60)


@pytest.mark.slow
def test_a_room_leaves_memory_and_its_turn_still_ends_after_a_restart(database, visitor):
    with running_server(database, idle_seconds=0) as server:
        mover, other = seat_two(visitor(server), visitor(server), rules=A_MOVE_A_DAY)
        mover.leave(), other.leave()
        eventually(lambda: not server.app.state.shared.hub.rooms)
        before = server.room(mover.code)
        server.restart()
        assert server.room(mover.code).clock == before.clock
        pass_time(server.engine, mover.code, DAY)
        eventually(lambda: server.room(mover.code).history.step == 2)
        assert other.join(mover.code).my_turn
        assert other["clock"]["left"] == pytest.approx(DAY, abs=60)


@pytest.mark.slow
def test_a_bot_answers_at_once_and_the_room_sleeps_again(tmp_path, visitor):
    with running_server(tmp_path, idle_seconds=0) as server:
        ann = visitor(server).create(rules=A_MOVE_A_DAY, bots=["easy"], start=True).await_turn()
        ann.leave()
        pass_time(server.engine, ann.code, DAY)
        eventually(lambda: server.room(ann.code).history.step == ann.step + 2)
        eventually(lambda: not server.app.state.shared.hub.rooms)


@pytest.mark.slow
def test_days_without_a_server_are_given_back(database, visitor):
    with running_server(database) as server:
        mover, _ = seat_two(visitor(server), visitor(server), rules=A_MOVE_A_DAY)
        server.stop()
        pass_time(server.engine, mover.code, 3 * DAY + HOUR)
        with server.engine.begin() as connection:
            earlier = {name: runners.c[name] - 3 * DAY for name in ("seen_at", "expires_at")}
            connection.execute(runners.update().values(earlier))
        server.start()
        eventually(lambda: server.room(mover.code).clock.left(time.time()) > 0)
        assert mover.join(mover.code).step == 1
        assert mover["clock"]["left"] == pytest.approx(DAY - HOUR, abs=60)
