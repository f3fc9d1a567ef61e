import pytest

from rummi.service.rooms.desertion import pause_deserted, resume_deserted
from rummi.service.rooms.listing import Listed, list_rooms
from rummi.service.rooms.rounds import deal, end_match, pause
from rummi.service.rooms.saved import write_state
from rummi.service.rooms.turns import next_task
from tests.service.host import at, opened


def match(**rules):
    return deal(opened(companions=["Bob"], rules=rules), at(0))


@pytest.mark.parametrize(
    ("rules", "seconds"),
    [
        ({"clock": "turn", "turn_seconds": 120}, 120),
        ({"clock": "turn", "turn_seconds": 10}, 30),
        ({"clock": "bank", "bank_seconds": 300, "delay_seconds": 5}, 305),
    ],
)
def test_the_interrupted_turn_begins_again(rules, seconds):
    paused = pause_deserted(match(**rules), 9)
    assert (paused.paused, next_task(paused)) == (True, None)
    resumed = resume_deserted(paused, 5000)
    assert (resumed.paused, resumed.deserted) == (False, False)
    assert next_task(resumed).at == 5000 + seconds


@pytest.mark.parametrize("rules", [{"clock": "none"}, {"clock": "turn", "turn_seconds": 3600}])
def test_a_slow_game_and_one_that_waits_anyway_are_not_paused(rules):
    room = match(**rules)
    assert pause_deserted(room, 700) == room


def test_the_hosts_pause_outlasts_everyone_going_and_coming():
    room = pause(match(clock="turn"), True, 5)
    assert resume_deserted(pause_deserted(room, 700), 800) == room


def test_a_deserted_match_is_listed_as_waiting_for_its_player_and_can_be_ended():
    room = pause_deserted(match(clock="turn"), 9)
    (listed,) = list_rooms([Listed(room.code, write_state(room), room.status, 9)], "ann")
    assert (listed.your_turn, end_match(room).deserted) == (True, False)
