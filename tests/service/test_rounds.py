"""The passage from one round to the next, and the end of a turn, without a server."""

from itertools import product

import pytest

from rummi.games.catalog import GAMES
from rummi.service.rooms import rounds, seating, turns
from rummi.service.rooms.updates import Viewer, full_update
from rummi.web.i18n import LANGUAGES, translations
from tests.service.host import MemoryHost, at, opened


def send(room, device, now, kind, **fields):
    return MemoryHost(room).send(device, kind, now, **fields)


def dealt(clock):
    room = opened(rules={"clock": clock, "rack_size": 50, "empty_pool": "stop"})
    return rounds.deal(seating.sit(room, "bob", "Bob", at(0)), at(0))


def draw(room, now):
    turn = {"seat": room.to_move, "step": room.history.step}
    return send(room, room.seats[room.to_move].device, now, "move", **turn, move={"do": "draw"})


def between_rounds(clock):
    room = dealt(clock)
    while room.status == "playing":
        room = draw(room, 0)
    return room


@pytest.mark.parametrize("name", GAMES)
def test_every_preset_and_head_count_is_dealt_shown_and_timed_out_to_the_next_seat(name):
    game = GAMES[name]
    for preset, seats in product(game.rules_type.PRESETS, game.seat_counts):
        names = [f"P{seat}" for seat in range(1, seats)]
        room = rounds.deal(opened(game=name, rules={"preset": preset}, companions=names), at(0))
        for language in LANGUAGES:
            summary = full_update(Viewer("ann", translations(language), ""), room, 0)["room"][
                "summary"
            ]
            assert all(rule["is_default"] for rule in summary) or preset != "standard"
        later = turns.time_out(room, turns.next_task(room), None, at(999))
        assert (later.clock.seat, later.clock.since) == ((room.to_move + 1) % seats, 999)


def test_a_deadline_ends_one_turn_and_none_that_was_made_or_paused_in_time():
    room = dealt("turn")
    deadline = turns.next_task(room)
    timed_out = turns.time_out(room, deadline, None, at(120))
    assert (deadline, turns.next_task(timed_out)) == ((1, 120), (2, 240))
    resumed = rounds.pause(rounds.pause(room, True, 100), False, 110)
    for later in (timed_out, draw(room, 119), resumed):
        assert turns.time_out(later, deadline, None, at(120)) is later


def test_without_a_clock_the_next_round_waits_for_everyone_or_for_the_host():
    room = send(between_rounds("none"), "ann", 5, "ready", round=1)
    assert (room.status, turns.next_task(room)) == ("between", None)
    assert send(room, "watcher", 6, "ready", round=1).status == "between"
    assert send(room, "bob", 6, "ready", round=1).round == 2
    assert send(room, "ann", 6, "start", round=1).round == 2
    assert send(room, "ann", 6, "stand_in", seat=1, on=True).round == 2


def test_with_a_clock_the_first_to_be_ready_starts_a_countdown():
    room = between_rounds("turn")
    assert turns.next_task(room) is None  # So an abandoned table comes to rest.
    room = send(room, "bob", 1000, "ready", round=1)
    assert turns.next_task(room).at == 1060
    assert turns.time_out(room, turns.next_task(room), None, at(1060)).round == 2


def test_a_page_that_comes_later_is_told_what_was_a_penalty():
    room = draw(dealt("turn"), 1)
    room = turns.time_out(room, turns.next_task(room), None, at(999))
    log = MemoryHost(room).shown_to("ann")["log"]
    assert [line["penalty"] for line in log] == [False, False, True]


def test_the_scores_come_with_their_parts():
    room = opened(companions=["Bob"], rules={"rack_size": 50, "scoring": "melds"})
    room = rounds.deal(room, at(0))
    while room.status == "playing":
        room = draw(room, 0)
    (shown,) = MemoryHost(room).shown_to("ann")["scores"]["rounds"]
    assert [sum(part["points"] for part in parts) for parts in shown["parts"]] == shown["scores"]
    assert all(score < 0 for score in shown["scores"])
