import pytest

from rummi.core.notation import parse_table
from rummi.core.position import Position
from rummi.solver import Play, solve, steps_between
from tests.cases import load_cases
from tests.solver.following import follow_steps


@pytest.mark.parametrize(
    ("table", "rack", "after", "steps"),
    [
        ("", "r3-6", "r3-6", ["Lay your red 3–6 as a new set."]),
        ("kbo7", "r7", "r7 o7 b7 k7", ["Add your red 7 to the group of 7s."]),
        (
            "r3-9",
            "k6 b6",
            "r3-5, r7-9, kbr6",
            ["Take the red 6 from red 3–9 and lay it with your black 6 and blue 6."],
        ),
        (
            "r3-7",
            "r5",
            "r3-5, r5-7",
            ["Take the red 6 and the red 7 from red 3–7 and lay them with your red 5."],
        ),
        (
            "r4 J r6",
            "r5 k9 b9",
            "r4-6, k9 b9 J",
            [
                "Swap your red 5 for the joker in red 4–6.",
                "Take the loose joker and lay it with your black 9 and blue 9. "
                "The joker stands for the orange 9 or the red 9.",
            ],
        ),
        (
            "J r5 r6",
            "r8",
            "r5 r6 J r8",
            ["Add your red 8 to red 4–6. The joker stands for the red 7."],
        ),
        (
            "kbo7, kbr7",
            "o7",
            "kbo7, kbor7",
            ["Add your orange 7 to the group of 7s (black, blue and red)."],
        ),
    ],
)
def test_wording(table, rack, after, steps):
    position = Position.parse(table, rack)
    assert steps_between(position, parse_table(after)) == steps


def test_steps_of_untidy_plays_arrive_too():
    plays = [
        solve(
            Position.parse(case["table"], case["rack"], case["opened"], case["rules"]), tidy=False
        )
        for case in load_cases("positions")[::8]
        if case["tiles"]
    ]
    assert len(plays) > 50
    for play in plays:
        follow_steps(play)


def test_sets_that_are_kept_stay_in_their_order():
    play = solve(Position.parse("r9-11, kbo2, b3-6, k11-13", "k6 o6 r12"))
    assert str(play.table) == "r9 r10 r11 r12, k2 b2 o2, b3 b4 b5, k11 k12 k13, k6 b6 o6"


def test_doing_nothing_takes_no_steps():
    assert Play.nothing(Position.parse("r3-5", "k1")).steps == []
