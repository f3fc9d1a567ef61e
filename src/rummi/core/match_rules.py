"""The switches that every game has, and the ways to make and show any game's rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, cast

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules_file import read_rules_file
from rummi.core.switches import Switch, choice, did_you_mean, number

MAX_ROUNDS = 50


class Preset(NamedTuple):
    """Named rules, given by their `changes` to the defaults."""

    title: Message
    changes: Mapping[str, Any]


class RuleInForce(NamedTuple):
    """One line of a summary of the rules."""

    key: str
    label: Message
    value: Message
    help: Message
    is_default: bool


@dataclass(frozen=True, kw_only=True)
class MatchRules:
    """The clock and the length of a match. Each game's rules add their own switches."""

    PRESETS: ClassVar[Mapping[str, Preset]] = {"standard": Preset(Message("Standard"), {})}

    clock: Literal["turn", "bank", "none"] = choice(
        Message("Clock"),
        Message("How thinking time is limited."),
        {
            "turn": Message("A limit for each turn"),
            "bank": Message("A bank of time for each round"),
            "none": Message("No clock"),
        },
    )
    turn_seconds: int = number(
        Message("Seconds for a turn"),
        Message("When the time runs out, the turn ends."),
        default=120,
        least=1,
        most=604_800,
        needs=("clock", "turn"),
        time_label=Message("Time for a turn"),
    )
    bank_seconds: int = number(
        Message("Seconds in the bank"),
        Message("Each player's time for a whole round."),
        default=600,
        least=1,
        most=604_800,
        needs=("clock", "bank"),
        time_label=Message("Time in the bank"),
    )
    delay_seconds: int = number(
        Message("Free seconds each turn"),
        Message("The bank starts to run down only after this time."),
        default=20,
        least=0,
        most=86_400,
        needs=("clock", "bank"),
        time_label=Message("Free time each turn"),
    )
    match_end: str = choice(
        Message("The match ends"),
        Message("When the last round has been played."),
        {
            "round-each": Message("After one round per player"),
            "rounds": Message("After a number of rounds"),
            "host": Message("When the host says so"),
        },
    )
    rounds: int = number(
        Message("Rounds"),
        Message("How many rounds the match has."),
        default=3,
        least=1,
        most=MAX_ROUNDS,
        needs=("match_end", "rounds"),
    )

    def __post_init__(self) -> None:
        for key, description in self.switches().items():
            description.check(key, getattr(self, key))

    @classmethod
    def switches(cls) -> Mapping[str, Switch]:
        """Every switch by key, the game's own before those of the clock and the match."""
        return _switches(cast(type, cls))

    @classmethod
    def preset(cls, name: str) -> Self:
        """The rules of the preset with this name. Raises `InputError` if there is none."""
        if not isinstance(name, str) or name.strip().lower() not in cls.PRESETS:
            raise InputError(
                "unknown-preset",
                Message(
                    "There is no preset “{name}”. {advice}",
                    name=excerpt(name),
                    advice=did_you_mean(str(name), cls.PRESETS),
                ),
            )
        rules: Self = _preset(cast(type, cls), name.strip().lower())
        return rules

    @classmethod
    def from_data(cls, data: Mapping[str, object]) -> Self:
        """Rules from an optional `preset` and the changes to it. Never reads a file."""
        given = {_key(key): value for key, value in data.items()}
        if len(given) < len(data):
            raise InputError("bad-switch", Message("The rules give the same switch twice."))
        base = cls.preset(str(given.pop("preset", "standard")))
        switches = cls.switches()
        values: dict[str, Any] = {key: getattr(base, key) for key in switches}
        for key, value in given.items():
            if key not in switches:
                raise InputError(
                    "unknown-switch",
                    Message(
                        "There is no switch “{key}”. {advice}",
                        key=excerpt(key),
                        advice=did_you_mean(key, ["preset", *switches]),
                    ),
                )
            values[key] = switches[key].read(key, value)
        # Whoever writes only `rounds = 5` wants the match to end after five rounds.
        without_mode = {
            key: needs for key in given if (needs := switches[key].needs) and needs[0] not in given
        }
        values.update(
            needs for key, needs in without_mode.items() if switches[key].kind == "number"
        )
        for key, (mode, wanted) in without_mode.items():
            if values[mode] != wanted and values[key] != getattr(base, key):
                message = Message(
                    "{key} has no effect unless {mode} is “{wanted}”.",
                    key=key,
                    mode=mode,
                    wanted=wanted,
                )
                raise InputError("bad-switch", message)
        return cls(**values)

    @classmethod
    def load(cls, source: Self | str | PathLike[str]) -> Self:
        """Rules from a preset's name or from the path of a TOML file."""
        if isinstance(source, cls):
            return source
        if isinstance(source, MatchRules):
            raise InputError("unknown-rules", Message("These rules are for another game."))
        if isinstance(source, str) and source.strip().lower() in cls.PRESETS:
            return cls.preset(source)
        if isinstance(source, PathLike) or (isinstance(source, str) and _is_path(source)):
            return cls.from_data(read_rules_file(Path(source)))
        return cls.preset(str(source))

    def to_data(self) -> dict[str, Any]:
        """The value of every switch, as JSON, so that stored rules depend on no default."""
        return {key: each.write(getattr(self, key)) for key, each in self.switches().items()}

    @property
    def preset_name(self) -> str | None:
        """The name of the preset that equals these rules, if one does."""
        return next((name for name in self.PRESETS if self.preset(name) == self), None)

    @property
    def lowest_wins(self) -> bool:
        """Whether scores are penalties, so that the lowest total is the best."""
        return False

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score and win together with this one, itself included."""
        return (seat,)

    def for_seats(self, seats: int) -> Self:
        """These rules with their automatic numbers set for so many players, or `InputError`."""
        return self

    def summary(self) -> list[RuleInForce]:
        """The switches that have an effect, in words."""
        standard = self.preset("standard")
        in_force = []
        for key, each in self.switches().items():
            if each.needs is None or getattr(self, each.needs[0]) == each.needs[1]:
                value, label = getattr(self, key), each.time_label or each.label
                is_default = value == getattr(standard, key)
                in_force.append(
                    RuleInForce(key, label, each.describe(value), each.help, is_default)
                )
        return in_force

    def changes(self) -> dict[str, object]:
        """The switches that differ from the standard rules."""
        standard = self.preset("standard")
        values = {key: getattr(self, key) for key in self.switches()}
        return {key: value for key, value in values.items() if value != getattr(standard, key)}


@cache
def _switches(rules_type: type) -> Mapping[str, Switch]:
    shared = {each.name for each in fields(MatchRules)}
    described = [each for each in fields(rules_type) if "switch" in each.metadata]

    def is_shared(name: str, description: Switch) -> bool:
        return name in shared or (description.needs is not None and description.needs[0] in shared)

    described.sort(key=lambda each: is_shared(each.name, each.metadata["switch"]))
    return {each.name: each.metadata["switch"] for each in described}


@cache
def _preset(rules_type: type, name: str) -> Any:
    assert issubclass(rules_type, MatchRules)
    return rules_type(**rules_type.PRESETS[name].changes)


def _key(written: object) -> str:
    return str(written).strip().lower().replace("-", "_").replace(" ", "_")


def _is_path(text: str) -> bool:
    return any(mark in text for mark in "./\\") or (len(text) < 200 and Path(text).is_file())
