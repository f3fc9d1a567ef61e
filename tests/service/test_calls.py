"""Who is called, when, and with which words."""

import re
from random import Random

import pytest

from rummi.bots.catalog import create, default_level
from rummi.games.catalog import GAMES
from rummi.records.seed import hash_of
from rummi.service.rooms.calls import calls_due, wording
from rummi.service.rooms.listing import Listed, list_rooms, waiting_rooms
from rummi.service.rooms.rounds import deal, pause
from rummi.service.rooms.saved import write_state
from rummi.web.i18n import translations
from tests.house_rules import ONE_DRAW
from tests.service.host import MemoryHost, at, opened

DAY = 86_400
SLOW = {"turn_seconds": DAY}


def arrive(host, device):
    value = Random(device).randbytes(8).hex()
    host.send(device, "entropy", commitment=hash_of(host.room.next_secret), value=value)


def two_people(**fields):
    host = MemoryHost(opened(**fields))
    arrive(host, "ann")
    host.send("bob", "sit", name="Bob")
    arrive(host, "bob")
    return host


def told(room, now=0):
    calls = calls_due(room, now)
    return {room.names[call.seat]: ": ".join(map(str, wording(room, call, now))) for call in calls}


def play(host, move):
    room = host.room
    turn = {"seat": room.to_move, "step": room.history.step}
    host.send(room.seats[room.to_move].device, "move", **turn, move=move)


def listed(room):
    return [Listed(room.code, write_state(room), room.status, 0)]


@pytest.mark.parametrize("game", GAMES)
def test_each_turn_of_each_game_has_one_call_and_one_reminder(game):
    host = two_people(game=game, rules={"turn_seconds": 3 * DAY}, expected=2)
    bot, numbers = create(game, default_level(game)), {}
    while host.room.state.turn < 3:
        room = host.room
        (call,), (reminder,) = calls_due(room, 2 * DAY), calls_due(room, 2.25 * DAY)
        pair = call.number, reminder.number
        assert numbers.setdefault(room.state.turn, pair) == pair
        words = "Your time is running out: .* with (Ann|Bob). You have 18 hours to move."
        assert re.fullmatch(words, told(room, 2.25 * DAY)[room.names[room.to_move]])
        play(host, room.game.write_move(bot.move(room.game.view(room.state, room.to_move))))
    in_order = [number for pair in numbers.values() for number in pair]
    assert in_order == sorted(set(in_order))


def test_whoever_holds_up_a_match_is_called_from_the_lobby_to_the_rematch():
    assert told(opened(rules=SLOW)) == {}
    host = two_people(rules=SLOW | ONE_DRAW)
    assert told(host.room) == {"Ann": "You can start the match: Sabra with Bob"}
    host.send("ann", "start", round=0)
    assert told(host.send("ann", "pause", paused=True)) == {}
    host.send("ann", "pause", paused=False)
    play(host, {"do": "draw"})
    between = host.send("ann", "ready", round=1)
    assert told(between) == {"Bob": "Round 1 is over: Sabra with Ann"}
    assert told(host.send("ann", "end_match"))["Bob"] == "The match is over: Sabra with Ann"
    assert calls_due(host.room, 0)[1].number > calls_due(between, 0)[0].number
    assert waiting_rooms(listed(host.room), "bob", 0) == []
    host.send("ann", "rematch")
    rematch = MemoryHost(host.created)
    arrive(rematch, "ann")
    assert told(rematch.room) == {"Bob": "A rematch is waiting for you: Sabra with Ann"}
    assert list_rooms(listed(rematch.room), "bob")[0].your_turn


def test_a_table_that_bots_have_filled_starts_with_the_friends_who_fit():
    assert two_people(rules=SLOW, expected=3).room.status == "lobby"
    seats = GAMES["okey"].seat_counts[-1]
    full = two_people(game="okey", rules=SLOW, expected=3, bots=[None] * (seats - 2))
    assert full.room.status == "playing"


def test_the_badge_leaves_out_quick_games_against_bots_and_abandoned_ones():
    def alone(rules):
        return MemoryHost(opened(companions=["Bob"], rules=rules)).send("ann", "start", round=0)

    assert waiting_rooms(listed(alone({"clock": "none"})), "ann", 0) == []
    assert waiting_rooms(listed(alone(SLOW)), "ann", 7 * DAY) == ["CODE"]
    assert waiting_rooms(listed(alone(SLOW)), "ann", 15 * DAY) == []


def test_the_table_whose_time_runs_out_first_leads_the_list():
    clocks = {"none": {"clock": "none"}, "day": SLOW, "minute": {"turn_seconds": 60}}
    rooms = {name: deal(opened(companions=["Bob"], rules=clocks[name]), at(0)) for name in clocks}
    rooms = {"paused": pause(rooms["minute"], True, 0), **rooms}
    stored = [listed(room)[0]._replace(code=name) for name, room in rooms.items()]
    found = [(room.code, room.paused, room.finished_rounds) for room in list_rooms(stored, "ann")]
    assert found == [(name, name == "paused", 0) for name in ("minute", "day", "none", "paused")]


def test_a_notification_is_in_the_readers_language_with_its_names_kept_apart():
    room = two_people(rules=SLOW, expected=2).room
    [call] = calls_due(room, 0)
    title, body = (part.render(translations("he")) for part in wording(room, call, 0))
    other = room.names[1 - call.seat]
    assert title == "תורך"
    assert re.findall("[A-Za-z]+", body) == [other]
    assert f"\u2068{other}\u2069" in body
