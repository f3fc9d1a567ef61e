"""Switches whose value is a TOML file, such as a table of patterns."""

from importlib.resources import files
from typing import TypedDict

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules_file import MAX_BYTES, parse_toml
from rummi.core.switches import Switch
from rummi.core.text_files import decode
from rummi.games.catalog import find_game


class SwitchValue(TypedDict):
    value: object
    description: Message


def shipped_file(game: str, key: str) -> bytes:
    """The switch's default, which lies in <key>.toml beside the game's rules."""
    _find_switch(game, key)
    package = find_game(game).rules_type.__module__.rpartition(".")[0]
    return files(package).joinpath(f"{key}.toml").read_bytes()


def read_file(game: str, key: str, content: bytes, file_name: str) -> SwitchValue:
    """The value that an uploaded file gives the switch. Checking it can be slow."""
    switch = _find_switch(game, key)
    if len(content) > MAX_BYTES:
        message = Message("The file is larger than {limit} kB.", limit=MAX_BYTES // 1000)
        raise InputError("too-long", message)
    value = switch.read(key, parse_toml(decode(content), file_name))
    return {"value": switch.write(value), "description": switch.describe(value)}


def _find_switch(game: str, key: str) -> Switch:
    switch: Switch | None = find_game(game).rules_type.switches().get(key)
    if switch is None or switch.kind != "data":
        message = Message("No rule named “{key}” is read from a file.", key=excerpt(key))
        raise InputError("unknown-switch", message)
    return switch
