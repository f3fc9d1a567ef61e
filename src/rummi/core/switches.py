"""Rules as data: each field of a rules class describes itself with a `Switch`.

Forms, rules files and summaries are all made from these descriptions, for any game.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rummi.core.errors import InputError
from rummi.core.messages import Message, duration, excerpt

AUTO = "auto"
"""How files and forms spell a number that is left to the head count, which is `None` in Python."""


@dataclass(frozen=True)
class Switch:
    """One house rule.

    The value of a "data" switch is a `Data` object, such as a table of patterns.
    `needs` names the switch and the value without which this one has no effect.
    A number of seconds has a `time_label`, to stand beside its value in words.
    """

    kind: Literal["choice", "flag", "number", "data"]
    label: Message
    help: Message
    rare: bool = False
    choices: Mapping[str, Message] = field(default_factory=dict)
    least: int = 0
    most: int = 0
    allows_auto: bool = False
    needs: tuple[str, object] | None = None
    data_type: type[Data] | None = None
    time_label: Message | None = None

    def read(self, key: str, value: object) -> object:
        """The Python value for what a file or a form holds, or `InputError`."""
        if self.data_type is not None:
            return value if isinstance(value, self.data_type) else self.data_type.from_data(value)
        if isinstance(value, str):
            word = value.strip().lower()
            if self.kind == "choice":
                value = word.replace("_", "-").replace(" ", "-")
            elif self.kind == "flag":
                value = {"true": True, "yes": True, "false": False, "no": False}.get(word, value)
            elif word == AUTO and self.allows_auto:
                value = None
            elif word.isdecimal() and len(word) < 10:
                value = int(word)
        elif isinstance(value, float) and value.is_integer():
            value = int(value)
        self.check(key, value)
        return value

    def write(self, value: object) -> object:
        """The value as a file or a form holds it."""
        if isinstance(value, Data):
            return value.to_data()
        return AUTO if value is None else value

    def check(self, key: str, value: object) -> None:
        """Raise `InputError` unless the switch can have this value."""
        if self.kind == "choice" and not (isinstance(value, str) and value in self.choices):
            wanted = Message("one of: {choices}", choices=", ".join(self.choices))
        elif self.kind == "flag" and not isinstance(value, bool):
            wanted = Message("true or false")
        elif self.kind == "number" and not self._in_range(value):
            wanted = Message("a whole number from {a} to {b}", a=self.least, b=self.most)
        else:
            return
        raise InputError(
            "bad-switch",
            Message(
                "{label} ({key}) cannot be “{value}”. It must be {wanted}.",
                label=self.label,
                key=key,
                value=excerpt(value),
                wanted=wanted,
            ),
        )

    def describe(self, value: object) -> Message:
        """The value in words."""
        if isinstance(value, Data):
            return value.describe()
        if self.kind == "choice":
            return self.choices[str(value)]
        if self.kind == "flag":
            return Message("Yes") if value else Message("No")
        if self.time_label is not None and isinstance(value, int):
            return duration(value)
        return Message("By head count") if value is None else Message("{item}", item=value)

    def _in_range(self, value: object) -> bool:
        if value is None:
            return self.allows_auto
        return type(value) is int and self.least <= value <= self.most


class Data:
    """The value of a switch that is more than a word or a number. It must be hashable."""

    @classmethod
    def from_data(cls, data: object) -> Data:
        """Read what `to_data` wrote or a person supplied, or raise `InputError`."""
        raise NotImplementedError

    def to_data(self) -> object:
        raise NotImplementedError

    def describe(self) -> Message:
        raise NotImplementedError


def switch(default: object, description: Switch) -> Any:
    """A dataclass field that is a house rule."""
    return field(default=default, metadata={"switch": description})


def choice(label: Message, help: Message, choices: Mapping[str, Message], **more: Any) -> Any:
    """A switch with named values, of which the first is the default."""
    return switch(next(iter(choices)), Switch("choice", label, help, choices=choices, **more))


def flag(label: Message, help: Message, *, default: bool = False, **more: Any) -> Any:
    return switch(default, Switch("flag", label, help, **more))


def number(
    label: Message, help: Message, *, default: int | None, least: int, most: int, **more: Any
) -> Any:
    """A switch for a whole number. A default of None makes it depend on the number of players."""
    auto = default is None
    return switch(
        default, Switch("number", label, help, least=least, most=most, allows_auto=auto, **more)
    )


def did_you_mean(word: str, known: Iterable[str]) -> Message:
    """A sentence with the known word that is close to `word`, or with all of them if none is."""
    from difflib import get_close_matches

    known = list(known)
    typed = word[:60].strip().lower()
    containing = [each for each in known if len(typed) > 2 and typed in each]
    if close := get_close_matches(typed, known, n=1) or containing:
        return Message("Did you mean “{nearest}”?", nearest=close[0])
    return Message("Choose from: {known}.", known=", ".join(known))
