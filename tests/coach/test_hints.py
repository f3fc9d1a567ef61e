import pickle

import pytest

from rummi.coach.hints import hint, hint_for
from rummi.core.notation import parse_rows
from rummi.core.position import Position
from rummi.core.turn import check_turn
from rummi.games.sabra.game import SABRA
from tests.coach.rounds import states_after


def test_each_level_gives_away_no_more_than_it_should():
    [state] = states_after([], table="k4 b4 o4 r4", racks=["b5 b6 o13", "r1"])
    view = SABRA.view(state, 0)
    first, second, third = (pickle.loads(pickle.dumps(hint(view, level))) for level in (1, 2, 3))
    assert (str(first["text"]), first["tiles"], first["steps"]) == ("There is a play.", "", [])
    assert str(second["text"]) == "Look at your blue 5."
    assert (second["tiles"], second["steps"], second["table"]) == ("b5", [], None)
    assert "blue 4" in str(third["steps"][0])
    assert str(check_turn(state.position, parse_rows(third["table"])).played) == "b5 b6"
    assert [each["more"] for each in (first, second, third)] == [True, True, False]


@pytest.mark.parametrize(
    ("rack", "opened", "text", "more"),
    [
        ("r6 r2", True, "You can play all your tiles in this turn.", True),
        ("k9", True, "None of your tiles can be played in this turn.", False),
        ("k10 k11 k12 r6", False, "You can open.", True),
        ("k1 k2 k3 r6", False, "You cannot open with these tiles yet.", False),
    ],
)
def test_the_first_level_says_whether_a_play_exists(rack, opened, text, more):
    found = hint_for(Position.parse("r3 r4 r5", rack, opened), 1)
    assert (str(found.text), found.more) == (text, more)


def test_the_second_level_names_a_joker_only_if_nothing_else_is_played():
    assert str(hint_for(Position.parse("r3 r4 r5", "J r7 k1"), 2).tiles) == "r7"
    assert str(hint_for(Position.parse("r3 r4 r5", "J k11"), 2).tiles) == "J"
