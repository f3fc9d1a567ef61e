import json
import socket
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rummi.server.limits import Allowance, Limits, Rate
from tests.server.client import eventually, seat_two
from tests.server.running import running_server

TIGHT = Limits(messages=Rate(20, 0), chat=Rate(2, 0), misses=Rate(3, 0), connections=4, watchers=2)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("strict"), limits=TIGHT) as server:
        yield server


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("", "malformed", "not valid JSON"),
        (b"\xff\xfe", "malformed", "not valid JSON"),
        ('{"type":"desk","seat":0,"desk":{"a":NaN}}', "malformed", "not valid JSON"),
        ('{"type":"chat","text":"\\ud800"}', "malformed", "not valid JSON"),
        ('{"type":"desk","seat":0,"desk":{"a":[-1e999]}}', "malformed", "not valid JSON"),
        ("[" * 16 + "]" * 16, "malformed", "malformed at"),
        ("[" * 17 + "]" * 17, "malformed", "nested more than 16"),
        ("[" * 30_000, "malformed", "nested more than 16"),
        ('{"type":"sit"}', "malformed", "sit.name"),
        ('{"type":"ready","round":true}', "malformed", "ready.round"),
        (json.dumps({"type": "chat", "text": "x" * 501}), "chat-too-long", "500"),
        (json.dumps({"type": "desk", "seat": 0, "desk": {"": "x" * 8000}}), "too-large", "8 kB"),
        (" " * 64_001, "too-large", "64 kB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_bad_message_is_refused_in_words_and_changes_nothing(server, visitor, text, code, words):
    ann = visitor().create(companions=["Bob"], start=True).await_turn().sync()
    before = server.room(ann.code)
    ann.socket.send(text)
    refusal = ann.receive()
    assert (refusal["code"], words in refusal["reason"]) == (code, True)
    assert server.room(ann.sync().code) == before


def test_a_huge_message_ends_its_connection(visitor):
    ann = visitor().create()
    with suppress(ConnectionClosed):
        ann.socket.send(" " * 300_000)
    assert ann.close_code() in (1009, 1006)


@pytest.mark.parametrize(
    ("body", "status"),
    [(b" " * 2_000_001, 413), (b"[" * 100_000, 400), (b'{"name":"\\udc00"}', 400), (b"{}", 422)],
    ids=["large", "deep", "half a character", "incomplete"],
)
def test_a_bad_body_is_refused(visitor, body, status):
    response = visitor(Content_Type="application/json").http("POST", "/api/tables", content=body)
    assert (response.status_code, set(response.json())) == (status, {"code", "reason", "tiles"})


def test_a_draft_is_measured_before_it_is_read(visitor):
    ann = visitor().create(companions=["Bob"], start=True).await_turn()
    assert ann.refused("draft", **ann.turn, draft={"table": "x" * 9000}) == "too-large"


@pytest.mark.parametrize("host", ["x" * 3000, "[", "a/b"], ids=["long", "bracket", "path"])
def test_a_host_header_that_is_no_host_is_refused(visitor, host):
    ann = visitor().create()
    assert ann.http("GET", f"/t/{ann.code}/qr.svg", headers={"Host": host}).status_code == 400


def test_costly_rules_count_as_solves_and_refused_tables_as_tables(tmp_path, visitor):
    patterns = [{"name": "Any", "scores": [300, 200, 100]}]
    request = {"name": "Ann", "game": "international", "rules": {"patterns": patterns}}
    limits = Limits(work=Rate(1, 0), creations=Rate(3, 0))
    with running_server(tmp_path, limits=limits) as server:
        ann = visitor(server).create(**request)
        assert ann["room"]["rules"]["patterns"][0]["name"] == "Any"
        assert ann.refused("configure", rules=request["rules"]) == "too-many"
        assert ann.http("POST", "/api/rules/international/patterns").status_code == 429
        bodies = [request, {"name": ""}, {"name": "Ann"}]
        statuses = [ann.http("POST", "/api/tables", json=body).status_code for body in bodies]
        assert statuses == [429, 400, 429]


def test_a_flood_is_refused_and_then_cut_off(strict, visitor):
    ann = visitor(strict, X_Forwarded_For="127.0.1.1").create()
    assert ann.do("chat", text="1").do("chat", text="2").refused("chat", text="3") == "too-many"
    with suppress(ConnectionClosed):
        for _ in range(130):
            ann.send("ping")
    assert ann.close_code() == 4429
    assert "Too many messages" in ann.received[-1]


def test_guessing_is_cut_short_without_locking_players_out(strict, visitor):
    ann = visitor(strict, X_Forwarded_For="127.0.1.2").create()
    guesser = visitor(strict, X_Forwarded_For="127.0.1.2")
    watcher = visitor(strict, X_Forwarded_For="127.0.1.2")
    assert watcher.http("GET", f"/api/tables/{ann.code[:3]}-{ann.code[3:]}").status_code == 200
    assert guesser.http("GET", "/api/tables/BBBBBB").status_code == 404
    assert guesser.http("GET", "/t/CCCCCC").status_code == 404
    assert guesser.open("DDDDDD").close_code() == 4404
    for path in (f"/api/tables/{ann.code}", f"/t/{ann.code}", f"/api/tables/{ann.code}/record"):
        assert guesser.http("GET", path).status_code == 429
    assert guesser.open(ann.code).close_code() == 4429
    assert ann.join(ann.code)["you"]["host"]
    assert watcher.join(ann.code)["you"]["seats"] == []


def test_connections_are_limited_per_table_and_per_address(strict, visitor):
    address = {"X_Forwarded_For": "127.0.1.3"}
    ann = visitor(strict, **address).create()
    visitor(strict, **address).join(ann.code)
    assert (
        "watchers"
        in visitor(strict, X_Forwarded_For="127.0.1.4").open(ann.code).receive()["reason"]
    )
    for _ in range(2):
        visitor(strict, token=ann.token, **address).join(ann.code)
    assert visitor(strict, token=ann.token, **address).open(ann.code).close_code() == 4429


def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(server, visitor):
    mover, other = seat_two(visitor(), visitor())
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    deaf = visitor(token=mover.token).open(mover.code, sock=narrow, max_queue=1, close_timeout=0)
    live = server.app.state.shared.hub.rooms[mover.code]
    eventually(lambda: len(live.connections) == 3)
    for _ in range(5000):
        mover.do("draft", **mover.turn, draft={"table": "", "padding": "x" * 7000})
        if len(live.connections) == 2:
            break
    assert (len(live.connections), deaf.received) == (2, [])
    narrow.shutdown(socket.SHUT_RDWR)
    mover.draw()
    assert other.await_turn().draw().step == 3


def test_an_allowance_refills_up_to_its_burst():
    now = 0.0
    allowance = Allowance(Rate(2, 0.5), lambda: now)
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    now = 2.0
    assert [allowance.take() for _ in range(2)] == [True, False]
    now = 1000.0
    assert allowance.left == 2
