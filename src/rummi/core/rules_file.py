"""Reading rules from a TOML file: `preset = "classic"`, then the changes."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.nesting import MAX_NESTING, is_too_deep
from rummi.core.text_files import read_text

MAX_BYTES = 100_000

# No rule is nested, and tomllib takes quadratic time and memory over a key of many parts.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.\n]*+\.){40}", re.MULTILINE)

# What word processors and web pages put in place of plain quotes and spaces.
_PLAIN = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})


def read_rules_file(path: Path) -> dict[str, Any]:
    """The keys and values in a TOML file. Raises `InputError` if it cannot be read."""
    return parse_toml(read_text(path, MAX_BYTES), excerpt(path, 200))


def parse_toml(text: str, name: str) -> dict[str, Any]:
    """The keys and values in the text. A refusal calls the file `name`."""
    import tomllib  # Imported late, since most runs read no file.

    plain = text.translate(_PLAIN)
    if _DEEP_KEY.search(text):
        raise _refusal(name, Message("A line has too many dots."))
    if is_too_deep(text) or is_too_deep(plain):
        raise _refusal(name, Message("It is nested more than {limit} deep.", limit=MAX_NESTING))
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(plain)
    except tomllib.TOMLDecodeError as error:
        raise _refusal(name, _cause(text, str(error))) from error
    except ValueError as error:
        raise _refusal(name, Message("It holds a number that is too long.")) from error


def _cause(text: str, complaint: str) -> Message:
    """The parser's complaint in plain words. Only its text says where the fault is."""
    lines = text.rstrip().split("\n")
    place = re.search(r"\(at line (\d+)", complaint)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    shown = excerpt(lines[line - 1].strip())
    if re.match("Cannot (overwrite|declare)", complaint):
        return Message("Line {line} sets something a second time: “{text}”.", line=line, text=shown)
    return Message("It goes wrong in line {line}, at “{text}”.", line=line, text=shown)


def _refusal(name: str, cause: Message) -> InputError:
    message = Message(
        '{file} is not TOML. {cause} A line reads like preset = "classic" or rounds = 3.',
        file=name,
        cause=cause,
    )
    return InputError("bad-rules-file", message)
