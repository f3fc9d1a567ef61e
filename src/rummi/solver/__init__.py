"""The exact solver: best plays, tidy plays and the steps that lead to them."""

from rummi.solver.all_plays import plays
from rummi.solver.kernel import COMPILED
from rummi.solver.loose import Position, arrange, read_position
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

__all__ = [
    "BUDGET",
    "COMPILED",
    "Goal",
    "Play",
    "Position",
    "Step",
    "arrange",
    "arrangeable",
    "best_counts",
    "best_play",
    "best_tiles",
    "can_open",
    "lay_exactly",
    "plays",
    "read_position",
    "solve",
    "steps_between",
    "winning_draws",
]
