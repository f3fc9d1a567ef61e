import asyncio
import time

import pytest

from rummi.service.rooms import hosting
from tests.server.client import DRAW, seat_two
from tests.server.running import running_server

HOST_ONLY = {
    "add_bot": {"seat": 2},
    "reorder": {"names": ["Bob", "Ann"]},
    "configure": {"hints": True},
    "hand_over": {"name": "Bob"},
    "start": {"round": 0},
    "remove": {"name": "Ann"},
    "pause": {"paused": True},
    "stand_in": {"seat": 0, "on": True},
    "end_match": {},
    "rematch": {},
}


@pytest.fixture
def lobby(visitor):
    ann = visitor().create()
    bob = visitor().join(ann.code).do("sit", name="Bob").sync()
    return ann.sync(), bob


def test_a_guest_has_none_of_the_hosts_powers(lobby):
    _, bob = lobby
    assert {bob.refused(kind, **fields) for kind, fields in HOST_ONLY.items()} == {"not-host"}


def test_the_host_arranges_the_seats_and_repeats_change_nothing(lobby):
    ann, bob = lobby
    ann.do("add_bot", seat=2).do("reorder", names=["Widget", "Bob", "Ann"])
    assert ann.refused("add_bot", seat=2) == "stale"
    assert (ann["you"]["seats"], ann["room"]["host"]) == ([2], 2)
    assert ann.do("remove", name="Bob").refused("remove", name="Bob") == "stale"
    assert (bob.sync().names, bob["you"]["seats"], bob["you"]["keys"]) == (
        ["Widget", "Ann"],
        [],
        {},
    )


def test_a_host_who_leaves_hands_over(lobby):
    ann, bob = lobby
    ann.do("remove", name="Ann")
    assert bob.sync()["you"]["host"]
    assert bob.refused("start", round=0) == "head-count"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" \u200b\n", "bad-name"),
        ("\u2060", "bad-name"),
        ("x" * 41, "bad-name"),
        ("aNN ", "name-taken"),
    ],
)
def test_a_name_must_be_visible_short_and_free(lobby, name, code):
    assert lobby[1].refused("sit", name=name) == code


def test_names_and_chat_stay_text(lobby):
    ann, bob = lobby
    name = "<b>{name}</b> %s \u202eZoë"
    bob.do("rename", seat=1, name=name).do("chat", text="a\x00b\n<i>", nonce="n")
    bob.do("chat", text="a\x00b\n<i>", nonce="n")
    ann.do("start", round=0)
    assert ann["chat"] == [{"number": 0, "name": "<b>{name}</b> %s Zoë", "text": "a b <i>"}]
    assert "<b>{name}" not in ann.http("GET", "/").text + ann.http("GET", f"/t/{ann.code}").text


def test_a_seat_that_the_rules_have_no_tiles_for_is_refused_with_the_reason(lobby):
    ann, _ = lobby
    refusal = ann.do("configure", rules={"rack_size": 40}).ask("add_bot", seat=2)
    assert "106" in refusal["reason"]
    assert ann.refused("configure", rules={"preset": "/etc/passwd"}) == "unknown-preset"


def test_a_latecomer_watches(visitor):
    mover, _ = seat_two(visitor(), visitor())
    late = visitor().join(mover.code.lower())
    assert (late.refused("sit", name="Cy"), list(late["play"]["views"])) == (
        "match-begun",
        ["watcher"],
    )
    assert mover.sync()["presence"] == {"online": [0, 1], "watchers": 1}


def test_the_private_link_moves_a_seat_with_its_draft_and_rack_order(visitor):
    old, _ = seat_two(visitor(), visitor())
    turn, rack, (key,) = old.turn, old.view["rack"], old["you"]["keys"].values()
    draft = {"table": rack.split()[0], "places": [[3, 4]]}
    old.do("draft", **turn, draft=draft).do("desk", seat=turn["seat"], desk={"gaps": [7]})
    new = visitor().join(old.code)
    assert new.refused("claim", key=key[:-1] + "é") == "wrong-key"
    new.do("claim", key=key)
    assert (new.view["rack"], new["draft"]["draft"]) == (rack, draft)
    assert list(new["desks"].values()) == [{"gaps": [7]}]
    assert (old.sync().view["rack"], old["desks"], old["you"]["keys"]) == ("", {}, {})
    assert old.refused("move", **turn, move=DRAW) == "not-your-seat"


def test_a_private_link_works_once_and_not_at_the_rematch(visitor):
    ann = visitor().create(companions=["Bob"], start=True).await_turn()
    first = ann["you"]["keys"]["1"]
    bob = visitor().join(ann.code).do("claim", key=first).do("claim", key=first)
    second = bob["you"]["keys"]["1"]
    assert (ann.refused("claim", key=first), ann["you"]["seats"]) == ("wrong-key", [0])
    rematch = ann.do("end_match").do("rematch")["room"]["rematch"]
    assert visitor().join(rematch).refused("claim", key=second) == "wrong-key"
    assert bob.join(rematch)["you"]["seats"] == [1]


def test_a_move_does_not_wait_for_a_hint(server, visitor, monkeypatch):
    ann = visitor().create(companions=["Bob"], hints=True, start=True).await_turn()
    monkeypatch.setattr(server.app.state.shared.play, "run", lambda *_: asyncio.Future())
    ann.send("hint", **ann.turn, level=3)
    assert ann.refused("hint", **ann.turn, level=1) == "too-many"
    assert ann.draw().step == 2


def test_a_bot_stands_in_until_the_owner_is_back(lobby):
    ann, bob = lobby
    assert ann.do("start", round=0).refused("stand_in", seat=1, on=True) == "cannot-stand-in"
    bob.leave()
    ann.until(lambda me: me["presence"]["online"] == [0]).do("stand_in", seat=1, on=True)
    ann.await_turn().draw().await_turn()
    assert not bob.join(ann.code)["room"]["seats"][1]["stand_in"]
    ann.draw()
    assert bob.await_turn().draw().step == ann.step + 1


def test_a_bot_takes_over_from_someone_removed_in_a_match(lobby):
    ann, bob = lobby
    key = bob["you"]["keys"]["1"]
    ann.do("start", round=0).do("remove", name="Bob").await_turn().draw().await_turn()
    assert bob.refused("claim", key=key) == "wrong-key"


def test_a_pause_stops_moves_and_the_clock(visitor):
    ann = visitor().create(companions=["Bob"], rules={"clock": "turn"}, start=True).await_turn()
    ann.do("pause", paused=True)
    assert (ann.refused("move", **ann.turn, move=DRAW), ann["clock"]["running"]) == (
        "paused",
        False,
    )
    assert ann.do("pause", paused=False).draw()["clock"]["running"]


def test_hints_need_the_hosts_leave_and_show_in_the_log(lobby):
    ann, bob = lobby
    mover, other = (ann, bob) if ann.do("start", round=0).my_turn else (bob.sync(), ann)
    assert mover.refused("hint", **mover.turn, level=1) == "hints-off"
    ann.do("configure", hints=True)
    mover.do("hint", **mover.turn, level=1).do("hint", **mover.turn, level=1)
    assert [line["kind"] for line in other.sync()["log"]] == ["deal", "hint"]
    answers = [sum('"type":"hint"' in text for text in each.received) for each in (mover, other)]
    assert answers == [2, 0]


def test_the_hosts_absence_is_counted_across_a_restart(tmp_path, visitor, monkeypatch):
    monkeypatch.setattr(hosting, "_GRACE", 1000)
    with running_server(tmp_path) as server:
        ann = visitor(server).create()
        bob = visitor(server).join(ann.code).do("sit", name="Bob")
        assert (bob["takeover"], bob.refused("take_host")) == (None, "host-here")
        ann.leave()
        first = bob.until(lambda me: me["takeover"] is not None)["takeover"]
        assert bob.refused("take_host") == "host-here"
        bob.leave()
        left = time.time()
        server.restart()
        passed = time.time() - left
        assert 0 < bob.join(ann.code)["takeover"] <= first - passed + 0.01
        monkeypatch.setattr(hosting, "_GRACE", 0)
        assert bob.do("take_host").sync()["takeover"] is None
        assert bob.do("start", round=0)["room"]["status"] == "playing"
        assert not ann.join(ann.code)["you"]["host"]


def test_a_host_who_comes_back_keeps_the_role(lobby):
    ann, bob = lobby
    ann.leave()
    bob.until(lambda me: me["takeover"] is not None)
    ann.join(ann.code)
    assert bob.until(lambda me: me["takeover"] is None).refused("take_host") == "host-here"


def test_a_chosen_stand_in_outlasts_a_reconnect(lobby):
    ann, bob = lobby
    ann.do("start", round=0)
    bob.do("stand_in", seat=1, on=True).leave()
    assert bob.join(ann.code).sync()["room"]["seats"][1]["stand_in"]
    assert ann.refused("stand_in", seat=1, on=False) == "cannot-stand-in"
    assert not bob.do("stand_in", seat=1, on=False)["room"]["seats"][1]["stand_in"]


def test_the_last_person_leaves_and_the_next_to_sit_is_host(visitor):
    ann = visitor().create(bots=[None]).do("remove", name="Ann")
    assert (ann["room"]["host"], ann.http("GET", "/api/tables").json()) == (None, [])
    assert visitor().join(ann.code).do("sit", name="Bob")["you"]["host"]
