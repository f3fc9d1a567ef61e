"""Reading what clients send, within the limits."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.service.limits import MESSAGE_BYTES, NESTING
from rummi.service.wire.incoming import Incoming, Request

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)


def read_json(data: str | bytes, most_bytes: int = MESSAGE_BYTES) -> object:
    """Strict JSON: only finite numbers, no half characters, no deep nesting."""
    if len(data.encode() if isinstance(data, str) else data) > most_bytes:
        raise too_large(most_bytes)
    try:
        value = from_json(data, allow_inf_nan=False)
        _check_values(value)
    except ValueError as error:
        if "recursion" in str(error):
            message = Message("The message is nested more than {n} deep.", n=NESTING)
            raise InputError("malformed", message) from None
        raise InputError("malformed", Message("The message is not valid JSON.")) from None
    return value


def read_message(value: object) -> Incoming:
    try:
        return _INCOMING.validate_python(value)
    except ValidationError as error:
        raise malformed(error.errors()) from None


def id_of(value: object) -> int | str | None:
    """The id of a message that may be malformed otherwise, so that its refusal can name it."""
    if isinstance(value, dict):
        with suppress(ValidationError):
            return Request(id=value.get("id")).id
    return None


def too_large(most_bytes: int) -> InputError:
    message = Message("That is too large: the limit is {size} kB.", size=most_bytes // 1000)
    return InputError("too-large", message)


def malformed(problems: Sequence[Mapping[str, Any]]) -> InputError:
    place = ".".join(str(part) for part in problems[0]["loc"]) or "type"
    message = Message(
        "The request is malformed at “{place}”: {problem}",
        place=excerpt(place),
        problem=excerpt(problems[0]["msg"], 120),
    )
    return InputError("malformed", message)


def _check_values(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(NESTING + 1):
        kinds = set(map(type, level))  # Far quicker than a loop, and a body can be large.
        if float in kinds and (math.inf in level or -math.inf in level):  # As 1e999 is read.
            raise ValueError("number out of range")
        if dict not in kinds and list not in kinds:
            return
        outer, level = level, []
        for item in outer:
            if type(item) is dict:
                level += item.values()
            elif type(item) is list:
                level += item
    raise ValueError("recursion limit exceeded")
