"""Turning the messages inside a JSON-like value into text."""

from typing import Any

from rummi.core.messages import Message, Translations


def translate(value: Any, translations: Translations) -> Any:
    if isinstance(value, Message):
        return value.render(translations)
    if isinstance(value, dict):
        return {key: translate(item, translations) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [translate(item, translations) for item in value]
    return value
