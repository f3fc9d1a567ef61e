"""Rules as a TOML file: `preset = "classic"`, then the changes."""

from __future__ import annotations

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from rummi.core.errors import InputError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message, excerpt
from rummi.core.switches import AUTO, Switch
from rummi.core.text_files import read_text

MAX_BYTES = 100_000

# No rule is nested, and tomllib takes quadratic time and memory over a key of many parts.
_DEEP_KEY = re.compile(r"^(?![ \t]*#)(?:[^.\n]*+\.){40}", re.MULTILINE)

# What word processors and web pages put in place of plain quotes and spaces.
_PLAIN = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "\u200b": None})


def read_rules_file(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, MAX_BYTES), excerpt(path, 200))


def parse_toml(text: str, name: str) -> dict[str, Any]:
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


def write_rules_file(rules: MatchRules) -> str:
    """A file to start from: the preset, its changes, and every other switch as a comment."""
    name = rules.preset_name or "standard"
    base = rules.preset(name).to_data()
    values = rules.to_data()
    lines = ["# To change a rule, remove the # before its line.", f'preset = "{name}"']
    switches = rules.switches()
    # A changed number would otherwise turn on the mode that it belongs to.
    changed = {key for key in switches if values[key] != base[key]}
    changed |= {needs[0] for key in changed if (needs := switches[key].needs)}
    # In TOML, every key after a [[heading]] belongs to it, so those come last.
    for key, description in sorted(switches.items(), key=lambda each: each[1].kind == "data"):
        lines += ["", f"# {description.label}. {description.help}", *_values(description)]
        prefix = "" if key in changed else "# "
        lines += [(prefix + line).rstrip() for line in _assignment(key, values[key])]
    return "\n".join(lines) + "\n"


def _values(description: Switch) -> list[str]:
    if description.kind == "number":
        auto = f', or "{AUTO}"' if description.allows_auto else ""
        return [f"#   {description.least} to {description.most}{auto}"]
    return [f'#   "{value}": {label}' for value, label in description.choices.items()]


def _assignment(key: str, value: object) -> list[str]:
    if not (isinstance(value, list) and value and all(isinstance(row, dict) for row in value)):
        return [f"{key} = {_toml(value)}"]
    lines = []
    for row in value:
        lines += ["", f"[[{key}]]", *(f"{name} = {_toml(item)}" for name, item in row.items())]
    return lines


def _toml(value: object) -> str:
    """Words, numbers, truth values and lists of them are written alike in TOML and JSON."""
    return json.dumps(value, ensure_ascii=False)
