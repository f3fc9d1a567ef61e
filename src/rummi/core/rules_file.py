"""Reading rules from a TOML file: `preset = "classic"`, then the changes."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.text_files import read_text

MAX_BYTES = 100_000

# No rule is nested, and tomllib takes quadratic time and memory over a key of many parts.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.\n]*+\.){40}", re.MULTILINE)

# What word processors and web pages put in place of plain quotes and spaces.
_PLAIN = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})


def read_rules_file(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, MAX_BYTES), excerpt(path, 200))


def parse_toml(text: str, name: str) -> dict[str, Any]:
    import tomllib  # Imported late, since most runs read no file.

    try:
        if _DEEP_KEY.search(text):
            raise ValueError("a line has too many dots")
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_PLAIN))
    except (ValueError, RecursionError) as error:
        message = Message(
            '{file} is not TOML: {cause}. A line reads like preset = "classic" or rounds = 3.',
            file=name,
            cause=excerpt(error, 200),
        )
        raise InputError("bad-rules-file", message) from error
