"""What tables run in worker processes. Workers import this, so it imports little."""

from rummi.bots.catalog import create
from rummi.core.rules_file import parse_toml
from rummi.core.switches import Switch
from rummi.core.text_files import decode


def choose_move(game: str, level: str, view: object) -> object:
    return create(game, level).move(view)


def read_switch_file(switch: Switch, key: str, content: bytes, file_name: str) -> object:
    return switch.read(key, parse_toml(decode(content), file_name))
