"""What a lesson is made of: a few pictures that show a rule, then turns that use it."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from rummi.coach.exercise import Exercise, WrittenExercise
from rummi.core.messages import Message
from rummi.core.notation import parse_tiles
from rummi.core.position import Position


class Example(NamedTuple):
    """A picture of `tiles`, in the notation. With `then`, of a move from one to the other.

    What is not `allowed` breaks a rule or, in a lesson on strategy, is unwise.
    """

    tiles: str
    caption: Message
    allowed: bool = True
    then: str | None = None


class WrittenTask(TypedDict):
    ask: Message
    praise: Message
    exercise: WrittenExercise


class Task(NamedTuple):
    """A turn for the learner: lay all of the rack but `spare` tiles, or draw the tile `draws`.

    The tiles in `keep` could be laid, but must not be.
    """

    ask: Message
    praise: Message
    rack: str
    table: str = ""
    opened: bool = True
    spare: int = 0
    draws: str | None = None
    keep: str = ""

    @property
    def exercise(self) -> Exercise:
        position = Position.parse(self.table, self.rack, self.opened)
        return Exercise(position, len(position.rack) - self.spare, parse_tiles(self.keep))

    def to_json(self) -> WrittenTask:
        exercise: WrittenExercise = {
            **self.exercise.to_json(),
            "draws": self.draws,
            "keep": self.keep,
        }
        return {"ask": self.ask, "praise": self.praise, "exercise": exercise}


class Lesson(NamedTuple):
    name: str
    title: Message
    summary: Message
    picture: str
    rule: Message
    examples: tuple[Example, ...]
    tasks: tuple[Task, ...]
