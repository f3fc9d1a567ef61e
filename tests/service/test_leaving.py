"""Whoever leaves, the others can go on."""

import json

import pytest

from rummi.core.errors import RummiError
from rummi.service.rooms.creation import rematch_of
from rummi.service.rooms.pace import bot_wait
from rummi.service.rooms.saved import read_room, write_entry, write_state
from tests.service.host import MemoryHost, at, opened


def three_people(**fields):
    host = MemoryHost(opened(**fields))
    host.send("bob", "sit", name="Bob")
    host.send("cy", "sit", name="Cy")
    host.set_online(0, 1, 2)
    return host


def refused(host, *message, **fields):
    with pytest.raises(RummiError) as caught:
        host.send(*message, **fields)
    return caught.value.code


@pytest.mark.parametrize(
    ("rules", "grace"),
    [
        ({"clock": "none"}, 60),
        ({"turn_seconds": 120}, 60),
        ({"clock": "bank"}, 60),
        ({"turn_seconds": 86_400}, 86_400),
        ({"bank_seconds": 86_400, "delay_seconds": 3600}, 90_000),
    ],
)
def test_a_player_takes_the_role_once_the_host_has_been_away_long_enough(rules, grace):
    host = three_people(rules=rules)
    assert refused(host, "bob", "take_host", 10**6) == "host-here"
    host.moment = at(100)
    host.set_online(1, 2)
    assert refused(host, "bob", "take_host", 100 + grace - 1) == "host-here"
    assert refused(host, "a watcher", "take_host", 100 + grace) == "not-your-seat"
    assert host.send("cy", "take_host").host == 2
    assert refused(host, "bob", "take_host") == "host-here"
    assert host.send("cy", "take_host").host == 2


def test_each_absence_is_counted_anew():
    host = three_people()
    host.set_online(1, 2)
    host.moment = at(50)
    host.set_online(0, 1, 2)
    host.set_online(1, 2)
    assert refused(host, "bob", "take_host", 109) == "host-here"
    assert host.send("bob", "take_host", 110).host == 1


def test_the_host_hands_over_to_a_person():
    host = three_people(bots=[None])
    assert refused(host, "ann", "hand_over", name="Widget") == "bot-host"
    assert host.send("ann", "hand_over", name="Cy").is_host("cy")
    assert refused(host, "ann", "start", round=0) == "not-host"


def test_a_host_who_leaves_is_followed_by_someone_who_is_there():
    host = three_people()
    host.set_online(0, 2)
    assert host.send("ann", "remove", name="Ann").is_host("cy")
    shared = three_people()
    shared.send("ann", "sit", name="Di")
    assert shared.send("ann", "remove", name="Ann").is_host("ann")


@pytest.mark.parametrize("begun", [False, True])
def test_only_a_removed_player_is_told_so(begun):
    host = three_people()
    if begun:
        host.send("ann", "start", round=0)
    host.send("ann", "remove", name="Bob")
    host.send("cy", "remove", name="Cy")
    told = [host.shown_to(device)["you"]["removed"] for device in ("ann", "bob", "cy")]
    assert told == [False, True, False]
    if begun:
        shown = host.shown_to("ann")
        assert [seat["vacated"] for seat in shown["room"]["seats"]] == [False, True, True]
        assert [line["text"] for line in shown["log"][1:]] == [
            "The host removed Bob. A bot has the seat.",
            "Cy left. A bot has the seat.",
        ]


def test_the_last_seat_of_a_shared_device_can_still_be_covered():
    host = MemoryHost(opened(companions=["Bo"]))
    host.send("cy", "sit", name="Cy")
    host.send("ann", "start", round=0)
    host.send("ann", "remove", name="Bo")
    assert set(host.shown_to("ann")["play"]["views"]) == {"0", "watcher"}
    assert set(host.shown_to("cy")["play"]["views"]) == {"2"}
    host.send("own phone", "claim", key="key")
    assert set(host.shown_to("own phone")["play"]["views"]) == {"0"}


def test_the_match_ends_when_its_last_person_leaves():
    host = MemoryHost(opened(bots=[None, None]))
    host.send("ann", "start", round=0)
    room = host.send("ann", "remove", name="Ann")
    assert (room.status, room.host, room.devices) == ("finished", None, set())


@pytest.mark.parametrize("stored_format", [1, 2])
def test_a_rematch_seats_no_bot_under_a_persons_name(stored_format):
    host = three_people(bots=[None], pace="fast")
    host.send("ann", "start", round=0)
    host.send("ann", "remove", name="Bob")
    room = host.send("ann", "end_match")
    # Bots were once named after birds, and keep those names.
    state = json.loads(write_state(room).replace("Widget", "Robin"))
    if stored_format == 1:
        state["format"] = 1
        for seat in state["seats"]:
            del seat["vacated"], seat["chose_stand_in"]
    journal = [write_entry(entry) for entry in room.unsaved]
    room = read_room("CODE", json.dumps(state), journal, len(journal), None)
    rematch = rematch_of(room, "NEXT", at(0))
    assert (rematch.names, rematch.pace) == (["Ann", "Robin", "Widget", "Cy"], "fast")


def test_a_draw_is_brief_and_the_pace_scales_every_wait():
    host = three_people()
    room = host.send("ann", "start", round=0)
    draw = room.game.read_move({"do": "draw"})
    play = room.game.read_move({"do": "play", "table": "r1 r2 r3"})
    assert bot_wait(room, draw) == 2
    turn = {"seat": room.to_move, "step": 1, "move": {"do": "draw"}}
    room = host.send(room.seats[room.to_move].device, "move", **turn)
    assert (bot_wait(room, draw), bot_wait(room, play)) == (0.35, 1)
    assert bot_wait(host.send("ann", "configure", pace="slow"), play) == 2
