"""Sentences for people, translated only once the reader's language is known."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol


class Translations(Protocol):
    """The part of a gettext catalogue that a message needs."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, n: int, /) -> str: ...


class _English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, n: int, /) -> str:
        return singular if n == 1 else plural


ENGLISH: Translations = _English()


class Message:
    """A template with `{named}` places. A value may itself be a message."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translations: Translations = ENGLISH) -> str:
        """The sentence in that language, with its values filled in."""
        values = {name: _render(value, translations) for name, value in self.values.items()}
        return self._translate(translations).format_map(values)

    def _translate(self, translations: Translations) -> str:
        return translations.gettext(self.template)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return repr(self.render())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class Plural(Message):
    """A message whose form depends on a count, which fills `{n}`."""

    __slots__ = ("count", "plural")

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(singular, n=count, **values)
        self.plural = plural
        self.count = count

    def _translate(self, translations: Translations) -> str:
        return translations.ngettext(self.template, self.plural, self.count)


def listing(items: Iterable[object]) -> Message:
    """One or more items joined as "a, b and c"."""
    *others, last = items
    if not others:
        return Message("{item}", item=last)
    first, *rest = others
    for item in rest:
        first = Message("{first}, {next}", first=first, next=item)
    return Message("{first} and {last}", first=first, last=last)


def duration(seconds: int) -> Message:
    """A length of time as people say it, such as "1 day" or "1 minute and 30 seconds"."""
    minutes, hours = seconds // 60, seconds // 3600
    parts = [
        Plural("{n} day", "{n} days", hours // 24),
        Plural("{n} hour", "{n} hours", hours % 24),
        Plural("{n} minute", "{n} minutes", minutes % 60),
        Plural("{n} second", "{n} seconds", seconds % 60),
    ]
    return listing([part for part in parts if part.count] or parts[-1:])


def excerpt(text: object, length: int = 40) -> str:
    """The text cut to `length`, with unprintable characters escaped, for quoting in a message."""
    shown = str(text)
    if len(shown) > length:
        shown = shown[:length] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in shown)


def _render(value: object, translations: Translations) -> object:
    return value.render(translations) if isinstance(value, Message) else value
