import pytest

from rummi.cli.terminal.draft import Draft
from rummi.core.errors import InputError
from rummi.core.position import Position
from rummi.solver import solve
from tests.cases import load_cases


def typed(table, rack, *lines):
    draft = Draft(Position.parse(table, rack))
    for line in lines:
        draft.enter(line)
    return draft


@pytest.mark.parametrize(
    ("table", "rack", "lines", "after"),
    [
        ("", "r3 r4 r5 k7 b7 J", ["r5-3, kb7 j"], "r3 r4 r5, k7 b7 J"),
        ("r3 r4 r5, k6 b6 o6", "r6", ["r6 to 2"], "r3 r4 r5, k6 b6 o6 r6"),
        ("r3 r4 r5, k6 b6 o6", "r2 r1", ["red 1 red 2"], "r1 r2 r3 r4 r5, k6 b6 o6"),
        ("r3 r4 r5 r6 r7", "r5", ["r5"], "r3 r4 r5, r5 r6 r7"),
        ("k4 b4 o4 r4", "b5 b6", ["b4 b5 b6"], "k4 o4 r4, b4 b5 b6"),
        ("k4 b4 o4, b1-4", "b5 b6", ["b4-6"], "k4 b4 o4, b1 b2 b3, b4 b5 b6"),
        ("r3 r4 r5", "r3 r4 r5", ["r3-5"], "r3 r4 r5, r3 r4 r5"),
        ("r1-7", "k4 b4", ["kbr4"], "r1 r2 r3, r5 r6 r7, k4 b4 r4"),
        ("k10 J k12", "k11 o3 o4", ["k10-12"], "J, k10 k11 k12"),
        ("k10 J k12", "k11 o3 o4", ["k10-12", "o3 o4 > 1"], "J o3 o4, k10 k11 k12"),
        ("b4-7, k4 o4 r4", "b4", ["kor4 b4, b5-7"], "k4 o4 r4 b4, b5 b6 b7"),
    ],
)
def test_typed_sets_are_made_from_the_copies_that_do_least_harm(table, rack, lines, after):
    assert str(typed(table, rack, *lines).table) == after


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("r6", "Say where: “r6 to 1” or “r6 to 2”."),
        ("k1", "No set on the table takes k1"),
        ("r6 to 3", "The table has no set 3."),
        ("k1 to 1", "is not a set"),
        ("o11 o12 o13", "Neither your rack nor the table has o11 o12 o13"),
        ("r3 r4 k1", "is not a set"),
        ("r14", "the numbers go from 1 to 13"),
        ("to 1", "Name the tiles"),
        (",", "Name the tiles"),
    ],
)
def test_a_line_that_cannot_be_carried_out_says_why_and_changes_nothing(line, reason):
    draft = typed("r3 r4 r5, k6 b6 o6", "r6 k1")
    with pytest.raises(InputError, match=reason):
        draft.enter(line)
    assert not draft.touched


def test_undo_and_reset():
    draft = typed("r3 r4 r5", "r2 r6 r7", "r2", "r6", "r7")
    draft.undo()
    assert (str(draft.table), str(draft.rack)) == ("r2 r3 r4 r5 r6", "r7")
    draft.reset()
    assert (str(draft.table), str(draft.rack), draft.touched) == ("r3 r4 r5", "r2 r6 r7", False)


def test_any_best_play_can_be_typed_in_one_line():
    cases = [case for case in load_cases("positions") if case["kind"] == "typical"][:80]
    plays = [solve(Position.parse(case["table"], case["rack"])) for case in cases]
    assert any(plays)
    for play in filter(None, plays):
        draft = Draft(play.position)
        draft.enter(str(play.table))
        assert sorted(draft.table) == sorted(play.table)
