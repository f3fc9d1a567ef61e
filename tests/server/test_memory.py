"""A busy server seldom has a full garbage collection, so what closes must be freed without one."""

import gc
import socket
import sys
import threading

import pytest

from rummi.server.live.connection import Connection
from rummi.server.live.room import LiveRoom
from rummi.server.process import garbage
from rummi.server.process.sockets import SocketProtocol
from rummi.service.rooms.room import Room
from tests.server.client import eventually, seat_two
from tests.server.running import running_server


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.enable()


def left_of(server, code):
    """The kinds of object that still stand for this room and its connections."""
    belongs = {
        Room: lambda room: room.code == code,
        LiveRoom: lambda live: live.room.code == code,
        Connection: lambda connection: code in connection.viewer.room_url,
        SocketProtocol: lambda protocol: protocol.server[1] == server.port,
    }
    return {type(o) for o in gc.get_objects() if type(o) in belongs and belongs[type(o)](o)}


@pytest.mark.skipif(sys.platform == "win32", reason="asyncio's own loop leaves cycles")
def test_closed_rooms_and_connections_are_freed_without_a_collection(
    tmp_path, visitor, no_collections
):
    with running_server(tmp_path, idle_seconds=0) as server:
        ann, bob = visitor(server), visitor(server)
        mover, other = seat_two(ann, bob, rules={"clock": "turn"}, hints=True)
        watcher = visitor(server).join(ann.code)
        mover.do("draft", **mover.turn, draft={"table": "r1 r2"}).do("chat", text="Hello")
        assert mover.refused("draft", **mover.turn, draft={}) == "malformed"
        assert mover.refused("move", **mover.turn, move={"do": "play", "table": "r1 r1 r1"})
        assert other.refused("move", **other.turn, move={"do": "draw"}) == "not-your-seat"
        assert other.refused("no such message") == "malformed"
        mover.draw()
        ann.do("end_match")
        assert left_of(server, ann.code) == {Room, LiveRoom, Connection, SocketProtocol}
        watcher.socket.socket.shutdown(socket.SHUT_RDWR)  # With no goodbye.
        ann.leave()
        bob.leave()
        eventually(lambda: not server.app.state.shared.hub.rooms)
        eventually(lambda: not left_of(server, ann.code))


def test_a_full_collection_waits_until_little_is_open_or_for_a_day(monkeypatch):
    counts = [5000, 101, 100, *[5000] * 143, 4000, 5000]
    asked, collected, done = [], [], threading.Event()

    def count_open():
        if not counts:
            done.set()
            threading.Event().wait()  # The thread has no end of its own.
        asked.append(counts.pop(0))
        return asked[-1]

    monkeypatch.setattr(garbage, "_SECONDS_BETWEEN", 0)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    monkeypatch.setattr(gc, "collect", lambda: collected.append(asked[-1]))
    garbage.collect_when_quiet(count_open)
    assert done.wait(30)
    assert collected == [100, 4000]
