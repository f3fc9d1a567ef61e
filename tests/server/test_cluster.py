"""Two servers on one PostgreSQL, with the players of a match split between them."""

import time

import pytest

from rummi.server.store.bus import Bus
from tests.server.client import DRAW, eventually, seat_two
from tests.server.process import ServerProcess
from tests.server.running import running_server


@pytest.fixture(scope="module")
def pair(postgres):
    database = postgres.new_database()
    with running_server(database) as one, running_server(database) as two:
        yield one, two


@pytest.fixture
def players(pair, visitor):
    return seat_two(visitor(pair[0]), visitor(pair[1]))


def draft_arrives(mover, other):
    """Drafts travel by notification alone, so this shows that both ends are listening."""
    tile = mover.view["rack"].split()[0]
    mover.do("draft", **mover.turn, draft={"table": tile})
    return other.sync()["draft"] == {**mover.turn, "draft": {"table": "?"}}


def test_moves_drafts_chat_and_presence_cross_between_servers(players):
    mover, other = players
    eventually(lambda: draft_arrives(mover, other))
    mover.draw().do("chat", text="your go")
    other.until(lambda me: me["chat"] and me.my_turn and me["presence"]["online"] == [0, 1])
    other.draw().leave()
    mover.until(lambda me: me.step == 3 and me["presence"]["online"] == me["you"]["seats"])


def test_one_move_sent_to_both_servers_at_once_is_made_once(pair, players, visitor):
    mover, _ = players
    twin = visitor(pair[0] if mover.url == pair[1].url else pair[1], token=mover.token)
    twin.join(mover.code)
    answers = []
    for client in (mover, twin):
        client.send("move", id="race", **mover.turn, move=DRAW)
    for client in (mover, twin):
        while (answer := client.receive()).get("id") != "race":
            pass
        answers.append(answer.get("code", "ok"))
    assert sorted(answers) == ["ok", "stale"]
    assert pair[0].room(mover.code).history.step == 2


def test_one_server_runs_the_clock_and_plays_a_draft_that_only_the_other_got(
    pair, visitor, monkeypatch
):
    ann = visitor(pair[0])
    ann.create(rules={"clock": "turn", "turn_seconds": 1}, companions=["Bob"], start=True)
    ann.await_turn().do("pause", paused=True)
    elsewhere = visitor(pair[1], token=ann.token).join(ann.code)
    monkeypatch.setattr(Bus, "publish", lambda *_: None)
    elsewhere.do("draft", **ann.turn, draft={"table": ann.view["rack"].split()[0]})
    tables = [server.app.state.shared.hub.rooms[ann.code] for server in pair]
    eventually(lambda: not tables[1].notes.unsaved)
    step = ann.do("pause", paused=False).step
    ann.until(lambda me: me.step > step)
    assert ann.view["recent"][-1]["kind"] == "penalty"
    elsewhere.until(lambda me: me.step > step)  # With every notification lost.
    assert eventually(lambda: [table.is_run_here for table in tables].count(True) == 1)
    ann.do("end_match")


def test_a_database_outage_refuses_moves_and_then_heals(postgres, players):
    mover, other = players
    postgres.stop()
    try:
        assert mover.refused("move", **mover.turn, move=DRAW) == "unavailable"
        assert mover.http("GET", "/healthz").status_code == 503
    finally:
        postgres.start()
    mover.draw()
    eventually(lambda: draft_arrives(other.await_turn(), mover))


def kill_while_a_bot_thinks(survivor, visitor):
    """The doomed server's bot would never move. Returns a watcher at the other, and the step."""
    with ServerProcess(survivor.database, bot_delay=1000) as doomed:
        bob = visitor(doomed).create(bots=["easy"], start=True)
        watcher = visitor(survivor).join(bob.code)
        if bob.until(lambda me: me.step).my_turn:
            bob.draw()
    return watcher, bob.step


def test_when_a_server_dies_the_other_runs_its_bots(pair, visitor):
    watcher, step = kill_while_a_bot_thinks(pair[0], visitor)
    assert watcher.until(lambda me: me.step > step)["log"][-1]["text"].startswith("Widget")


@pytest.mark.long
@pytest.mark.parametrize("attempt", range(5))
def test_that_takes_under_five_seconds(pair, visitor, attempt):
    watcher, step = kill_while_a_bot_thinks(pair[0], visitor)
    killed_at = time.monotonic()
    watcher.until(lambda me: me.step > step)
    assert time.monotonic() - killed_at < 5
