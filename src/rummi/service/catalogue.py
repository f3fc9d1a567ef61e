"""One language, as both hosts speak it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from gettext import GNUTranslations
from io import BytesIO
from unicodedata import bidirectional

_GROUPED_FROM = 10_000
"""Scores have up to four digits, and stand in tables without a separator."""


class Catalogue(GNUTranslations, ABC):
    """The sentences of a .mo file. A host adds the formats: Babel's, or the browser's."""

    def __init__(self, compiled: bytes, *, right_to_left: bool) -> None:
        super().__init__(BytesIO(compiled))
        self.right_to_left = right_to_left

    def format_value(self, value: object, /) -> str:
        """Text that may run against its sentence is isolated, as in site/i18n.js."""
        if type(value) is int:
            return self.format_number(value, abs(value) >= _GROUPED_FROM)
        text = str(value)
        if text and (self.right_to_left or _has_right_to_left_letters(text)):
            return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
        return text

    @abstractmethod
    def format_number(self, number: int, grouped: bool, /) -> str: ...

    @abstractmethod
    def format_list(self, items: Sequence[str], /) -> str: ...

    @abstractmethod
    def format_unit(self, count: int, unit: str, /) -> str: ...


def _has_right_to_left_letters(text: str) -> bool:
    return not text.isascii() and any(bidirectional(letter) in ("R", "AL") for letter in text)
