"""Puzzles: the last turn of a round between bots, graded by the fewest sets that it must break."""

from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple, NotRequired, TypedDict

from rummi.bots.sabra.yardsticks import Greedy
from rummi.coach.exercise import Exercise, WrittenExercise
from rummi.core.position import Position
from rummi.core.rules import STANDARD
from rummi.core.tiles import Tiles
from rummi.games.sabra.game import SABRA
from rummi.solver import solve

Grade = Literal["easy", "medium", "hard"]

BROKEN_SETS: dict[Grade, range] = {"easy": range(1, 2), "medium": range(2, 4), "hard": range(4, 7)}

_SEATS = 4
_RACK_SIZES = range(2, 9)
# A small table suits a phone but is rare, so each round without a find allows a larger one.
_SMALL_TABLE = 42
_ROUNDS_PER_TILE = 3


class WrittenPuzzle(TypedDict):
    grade: Grade
    broken: int
    exercise: WrittenExercise
    day: NotRequired[str]  # Of the daily puzzle, as in 2025-12-31.


class Puzzle(NamedTuple):
    """A position in which the whole rack can be played, breaking `broken` sets at the least."""

    position: Position
    grade: Grade
    broken: int

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.position, len(self.position.rack))

    def to_json(self) -> WrittenPuzzle:
        return {"grade": self.grade, "broken": self.broken, "exercise": self.exercise.to_json()}


def make_puzzle(grade: Grade, number: int) -> Puzzle:
    """A puzzle of this grade. The same grade and number always give the same one."""
    return _find(grade, f"{grade} {number}")


@lru_cache(maxsize=2)
def daily_puzzle(day: date) -> Puzzle:
    return _find("medium", day.isoformat())


def _find(grade: Grade, seed: str) -> Puzzle:
    found: list[Puzzle] = []
    attempt = 0
    while True:
        attempt += 1
        position = _last_turn(f"puzzle {seed} {attempt}".encode())
        broken = None if position is None else _fewest_broken(position)
        if position is not None and broken is not None and broken in BROKEN_SETS[grade]:
            found.append(Puzzle(position, grade, broken))
        smallest = min(found, key=_table_size, default=None)
        if smallest and _table_size(smallest) <= _SMALL_TABLE + attempt // _ROUNDS_PER_TILE:
            return smallest


def _table_size(puzzle: Puzzle) -> int:
    return len(puzzle.position.table.tiles)


def _last_turn(seed: bytes) -> Position | None:
    """The position from which a bot went out in this deal, or None if it suits no puzzle."""
    bot = Greedy()
    before = state = SABRA.start(STANDARD, _SEATS, seed, 0)
    while state.outcome is None:
        before, state = state, SABRA.apply(state, bot.move(SABRA.view(state, state.to_move)))
    rack = before.position.rack
    if state.outcome.ending != "out" or len(rack) not in _RACK_SIZES:
        return None
    return Position(before.table, Tiles(sorted(rack)), before.position.opened)


def _fewest_broken(position: Position) -> int | None:
    play = solve(position, tidy=True)
    if play is None or play.rack or not play.proven:
        return None
    return len(position.table) - play.kept
