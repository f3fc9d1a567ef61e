import pickle
from random import Random

import pytest

from rummi.coach.hints import hint, hint_for
from rummi.coach.storyboard import rounds_of
from rummi.core.notation import parse_rows
from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import check_turn, tiles_played
from rummi.games.sabra.game import SABRA
from rummi.solver import solve
from tests.coach.rounds import bot_record, states_after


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


@pytest.mark.parametrize(
    ("draft", "level", "text"),
    [
        ("k4 b4 o4 r4, r7 r8 r9, b5", 1, "You can go on from here, with more of your tiles."),
        ("k4 b4 o4 r4, r7 r8 r9 r10, b5", 2, "Look at your blue 6."),
        ("k4 b4 o4 r4, r7 r8 r9 r10, b5 b6", 2, "You need no more tiles: only rearrange"),
        ("k4 o4 r4, r7 r8 r9 r10, b4 b5 b6", 3, "That is all that you can lay."),
        ("k4 b4 o4 r4, r7 r8 r9, o13", 2, "The tiles that you laid cannot all stay."),
    ],
)
def test_a_hint_goes_on_from_a_half_made_turn(draft, level, text):
    position = Position.parse("k4 b4 o4 r4, r7 r8 r9", "b5 b6 r10 o13")
    assert str(hint_for(position, level, parse_rows(draft)).text).startswith(text)


def test_the_steps_treat_laid_tiles_as_part_of_the_table():
    position = Position.parse("k4 b4 o4 r4", "b5 b6")
    assert hint_for(position, 3, parse_rows("k4 b4 o4 r4, b5")).steps == (
        "Take the blue 4 from the group of 4s and the loose blue 5 and lay them with your blue 6.",
    )


def test_a_hint_says_when_the_laid_tiles_stand_in_the_way_of_a_better_play():
    position = Position.parse("k4 b4 o4 r4", "b5 b6 k2 k3 k5 k6")
    found = hint_for(position, 3, parse_rows("k4 o4 r4, b4 b5 b6"))
    assert "first take back" in str(found.text)


@pytest.mark.parametrize("preset", ["standard", "classic"])
def test_hints_from_any_muddle_end_in_a_best_legal_turn_and_name_no_laid_tile(preset):
    random, finished = Random(1), 0
    [(_, states)] = rounds_of(bot_record(bot="easy", preset=preset))
    for position in (state.position for state in states[:-1]):
        if (best := solve(position)) is None:
            continue
        rows = [list(row) for row in random.choice([position, *best.steps]).table] + [[]]
        if position.opened:
            source = random.choice(rows[:-1])
            random.choice(rows).append(source.pop(random.randrange(len(source))))
        draft = Table(Tiles(row) for row in rows if row)
        laid = tiles_played(position, draft)
        assert set(hint_for(position, 2, draft).tiles) <= set(position.rack.without(laid))
        found = hint_for(position, 3, draft)
        played = check_turn(position, found.steps[-1].table if found.steps else draft).played
        assert (len(played), sorted(played)) == (len(best.tiles), sorted(laid + found.tiles))
        finished += bool(found.steps and laid)
    assert finished >= 5
