from dataclasses import replace
from datetime import date
from itertools import combinations

import pytest

from rummi.coach.exercise import Exercise
from rummi.coach.puzzles import BROKEN_SETS, daily_puzzle, make_puzzle
from rummi.core.errors import IllegalMove
from rummi.core.kept import count_kept
from rummi.core.notation import parse_rows
from rummi.core.position import Position, check_supply
from rummi.solver import solve


@pytest.mark.parametrize("grade", BROKEN_SETS)
@pytest.mark.parametrize("number", [1, 2])
def test_a_puzzle_can_be_solved_by_breaking_as_many_sets_as_it_says(grade, number):
    puzzle = make_puzzle(grade, number)
    table = puzzle.position.table
    check_supply(table.tiles + puzzle.position.rack, puzzle.position.rules)
    turn = puzzle.exercise.judge(solve(puzzle.position).table)
    assert turn.played == puzzle.position.rack
    assert len(table) - count_kept(table, turn.table) == puzzle.broken
    assert puzzle.broken in BROKEN_SETS[grade]


def test_no_choice_of_fewer_sets_than_the_grade_says_is_enough():
    puzzle = make_puzzle("hard", 1)
    position = puzzle.position
    for sets in combinations(position.table, puzzle.broken - 1):
        play = solve(replace(position, table=type(position.table)(sets)), tidy=False)
        assert play is None or play.rack


def test_a_number_or_a_day_always_gives_the_same_puzzle():
    assert make_puzzle("easy", 7) == make_puzzle("easy", 7) != make_puzzle("easy", 8)
    today = daily_puzzle(date(2030, 1, 1))
    daily_puzzle.cache_clear()
    assert today == daily_puzzle(date(2030, 1, 1)) != daily_puzzle(date(2030, 1, 2))


def test_any_legal_solution_counts_and_nothing_else():
    exercise = Exercise(Position.parse("k5 k6 k7, o5 o6 o7", "r5 r6 r7"), 3)
    for solution in ("k5-7, o5-7, r5-7", "kor5, kor6, kor7"):
        assert str(exercise.judge(parse_rows(solution)).played) == "r5 r6 r7"
    with pytest.raises(IllegalMove, match="is not a set"):
        exercise.judge(parse_rows("kor5, k6 k7 r6, o6 o7 r7"))
    with pytest.raises(IllegalMove, match="legal, but you can lay 1 more tile"):
        Exercise(Position.parse("k5 k6 k7", "k4 k8"), 2).judge(parse_rows("k4-7"))
