"""Putting answers into the reader's language, and into JSON."""

from typing import Any

from pydantic_core import to_json

from rummi.core.errors import RummiError
from rummi.core.messages import Message, Translations
from rummi.service.wire.outgoing import Outgoing, Refused


def translate(value: Any, translations: Translations) -> Any:
    """A copy of a JSON-like value, with each `Message` in it turned into text."""
    if isinstance(value, Message):
        return value.render(translations)
    if isinstance(value, dict):
        return {key: translate(item, translations) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [translate(item, translations) for item in value]
    return value


def encode(message: Outgoing) -> str:
    return to_json(message).decode()


def refusal(error: RummiError, translations: Translations, request: int | str | None) -> Refused:
    return Refused(
        type="refused",
        id=request,
        code=error.code,
        reason=error.message.render(translations),
        tiles=[str(tile) for tile in error.tiles],
    )
