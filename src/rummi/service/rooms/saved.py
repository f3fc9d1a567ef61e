"""A room as stored text. Every format ever released must go on being read."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from rummi.core.errors import RummiError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.catalog import find_game
from rummi.games.protocol import Json
from rummi.records.record import Record, RoundRecord
from rummi.service.rooms.clock import Clock
from rummi.service.rooms.history import History
from rummi.service.rooms.room import Room, Seat
from rummi.service.wire.outgoing import Pace

FORMAT = 2
_FORMAT_1_BOTS = ("Robin", "Wren", "Finch", "Jay", "Heron", "Lark", "Kite", "Swift", "Tern")


class Saved(BaseModel):
    """All but the history. `round` and `to_move` repeat it, so that lists need no replay."""

    format: int = FORMAT
    game: str
    rules: Json
    next_secret: str
    seats: tuple[Seat, ...]
    hints: bool
    paused: bool
    starting: bool
    rematch: str | None
    clock: Clock | None
    round: int
    to_move: int | None
    # Format 1 lacks these.
    deserted: bool = False
    pace: Pace = "normal"
    removed: tuple[str, ...] = ()
    expected: int | None = None
    finished_rounds: int | None = None  # Rooms saved before it was added lack it.


_AS_THEY_ARE = (
    "next_secret",
    "seats",
    "hints",
    "paused",
    "deserted",
    "starting",
    "rematch",
    "clock",
    "pace",
    "removed",
    "expected",
)


def write_state(room: Room) -> str:
    values = {name: getattr(room, name) for name in (*_AS_THEY_ARE, "round", "to_move")}
    values["finished_rounds"] = len(room.match.outcomes) if room.match else 0
    return Saved(game=room.game.name, rules=_rules_data(room.rules), **values).model_dump_json()


@lru_cache(maxsize=128)
def _rules_data(rules: MatchRules) -> Json:
    return rules.to_data()


def write_entry(entry: Json) -> str:
    return json.dumps(entry, separators=(",", ":"))


def read_state(state: str) -> Saved:
    with _as_damage():
        data = json.loads(state)
        if data["format"] <= FORMAT:
            saved = Saved.model_validate(data)
            if any(seat.host for seat in saved.seats) != any(seat.device for seat in saved.seats):
                raise ValueError("no host")
            if saved.to_move not in (None, *range(len(saved.seats))):
                raise ValueError("no such seat")
            return _from_format_1(saved) if saved.format == 1 else saved
    message = Message("This table was saved by a newer release of Rummi. Upgrade to open it.")
    raise RummiError("newer-table", message)


def _from_format_1(saved: Saved) -> Saved:
    """It did not mark vacated seats, but only those have a bot with a person's name."""
    seats = (
        replace(seat, vacated=bool(seat.bot) and seat.name not in _FORMAT_1_BOTS)
        for seat in saved.seats
    )
    return saved.model_copy(update={"seats": tuple(seats)})


def with_new_holder(state: str, old: str, new: str, new_key: Callable[[], str]) -> str:
    """The stored room with the seats of `old` held by `new`, under new keys.

    It needs no replay, and keeps all else as it is. A damaged or newer room stays untouched.
    """
    try:
        read_state(state)
    except RummiError:
        return state
    data = json.loads(state)
    for seat in data["seats"]:
        if seat.get("device") == old:
            seat.update(device=new, key=new_key(), used_key=None)
    return json.dumps(data, separators=(",", ":"))


def read_room(
    code: str, state: str, entries: Sequence[str], length: int, known: Room | None
) -> Room:
    """The room, from an earlier version and the entries that take its journal to `length`."""
    saved = read_state(state)
    with _as_damage():
        game = find_game(saved.game)
        values = {name: getattr(saved, name) for name in _AS_THEY_ARE}
        if known and _rules_data(known.rules) == saved.rules:
            rules = known.rules  # Some take long to check.
        else:
            rules = game.rules_type.from_data(saved.rules)
        room, history = Room(code, game, rules, **values), known.history if known else History()
        for entry in entries:
            history = history.after(json.loads(entry), game, room.rules, room.names)
        room = replace(room, history=history)
        if (history.length, room.round, room.to_move) != (length, saved.round, saved.to_move):
            raise ValueError("the journal does not lead to the saved state")
        return room


def finished_rounds(room: Room, entries: Sequence[str]) -> Record:
    """The record of the rounds that are over, and so hold no secret any more."""
    if room.match is None or not room.match.outcomes:
        raise RummiError("no-rounds", Message("No round has been finished at this table yet."))
    moves: list[list[Any]] = []
    for entry in map(json.loads, entries):
        if entry["kind"] == "deal":
            moves.append([])
        elif entry["kind"] == "move":
            moves[-1].append(room.game.read_move(entry["move"]))
    rounds = tuple(
        RoundRecord(room.history.seeds[index], tuple(moves[index]), outcome.scores)
        for index, outcome in enumerate(room.match.outcomes)
    )
    return Record(room.game, room.match.rules, tuple(room.names), rounds, room.match.stopped)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        message = Message("This table's saved data is damaged, so it cannot be opened.")
        raise RummiError("damaged-table", message) from error
