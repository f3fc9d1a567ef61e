"""Sentences for people, translated only once the reader's language is known."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Protocol, Self


class Translations(Protocol):
    """What a message needs of a language: a gettext catalogue, and its way of writing values."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, n: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...

    def format_value(self, value: object, /) -> str: ...

    def format_list(self, items: Sequence[str], /) -> str: ...

    def format_unit(self, count: int, unit: str, /) -> str: ...

    def __hash__(self) -> int: ...


class _English:
    """For the library and the command line, which need no catalogue and no Babel."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, n: int, /) -> str:
        return singular if n == 1 else plural

    def pgettext(self, _context: str, message: str, /) -> str:
        return message

    def format_value(self, value: object, /) -> str:
        return str(value)

    def format_list(self, items: Sequence[str], /) -> str:
        *others, last = items
        return f"{', '.join(others)} and {last}" if others else last

    def format_unit(self, count: int, unit: str, /) -> str:
        return f"{count} {self.ngettext(unit, f'{unit}s', count)}"


ENGLISH: Translations = _English()


class Message:
    """A template with `{named}` places. A value may itself be a message."""

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def with_values(self, **values: object) -> Self:
        filled = copy(self)
        filled.values = values
        return filled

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


class InContext(Message):
    """A message that is translated apart from others with the same English words."""

    __slots__ = ("context",)

    def __init__(self, context: str, template: str, /, **values: object) -> None:
        super().__init__(template, **values)
        self.context = context

    def _translate(self, translations: Translations) -> str:
        return translations.pgettext(self.context, self.template)


class _List(Message):
    __slots__ = ("items",)

    def __init__(self, items: Iterable[object]) -> None:
        super().__init__("")
        self.items = tuple(items)

    def render(self, translations: Translations = ENGLISH) -> str:
        return translations.format_list([_render(item, translations) for item in self.items])


class _Amount(Message):
    __slots__ = ("count",)

    def __init__(self, count: int, unit: str) -> None:
        super().__init__(unit)
        self.count = count

    def render(self, translations: Translations = ENGLISH) -> str:
        return translations.format_unit(self.count, self.template)


def listing(items: Iterable[object]) -> Message:
    """One or more items joined as "a, b and c"."""
    return _List(items)


def duration(seconds: int) -> Message:
    """A length of time as people say it, such as "1 day" or "1 minute and 30 seconds"."""
    minutes, hours = seconds // 60, seconds // 3600
    parts = [
        _Amount(hours // 24, "day"),
        _Amount(hours % 24, "hour"),
        _Amount(minutes % 60, "minute"),
        _Amount(seconds % 60, "second"),
    ]
    return listing([part for part in parts if part.count] or parts[-1:])


def excerpt(text: object, length: int = 40) -> str:
    """The text cut to `length`, with unprintable characters escaped, for quoting in a message."""
    shown = str(text)
    if len(shown) > length:
        shown = shown[:length] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in shown)


def _render(value: object, translations: Translations) -> str:
    if isinstance(value, Message):
        return value.render(translations)
    return translations.format_value(value)
