"""Positions whose optima come from an integer program."""

import pytest

from rummi.core.position import Position
from rummi.core.turn import check_turn
from rummi.solver import solve
from tests.cases import load_cases
from tests.solver.following import follow_steps

CASES = load_cases("positions") + [case | {"kind": "trap"} for case in load_cases("traps")]


@pytest.mark.parametrize("kind", ["typical", "wide", "hard", "opening", "large", "trap"])
def test_every_optimum_is_met(kind):
    cases = [case for case in CASES if case["kind"] == kind]
    assert cases
    for case in cases:
        position = Position.parse(case["table"], case["rack"], case["opened"], case["rules"])
        tidy, fast = solve(position), solve(position, tidy=False)
        richest = solve(position, "points")
        if not case["tiles"]:
            assert tidy is fast is richest is None, case
            continue
        assert len(tidy.tiles) == len(fast.tiles) == case["tiles"], case
        assert (tidy.kept, richest.points) == (case["kept"], case["points"]), case
        for play in (tidy, fast, richest):
            assert play.proven
            assert check_turn(position, play.table) == (play.table, play.tiles)
        follow_steps(tidy)
