"""Single turns to practise: lessons, puzzles, and a review's "try it yourself"."""

from datetime import date
from typing import Annotated, TypedDict

from pydantic import Field

from rummi.coach import puzzles
from rummi.coach.exercise import Exercise
from rummi.coach.hints import LAST_LEVEL, WrittenHint, hint_for
from rummi.core.notation import MAX_CHARACTERS, parse_rows, parse_tiles
from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.games.protocol import Json
from rummi.service.wire.fields import Checked, Count

_Notation = Annotated[str, Field(max_length=MAX_CHARACTERS)]


class _Posed(Checked):
    table: _Notation
    rack: _Notation
    opened: bool
    rules: Json

    def position(self) -> Position:
        # The class in `core`, which refuses loose tiles where `rummi.Position` arranges them.
        rules = Rules.from_data(self.rules)
        return Position.parse(self.table, parse_tiles(self.rack), self.opened, rules)


class Attempt(_Posed):
    needed: Count
    after: _Notation
    keep: _Notation = ""


class HintRequest(_Posed):
    level: Annotated[int, Field(ge=1, le=LAST_LEVEL)]
    draft: _Notation | None = None  # The table of a half-made turn.


class Solved(TypedDict):
    table: str
    rack: str


def judge(attempt: Attempt) -> Solved:
    """The table and rack after a turn that solves the exercise; else raises `IllegalMove`."""
    position = attempt.position()
    exercise = Exercise(position, attempt.needed, parse_tiles(attempt.keep))
    turn = exercise.judge(parse_rows(attempt.after))
    return {"table": str(turn.table), "rack": str(position.rack.without(turn.played))}


def hint(request: HintRequest) -> WrittenHint:
    draft = None if request.draft is None else parse_rows(request.draft)
    return hint_for(request.position(), request.level, draft).to_json()


def daily_puzzle(day: date) -> puzzles.WrittenPuzzle:
    return {**puzzles.daily_puzzle(day).to_json(), "day": day.isoformat()}


def numbered_puzzle(grade: puzzles.Grade, number: int) -> puzzles.WrittenPuzzle:
    return puzzles.make_puzzle(grade, number).to_json()
