from collections import Counter
from dataclasses import replace

import pytest

from rummi.coach.lessons import LESSONS
from rummi.core.errors import IllegalMove
from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.sets import read_set
from rummi.core.tiles import Tiles
from rummi.solver import solve

BY_NAME = {lesson.name: lesson for lesson in LESSONS}


@pytest.mark.parametrize("task", [task for lesson in LESSONS for task in lesson.tasks])
def test_a_task_asks_for_just_what_can_be_done(task):
    position, needed, keep = task.exercise
    play = solve(position, keep=keep)
    if keep:
        with pytest.raises(IllegalMove, match="gives away tiles"):
            task.exercise.judge(solve(position).table)
    if task.draws is None:
        assert len(task.exercise.judge(play.table).played) == needed
    else:
        assert play is None
        assert solve(replace(position, rack=Tiles(position.rack + parse_tiles(task.draws))))


@pytest.mark.parametrize("name", BY_NAME)
def test_the_examples_agree_with_the_rules(name):
    for example in BY_NAME[name].examples:
        before, after = parse_rows(example.tiles), parse_rows(example.then or example.tiles)
        readings = [read_set(row) for row in after]
        least = 30 if name == "opening" else 0
        is_legal = all(readings) and sum(r.value for r in readings) >= least
        assert is_legal == (example.allowed or name == "holding")
        assert Counter(before.tiles) <= Counter(after.tiles)


def test_sets_are_broken_only_once_rearranging_has_been_taught():
    assert list(BY_NAME) == ["sets", "opening", "adding", "rearranging", "jokers", "holding"]
    for lesson in LESSONS[:4]:
        for task in lesson.tasks:
            play = solve(task.exercise.position)
            breaks = play is not None and play.kept < len(play.position.table)
            assert breaks == (lesson.name == "rearranging")
