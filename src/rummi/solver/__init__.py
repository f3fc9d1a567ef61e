"""The exact solver: best plays, tidy plays and the steps that lead to them."""

from rummi.core.position import arrange_loose_tables_with
from rummi.solver.kernel import COMPILED
from rummi.solver.loose import arrange, read_position
from rummi.solver.play import Play
from rummi.solver.questions import Goal, solve, winning_draws
from rummi.solver.search import BUDGET
from rummi.solver.steps import Step, steps_between
from rummi.solver.weighted import (
    arrangeable,
    best_counts,
    best_play,
    best_tiles,
    can_open,
    lay_exactly,
)

arrange_loose_tables_with(arrange)

__all__ = [
    "BUDGET",
    "COMPILED",
    "Goal",
    "Play",
    "Step",
    "arrange",
    "arrangeable",
    "best_counts",
    "best_play",
    "best_tiles",
    "can_open",
    "lay_exactly",
    "read_position",
    "solve",
    "steps_between",
    "winning_draws",
]
