import pickle

import pytest

from rummi.core.errors import InputError
from rummi.core.notation import parse_tiles
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.turn import check_turn
from rummi.solver import arrange, read_position, solve, winning_draws
from tests.cases import load_cases
from tests.solver.following import follow_steps

HIGH_ONE = Rules(one_after_thirteen=True)


def played(table, rack, opened=True, rules="standard", **options):
    position = Position.parse(table, rack, opened, rules)
    play = solve(position, **options)
    if play is None:
        return None
    assert check_turn(position, play.table).played == play.tiles
    follow_steps(play)
    return str(play.tiles)


def test_keeping_jokers_and_tiles():
    assert played("r3-5", "r2 r7 J") == "r2 r7 J"
    assert played("r3-5", "r2 r7 J", keep_jokers=True) == "r2"
    assert played("r3-5", "r2 r7 J", keep="red 2") == "r7 J"
    assert played("r3-5, r7-9", "r6 r6", keep="r6") == "r6"
    assert played("r3-5", "r7 J", keep_jokers=True) is None


def test_what_is_kept_stays_on_the_rack():
    play = solve(Position.parse("r3-5", "r2 r6 J"), keep="r2", keep_jokers=True)
    assert str(play.rack) == "r2 J"


def test_a_tile_is_played_if_at_all_possible():
    rack = "k1 k2 k4 k5 o13 r13 J"
    assert played("", rack) == "k1 k2 k4 k5 J"
    assert played("", rack, must_play="r13") == "o13 r13 J"
    assert played("", f"{rack} b7", must_play="b7") == "k1 k2 k4 k5 J"
    assert played("", "k1 b1 J r9 r10", must_play=parse_tiles("k1")[0]) == "k1 b1 J"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"goal": "value"}, "unknown-goal"),
        ({"keep": "r5 r5"}, "tile-not-held"),
        ({"must_play": "k1"}, "tile-not-held"),
        ({"must_play": "r5 J"}, "one-tile"),
        ({"must_play": "J", "keep_jokers": True}, "keep-and-play"),
    ],
)
def test_impossible_wishes_are_refused(options, code):
    with pytest.raises(InputError) as refusal:
        solve(Position.parse("", "r5 J"), **options)
    assert refusal.value.code == code


def test_winning_draws():
    assert str(winning_draws(Position.parse("", "r5 r6"))) == "r4 r7 J"
    assert str(winning_draws(Position.parse("kbo7, r7 J J", "k1 k1 b5 o9 r13"))) == ""
    # Both red 7s are in sight, and 4 5 6 is too little to open with.
    assert str(winning_draws(Position.parse("kbr7, kbr7", "r5 r6", opened=False))) == ""
    assert str(winning_draws(Position.parse("", "r9 r10", opened=False))) == "r11 J"
    assert str(winning_draws(Position.parse("kbr4, kbr4", "r2 r3"))) == "o4 r1 J"


@pytest.mark.parametrize(
    ("table", "rack", "rules", "expected"),
    [
        ("r1-13", "J", "standard", "J"),
        ("r1-13", "r1", HIGH_ONE, "r1"),
        ("kbor5", "J", "standard", None),
        ("kbor5", "J J", "standard", "J J"),
        ("kbor5, kbor5", "J", "standard", "J"),
        ("", "J J J", "xp", "J J J"),
        ("", "r13 r1 r2", HIGH_ONE, None),
        # On the left, a joker would turn 11 12 13 into a group of 12s.
        ("J r12 J", "J", Rules(jokers=4, table_jokers="locked"), None),
        ("J r12 J", "J J", Rules(jokers=4, table_jokers="locked"), "J J"),
        ("r1 r2 J r4-13", "J", Rules(table_jokers="locked"), None),
    ],
)
def test_corners(table, rack, rules, expected):
    assert played(table, rack, rules=rules) == expected


def test_out_of_budget_is_legal_and_says_so():
    outcomes = set()
    for case in [case for case in load_cases("positions") if case["kind"] == "hard"][:10]:
        position = Position.parse(case["table"], case["rack"])
        for budget in (0, 1000, 10_000):
            play = solve(position, budget=budget)
            if play.tiles:
                assert check_turn(position, play.table).played == play.tiles
            if play.proven:
                assert (len(play.tiles), play.kept) == (case["tiles"], case["kept"])
            outcomes.add((play.proven, bool(play.tiles)))
    assert (False, True) in outcomes


def test_arranging_loose_tiles():
    assert sorted(map(str, arrange("k7 r3 b7 r5 o7 r4"))) == ["k7 b7 o7", "r3 r4 r5"]
    assert arrange("") == ()
    for tiles, misfits in [("r3 r4 r5 r6 k6 b6 k1", "k1"), ("r3 r4", "r3 r4")]:
        with pytest.raises(InputError, match=misfits) as refusal:
            arrange(tiles)
        assert str(refusal.value.tiles) == misfits


def test_a_span_that_could_turn_the_corner_is_refused():
    with pytest.raises(InputError):
        read_position("", "r12-1", rules=HIGH_ONE)
    with pytest.raises(InputError):
        arrange("r12-1", HIGH_ONE)


def test_a_loose_table_comes_with_a_notice():
    position, notice = read_position("k7 r3 b7 r5 o7 r4", "r6")
    assert len(position.table) == 2
    assert "arranged" in str(notice)
    assert read_position("r3-5", "r6") == (Position.parse("r3-5", "r6"), None)


def test_a_play_can_be_stored_and_drawn():
    play = solve(Position.parse("r3-5", "r2 b5 k5"))
    steps = play.steps
    copy = pickle.loads(pickle.dumps(play))
    assert (copy, copy.steps, copy.steps[0].table) == (play, steps, steps[0].table)
    assert play._repr_svg_().startswith("<svg")


def test_no_answer_is_passed_off_as_certain():
    case = next(case for case in load_cases("positions") if case["kind"] == "hard")
    position = Position.parse(case["table"], case["rack"])
    with pytest.raises(InputError, match="budget"):
        arrange(position.table.tiles + position.rack, budget=0)
    with pytest.raises(InputError, match="budget"):
        winning_draws(position, budget=0)


@pytest.mark.parametrize("missing", ["", "b11 r3 r11", "k8 b7 o3"])
def test_a_nearly_full_double_box_takes_few_nodes(missing):
    tiles = Rules.preset("double").box().tiles.without(parse_tiles(missing))
    assert sorted(arrange(tiles, "double", budget=3_000_000).tiles) == sorted(tiles)
