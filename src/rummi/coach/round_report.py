"""One round as the replay page needs it: its scenes, its result and, for Sabra, its review."""

from __future__ import annotations

from typing import TypedDict

from rummi.bots.catalog import face_by_name
from rummi.coach.exercise import WrittenExercise
from rummi.coach.review import ADVICE, Kind, Mark, review
from rummi.coach.storyboard import Scene, rounds_of, scenes
from rummi.core.messages import Message
from rummi.core.text_files import decode
from rummi.games.protocol import Json
from rummi.games.sabra.game import SABRA
from rummi.games.score_parts import WrittenPart, write_parts
from rummi.games.wire import WrittenView
from rummi.records.record import Record
from rummi.records.record_file import loads


class WrittenScene(TypedDict):
    caption: Message
    mover: int | None  # The seat whose move led here; None at the deal.
    view: WrittenView  # A watcher's.
    racks: list[str]


class WrittenMark(TypedDict):
    kind: Kind
    seat: int  # Whose move the mark is about.
    move: int
    moves: tuple[int, ...]  # All of the seat's of which the same is true.
    fact: Message
    player: int  # Who had the play that shows it.
    at: int  # The scene in which they had it.
    tiles: str
    exercise: WrittenExercise


class Report(TypedDict):
    game: str
    players: tuple[str, ...]
    faces: list[str | None]  # A record marks no bots, so they are known by their names.
    seat: int | None  # The reader's own, if they played.
    rules: Json
    round: int
    rounds: int
    scenes: list[WrittenScene]
    ending: Message | None  # None for an unfinished round, as are the next two.
    scores: tuple[int, ...] | None
    lowest_wins: bool
    score_parts: list[list[WrittenPart]] | None  # By seat; empty for a score that is a rack's sum.
    marks: list[WrittenMark] | None  # None for a game that has no review.
    caveat: Message | None  # Why marks may be missing.
    advice: dict[Kind, Message]


def report_file(content: bytes, number: int) -> Report:
    return report(loads(decode(content)), number)


def report(record: Record, number: int, seat: int | None = None) -> Report:
    """Round `number`, counted from 1, as JSON whose messages are still to be rendered."""
    game, names = record.game, record.players
    [(_, states)] = rounds_of(record, number)
    outcome = states[-1].outcome
    reviewed = review(states, names) if game is SABRA else None
    return {
        "game": game.name,
        "players": names,
        "faces": [
            None if at == seat else face_by_name(game.name, name) for at, name in enumerate(names)
        ],
        "seat": seat,
        "rules": record.rules.for_seats(len(names)).to_data(),
        "round": number,
        "rounds": len(record.rounds),
        "scenes": [_write_scene(scene) for scene in scenes(game, states, names)],
        "ending": outcome and game.describe_outcome(outcome, names),
        "scores": outcome and outcome.scores,
        "lowest_wins": record.rules.lowest_wins,
        "score_parts": outcome and write_parts(game.explain_scores(states[-1], names)),
        "marks": reviewed and [_write_mark(mark) for mark in reviewed.marks],
        "caveat": reviewed and reviewed.caveat,
        "advice": ADVICE,
    }


def _write_scene(scene: Scene) -> WrittenScene:
    return {
        "caption": scene.caption,
        "mover": scene.mover,
        "view": scene.view,
        "racks": scene.racks,
    }


def _write_mark(mark: Mark) -> WrittenMark:
    return {
        "kind": mark.kind,
        "seat": mark.seat,
        "move": mark.move,
        "moves": mark.moves,
        "fact": mark.fact,
        "player": mark.player,
        "at": mark.at,
        "tiles": str(mark.tiles),
        "exercise": mark.exercise.to_json(),
    }
