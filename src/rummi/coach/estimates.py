"""What playouts say of a round of Sabra, as JSON: the chances, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from rummi.coach.chances import chances
from rummi.coach.decisions import Decision, costliest
from rummi.coach.exercise import Exercise, WrittenExercise
from rummi.coach.playouts import IN_A_BROWSER, SECOND
from rummi.coach.reasons import gift
from rummi.coach.review import review
from rummi.core.errors import InputError
from rummi.core.messages import Message, Plural
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.state import State
from rummi.games.sabra.view import view_for
from rummi.records.record import Record
from rummi.solver import COMPILED

_NODES_FOR_DECISIONS = 13 * SECOND if COMPILED else 0  # Uncompiled, no wait would be enough.

_OF_THE_CHANCES = Message(
    "The chances come from playing the round out many times, with every rack known and the pool "
    "shuffled. Each player lays all that they can or holds tiles back, as they have so far. The "
    "result is corrected for the skill that each has shown."
)
_OF_THE_DECISIONS = Message(
    "A decision is judged only by what the player could see. The estimate assumes that they then "
    "hold their tiles until they can go out, and that the opponents find every play and keep to "
    "their style. It counts wins, not points, so its figures differ from the graph’s."
)
_IN_A_BROWSER = Message(
    "On this device the review makes a third of the playouts that a server would, so its graph "
    "is rougher and it names fewer decisions."
)
LUCK = Message(
    "No losing player made a clear mistake, so the luck of the tiles decided this round."
)


class Point(TypedDict):
    at: int  # The number of moves made.
    chances: list[float]  # By seat.


class Graph(TypedDict):
    points: list[Point]  # Empty if the playouts were too few.
    method: list[Message]  # What all the estimates assume.
    luck: Message  # To be said if every seat is blameless.
    caveat: Message | None


class WrittenDecision(TypedDict):
    move: int
    made: Message
    better: Message
    chance_made: float
    chance_better: float
    margin: float  # Half the 95% interval of the difference.
    reason: Message | None  # A proven fact, seen with hindsight.
    laid: str
    tiles: str  # Those of the better move; none for a draw or a pass.
    exercise: WrittenExercise


class Judgement(TypedDict):
    seat: int
    decisions: list[WrittenDecision]  # The costliest first.
    summary: Message | None  # Why there are none.
    blameless: bool  # Won, or lost with no clear mistake and no missed way out. If all are: luck.


def reviewable(record: Record) -> Record:
    """The record, or raise `InputError` if its game has no review."""
    if record.game is not SABRA:
        message = Message(
            "Only Sabra can be reviewed, and this is {game}. “rummi replay” steps through it.",
            game=record.game.title,
        )
        raise InputError("no-review", message)
    return record


def graph(states: Sequence[State]) -> Graph:
    found = chances(states) or {}
    too_few = Message("The playouts of this round are too slow here for an estimate.")
    return {
        "points": [
            {"at": at, "chances": [round(chance, 3) for chance in by_seat]}
            for at, by_seat in found.items()
        ],
        "method": [_OF_THE_CHANCES, _OF_THE_DECISIONS],
        "luck": LUCK,
        "caveat": too_few if not found else _IN_A_BROWSER if IN_A_BROWSER else None,
    }


def judgement(states: Sequence[State], names: Sequence[str], seat: int) -> Judgement:
    turns = {
        at: (view_for(state, seat), event.played)
        for at, state in enumerate(states[:-1])
        if state.to_move == seat and (event := states[at + 1].history[-1]).kind != "redeal"
    }
    found = costliest(turns, _NODES_FOR_DECISIONS // len(names))
    outcome, summary = states[-1].outcome, None
    if found is None:
        summary = Message("The playouts were too few to judge these decisions.")
    elif not found:
        summary = Message("No decision by {name} was clearly worse than another.", name=names[seat])
    blameless = outcome is not None and (
        outcome.winner == seat or (found == [] and not _missed_a_way_out(states, names, seat))
    )
    return {
        "seat": seat,
        "decisions": [_write(decision, states, names) for decision in found or ()],
        "summary": summary,
        "blameless": blameless,
    }


def _missed_a_way_out(states: Sequence[State], names: Sequence[str], seat: int) -> bool:
    marks = review(states, names).marks
    return any(mark.seat == seat and mark.kind == "could-go-out" for mark in marks)


def _write(decision: Decision, states: Sequence[State], names: Sequence[str]) -> WrittenDecision:
    state, event = states[decision.at], states[decision.at + 1].history[-1]
    return {
        "move": decision.at + 1,
        "made": _made(names[event.seat], len(event.played), bool(state.pool)),
        "better": _better(state, len(decision.better), len(event.played)),
        "chance_made": round(decision.made, 2),
        "chance_better": round(decision.best, 2),
        "margin": round(decision.margin, 2),
        "reason": gift(states, decision.at, decision.better, names),
        "laid": str(event.played),
        "tiles": str(decision.better),
        "exercise": Exercise(state.position, len(decision.better)).to_json(),
    }


def _made(name: str, count: int, has_pool: bool) -> Message:
    if count:
        return Plural("{name} laid {n} tile.", "{name} laid {n} tiles.", count, name=name)
    return Message("{name} drew.", name=name) if has_pool else Message("{name} passed.", name=name)


def _better(state: State, count: int, laid: int) -> Message:
    if not count:
        return Message("Drawing was better.") if state.pool else Message("Passing was better.")
    if count == len(state.position.rack):
        return Message("Going out was better.")
    if count == laid:
        return Message("Laying other tiles was better.")
    return Plural("Laying {n} tile was better.", "Laying {n} tiles was better.", count)
