"""Tables that everyone has left."""

import time

import pytest

from rummi.server.store.bus import Bus
from rummi.server.store.schema import notes
from tests.server.client import eventually, seat_two
from tests.server.running import running_server

pytestmark = pytest.mark.slow

TIMED = {"clock": "turn", "turn_seconds": 900}


def in_memory(server):
    return server.app.state.shared.hub.rooms


def test_a_deserted_table_pauses_leaves_memory_and_goes_on_for_any_player(tmp_path, visitor):
    with running_server(tmp_path, pause_after=0.2, idle_seconds=0) as server:
        ann, bob = visitor(server), visitor(server)
        seat_two(ann, bob, rules=TIMED)
        watcher = visitor(server).join(ann.code)
        ann.leave()
        bob.leave()
        watcher.until(lambda me: me["room"]["deserted"])
        assert (watcher["room"]["paused"], watcher["clock"]["running"]) == (True, False)
        assert watcher.join(ann.code)["room"]["paused"]
        watcher.leave()
        eventually(lambda: not in_memory(server))
        server.restart()
        first = bob.open(ann.code).receive()
        assert (first["you"]["host"], first["room"]["paused"]) == (False, False)
        assert first["clock"]["running"]


def test_the_ten_minutes_count_across_a_restart(tmp_path, visitor):
    with running_server(tmp_path) as server:
        ann, request = visitor(server), {"companions": ["Bob"], "rules": TIMED, "start": True}
        long_gone, just_gone = (ann.create(**request).await_turn().code for _ in range(2))
        ann.leave()
        server.stop()
        with server.engine.begin() as connection:
            for code, seconds in ((long_gone, 601), (just_gone, 500)):
                aged = notes.update().values(written_at=time.time() - seconds)
                connection.execute(aged.where(notes.c.code == code))
        server.start()
        eventually(lambda: server.room(long_gone).deserted)
        assert not server.room(just_gone).paused


def test_a_player_at_another_server_counts_even_if_its_news_is_lost(postgres, visitor, monkeypatch):
    monkeypatch.setattr(Bus, "publish", lambda *_: None)
    database = postgres.new_database()
    with running_server(database) as one, running_server(database) as two:
        ann = visitor(one).create(companions=["Bob"], rules=TIMED, start=True).await_turn()
        live = in_memory(one)[ann.code]
        ann.leave()
        eventually(lambda: not live.connections and not live.notes.unsaved)
        visitor(two, token=ann.token).join(ann.code)
        eventually(lambda: not in_memory(two)[ann.code].notes.unsaved)
        # As if the first server, which runs the clock, had heard nothing for eleven minutes.
        heard = live.notes._latest
        heard[0, "attended"] = heard[0, "attended"]._replace(written_at=time.time() - 660)
        eventually(lambda: heard[0, "attended"].written_at > time.time() - 600)
        assert not any(seen.paused for seen in (live.room, one.room(ann.code)))
