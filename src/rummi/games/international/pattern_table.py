"""A table of patterns as a switch: read from TOML, and stored inside rules and records."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any
from unicodedata import category

from rummi.core.errors import InputError
from rummi.core.messages import Message, Plural, excerpt
from rummi.core.notation import parse_rows
from rummi.core.switches import Data, did_you_mean
from rummi.core.tiles import COLOURS, HIGHEST, Table
from rummi.games.discard.deal import BOX
from rummi.games.discard.layouts import layouts
from rummi.games.international.patterns import (
    EVERY_NUMBER,
    HAND_SIZE,
    SHAPES,
    Parts,
    Pattern,
)

MAX_PATTERNS = 64
MAX_NAME = 60
MAX_SCORE = 100_000

_Part = tuple[int, frozenset[int]]  # The size and the colours of a set or a pair.
_KEYS = [each.name for each in fields(Pattern)]


@dataclass(frozen=True)
class PatternTable(Data):
    patterns: tuple[Pattern, ...]

    @classmethod
    def from_data(cls, data: object) -> PatternTable:
        """The table in a list of patterns, or in a parsed file that has one under `patterns`."""
        entries = data.get("patterns") if isinstance(data, Mapping) else data
        if not isinstance(entries, list) or not 1 <= len(entries) <= MAX_PATTERNS:
            message = Message(
                "A table of patterns has 1 to {limit} blocks, each headed [[patterns]].",
                limit=MAX_PATTERNS,
            )
            raise InputError("bad-patterns", message)
        patterns: list[Pattern] = []
        for number, entry in enumerate(entries, start=1):
            try:
                pattern = _read_pattern(entry)
                if any(pattern.name == other.name for other in patterns):
                    raise _fault(Message("Another pattern is called “{name}”.", name=pattern.name))
            except InputError as error:
                message = Message("Pattern {number}: {cause}", number=number, cause=error.message)
                raise InputError("bad-patterns", message) from error
            patterns.append(pattern)
        return cls(tuple(patterns))

    def to_data(self) -> list[dict[str, object]]:
        return [_write_pattern(pattern) for pattern in self.patterns]

    def describe(self) -> Message:
        count = len(self.patterns)
        if self == OUR_PATTERNS:
            return Message("Rummi's own {n} patterns, not the book's", n=count)
        return Plural("The host's own {n} pattern", "The host's own {n} patterns", count)


def _write_pattern(pattern: Pattern) -> dict[str, object]:
    data = {
        **vars(pattern),
        "scores": list(pattern.scores),
        "numbers": None if pattern.numbers == EVERY_NUMBER else list(pattern.numbers),
        "example": pattern.example and str(pattern.example),
    }
    return {key: value for key, value in data.items() if value is not None}


def _read_pattern(entry: object) -> Pattern:
    if not isinstance(entry, Mapping):
        raise _fault(Message("It needs a name and scores."))
    given = {str(key).strip().lower(): value for key, value in entry.items()}
    given = {"colours" if key == "colors" else key: value for key, value in given.items()}
    for key in given:
        if key not in _KEYS:
            raise _fault(
                Message(
                    "There is no key “{key}”. {advice}",
                    key=excerpt(key),
                    advice=did_you_mean(key, _KEYS),
                )
            )
    numbers = _whole_numbers(given.get("numbers", list(EVERY_NUMBER)), "numbers", HIGHEST)
    pattern = Pattern(
        name=_name(given.get("name")),
        scores=_scores(given.get("scores")),
        parts=_parts(given.get("parts", "sets")),
        count=_optional(given, "count", HAND_SIZE // 2),
        colours=_optional(given, "colours", len(COLOURS)),
        numbers=tuple(sorted(set(numbers))),
        example=parse_rows(given["example"], True) if "example" in given else None,
    )
    _check(pattern)
    return pattern


def _name(value: object) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else ""
    name = "".join(letter for letter in name if category(letter) not in ("Cc", "Cs"))
    if not 1 <= len(name) <= MAX_NAME:
        raise _fault(Message("It needs a name of at most {limit} characters.", limit=MAX_NAME))
    return name


def _scores(value: object) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != BOX.jokers + 1:
        raise _fault(Message("It needs three scores, for no joker, one and two: [500, 400, 300]."))
    return _whole_numbers(value, "scores", MAX_SCORE)


def _parts(value: object) -> Any:
    word = str(value).strip().lower()
    if word not in SHAPES:
        raise _fault(Message("“parts” is one of: {choices}.", choices=", ".join(SHAPES)))
    return word


def _optional(given: Mapping[str, object], key: str, most: int) -> int | None:
    value = given.get(key)
    if value is None or _whole_number(value, most):
        return _whole_number(value, most)
    raise _fault(Message("“{key}” is a whole number from 1 to {most}.", key=key, most=most))


def _whole_numbers(value: object, key: str, most: int) -> tuple[int, ...]:
    if isinstance(value, list):
        numbers = tuple(number for item in value if (number := _whole_number(item, most)))
        if len(numbers) == len(value):
            return numbers
    raise _fault(Message("“{key}” is a list of numbers from 1 to {most}.", key=key, most=most))


def _whole_number(value: object, most: int) -> int | None:
    """The value as a number from 1 to `most`, also if it was written in quotes; else None."""
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    return value if type(value) is int and 1 <= value <= most else None


@lru_cache(maxsize=256)  # Every stored table and record brings its patterns again.
def _check(pattern: Pattern) -> None:
    if not _could_be_met(pattern):
        raise _fault(Message("No 14 tiles can form “{name}”.", name=pattern.name))
    if pattern.example is not None and not _is_example(pattern.example, pattern):
        raise _fault(Message("The example is not 14 tiles that form “{name}”.", name=pattern.name))


def _could_be_met(pattern: Pattern) -> bool:
    """Whether sizes, count and colours can add up. Copies of a tile are counted only roughly."""
    allowed = set(pattern.numbers)
    parts = frozenset(part for numbers, part in _outlines(pattern.parts) if numbers <= allowed)
    return any(
        pattern.count in (None, count)
        and pattern.colours in (None, colours)
        and len(pattern.numbers) * colours * BOX.copies + BOX.jokers >= HAND_SIZE
        for count, colours in _full_hands(parts)
    )


@cache
def _outlines(kind: Parts) -> set[tuple[frozenset[int], _Part]]:
    return {
        (
            frozenset(tile.number for tile in shape.tiles),
            (len(shape.tiles), frozenset(tile.colour for tile in shape.tiles)),
        )
        for shape in SHAPES[kind]
    }


@cache  # Only a few dozen choices of parts can arise.
def _full_hands(parts: frozenset[_Part]) -> set[tuple[int, int]]:
    """How many parts and colours a hand made of these parts can have."""
    sums: set[_Part] = {(0, frozenset())}
    hands: set[tuple[int, int]] = set()
    for count in range(1, HAND_SIZE // 2 + 1):
        sums = {(a + b, x | y) for a, x in sums for b, y in parts if a + b <= HAND_SIZE}
        hands.update((count, len(colours)) for size, colours in sums if size == HAND_SIZE)
    return hands


def _is_example(example: Table, pattern: Pattern) -> bool:
    tiles = example.tiles
    in_the_box = all(tiles.count(tile) <= BOX.holds(tile) for tile in tiles)
    if len(tiles) != HAND_SIZE or not in_the_box:
        return False
    return any(pattern.fits(layout.shapes) for layout in layouts(tiles, SHAPES[pattern.parts]))


def _fault(message: Message) -> InputError:
    return InputError("bad-patterns", message)


OUR_PATTERNS = PatternTable.from_data(
    tomllib.loads((files(__package__) / "patterns.toml").read_text("utf-8"))
)
