"""Okey 101's turns in words that everyone at the table may read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rummi.core.messages import Message, Plural
from rummi.core.tiles import tile_list
from rummi.games.discard import narration
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.state import Event, State
from rummi.games.protocol import Outcome


def describe_move(state: State, names: Sequence[str]) -> Message:
    assert state.last is not None
    return narration.joined(list(_sentences(state, state.last, names)))


def _sentences(state: State, event: Event, names: Sequence[str]) -> Iterator[Message]:
    name, opening = names[event.seat], state.extras.openings[event.seat]
    if event.kind == "put-back":
        yield Message("{name} put the discard back, and drew a tile.", name=name)
        return
    if event.timed_out:
        yield Message("Time ran out, so the turn was played for {name}, with no melds.", name=name)
    if event.opening and opening.kind == "sets":
        yield Message("{name} opened with sets worth {value}.", name=name, value=opening.size)
    elif event.opening:
        yield Plural(
            "{name} opened with {n} pair.", "{name} opened with {n} pairs.", opening.size, name=name
        )
    elif event.melded:
        tiles = tile_list(map(state.rules.name_of, event.melded))
        yield Message("{name} played {tiles}.", name=name, tiles=tiles)
    if event.freed:
        yield Plural(
            "{name} took {n} okey from the table.",
            "{name} took {n} okeys from the table.",
            event.freed,
            name=name,
        )
    yield narration.describe_move(state._replace(last=Event(*event[:3])), names)
    points = state.rules.discard_penalty
    if event.penalised and event.tile == Wilds.under(state.face_up).okey:
        yield Message("It is an okey, which costs {points}.", points=points)
    elif event.penalised:
        yield Message("It fits a set on the table, which costs {points}.", points=points)


def describe_outcome(outcome: Outcome, names: Sequence[str]) -> Message:
    if outcome.winner is not None:
        return Message("{name} went out.", name=names[outcome.winner])
    if outcome.ending == "all-pairs":
        return Message("All opened with pairs, so the round scores nothing.")
    return Message("The stock ran out, so the round has no winner.")
