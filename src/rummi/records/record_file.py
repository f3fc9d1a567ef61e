"""Records as JSON. docs/programmers/library.md describes the format."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, TypeVar

from rummi.core.errors import InputError
from rummi.core.json_text import parse_json
from rummi.core.messages import Message, excerpt
from rummi.core.names import fill_blank_names
from rummi.core.text_files import read_text
from rummi.games.catalog import find_game
from rummi.games.match import Match
from rummi.games.protocol import AnyGame, Json
from rummi.records.record import Record, RoundRecord
from rummi.records.seed import Seed

FORMAT = 1
MAX_BYTES = 20_000_000

T = TypeVar("T")


def write_record(record: Record) -> Json:
    """The record in its JSON form."""
    return {
        "format": FORMAT,
        "game": record.game.name,
        "rules": record.rules.to_data(),
        "players": list(record.players),
        "starter": record.starter,
        "stopped": record.stopped,
        "rounds": [
            {
                "seed": {**each.seed._asdict(), "mixed": list(each.seed.mixed)},
                "moves": [record.game.write_move(move) for move in each.moves],
                "scores": None if each.scores is None else list(each.scores),
            }
            for each in record.rounds
        ],
    }


def dumps(record: Record) -> str:
    return json.dumps(write_record(record), indent=1) + "\n"


def load(path: Path) -> Record:
    """The record in a file, or `InputError`. Its moves are not judged here."""
    return loads(read_text(path, MAX_BYTES))


def loads(text: str) -> Record:
    return read_record(parse_record_json(text))


def parse_record_json(text: str) -> Any:
    """The JSON value in a record's file, or `InputError` with the cause in plain words."""
    return parse_json(text, _no_record)


def _no_record(cause: Message) -> InputError:
    message = Message(
        "This is no record, or a damaged one. {cause} A record is the .json file that Rummi "
        "saves of a match.",
        cause=cause,
    )
    return InputError("bad-record", message)


def read_record(data: object) -> Record:
    """A record from its JSON form, or `InputError`. Its moves are not judged here."""
    if not isinstance(data, dict) or "format" not in data:
        raise _no_record(Message("It holds other data."))
    version = _field(data, "format", int)
    if version > FORMAT:
        message = Message(
            "This record has format {version}, from a newer release of Rummi. Upgrade to open it.",
            version=excerpt(version),
        )
        raise InputError("newer-record", message)
    if version < 1:
        raise _damaged("format")
    game = find_game(_field(data, "game", str))
    rules = game.rules_type.from_data(_field(data, "rules", dict))
    players = fill_blank_names(_items(data, "players", str))
    if not all(name.isprintable() for name in players):
        players = tuple(excerpt(name, 100) for name in players)
    Match.new(game, rules, len(players))
    starter = _optional(data, "starter", int)
    if starter is not None and not 0 <= starter < len(players):
        raise _damaged("starter")
    rounds = tuple(_read_round(game, each) for each in _items(data, "rounds", dict))
    return Record(game, rules, players, rounds, bool(_optional(data, "stopped", bool)), starter)


def _read_round(game: AnyGame, data: Json) -> RoundRecord:
    seed = _field(data, "seed", dict)
    return RoundRecord(
        Seed(_field(seed, "secret", str), _field(seed, "hash", str), _items(seed, "mixed", str)),
        tuple(game.read_move(move) for move in _items(data, "moves", dict)),
        None if data.get("scores") is None else _items(data, "scores", int),
    )


def _optional(data: object, key: str, kind: type[T]) -> T | None:
    if not isinstance(data, dict):
        raise _damaged(key)
    value = data.get(key)
    if value is not None and type(value) is not kind:
        raise _damaged(key)
    return value


def _field(data: object, key: str, kind: type[T]) -> T:
    value = _optional(data, key, kind)
    if value is None:
        raise _damaged(key)
    return value


def _items(data: object, key: str, kind: type[T]) -> tuple[T, ...]:
    items: list[Any] = _field(data, key, list)
    if any(type(item) is not kind for item in items):
        raise _damaged(key)
    return tuple(items)


def _damaged(key: str) -> InputError:
    message = Message("This is no record, or a damaged one: “{key}” is missing or wrong.", key=key)
    return InputError("bad-record", message)
