"""Parsing a JSON object, with faults told in plain words instead of the parser's."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.nesting import MAX_NESTING, is_too_deep


def parse_json(text: str, refusal: Callable[[Message], InputError]) -> Any:
    """The value in the text. Raises `refusal(cause)`, where the cause is a whole sentence."""
    if is_too_deep(text):
        raise refusal(Message("It is nested more than {limit} deep.", limit=MAX_NESTING))
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise refusal(_cause(text.rstrip(), error)) from error
    except ValueError as error:
        raise refusal(Message("It holds a number that is too long.")) from error


def _cause(text: str, error: json.JSONDecodeError) -> Message:
    if not text:
        return Message("It is empty.")
    if not text.lstrip().startswith(("{", "[")):
        return Message("It begins with “{text}”.", text=excerpt(text.lstrip().split("\n")[0], 30))
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        return Message("It stops in the middle.")
    rest = excerpt(text[error.pos :].split("\n")[0], 20)
    if "\n" not in text:
        return Message("It goes wrong at “{text}”.", text=rest)
    return Message("It goes wrong in line {line}, at “{text}”.", line=error.lineno, text=rest)
