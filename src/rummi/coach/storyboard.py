"""A round of any game as the scenes to step through, with every rack and discard shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, Plural, excerpt
from rummi.games.protocol import AnyGame
from rummi.games.wire import WrittenView
from rummi.records.record import Record
from rummi.records.replay import frames


class Scene(NamedTuple):
    """A watcher's view, and the racks in the notation. `mover` made the move that led here."""

    caption: Message
    mover: int | None
    view: WrittenView
    racks: list[str]


def rounds_of(record: Record, number: int | None = None) -> Iterator[tuple[int, list[Any]]]:
    """Each round's number, from 1, with its states: the deal, then one for each move.

    With `number`, only that round. Every round up to the last one given is audited.
    """
    count = len(record.rounds)
    if count == 0:
        raise InputError("empty-record", Message("No round of this match has been dealt."))
    if number is not None and not 1 <= number <= count:
        message = Plural(
            "There is no round {number}: the record has {n} round.",
            "There is no round {number}: the record has {n} rounds.",
            count,
            number=excerpt(number),
        )
        raise InputError("unknown-round", message)
    # Without the later rounds, a fault in one of them cannot spoil this one.
    wanted = record._replace(rounds=record.rounds[:number])
    for index, its_frames in groupby(frames(wanted), key=lambda frame: frame.round):
        if number in (None, index + 1):
            yield index + 1, [frame.match.state for frame in its_frames]


def scenes(game: AnyGame, states: Sequence[Any], names: Sequence[str]) -> list[Scene]:
    return [
        scene(game, before, state, names)
        for before, state in zip([None, *states], states, strict=False)
    ]


def scene(game: AnyGame, before: Any, state: Any, names: Sequence[str]) -> Scene:
    """The scene of `state`. `before` is the state before the latest move, or None at the deal."""
    state = game.uncovered(state)
    if before is None:
        caption = Message("The tiles are dealt. First to play: {name}.", name=names[state.to_move])
    else:
        caption = game.describe_move(state, names)
    racks = [game.write_view(game.view(state, seat))["rack"] for seat in range(len(names))]
    mover = None if before is None else before.to_move
    return Scene(caption, mover, game.write_view(game.view(state, None)), racks)
