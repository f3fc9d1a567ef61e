"""`rummi rules`: list the presets, or print one as a file to start from."""

from __future__ import annotations

from typing import Annotated

import typer

from rummi.cli.options import GameOption
from rummi.core.match_rules import MatchRules


def command(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[NAME_OR_TOML]", help="A preset, a game, or a rules file to check."
        ),
    ] = None,
    game: GameOption = "sabra",
) -> None:
    """List the presets, or print one as a rules file to start from."""
    from rummi.core.rules_template import write_rules_file
    from rummi.games.catalog import GAMES, find_game

    if name in GAMES:
        game, name = name, "standard"
    rules_type: type[MatchRules] = find_game(game).rules_type
    if name is not None:
        print(write_rules_file(rules_type.load(name)), end="")
        return
    for preset in rules_type.PRESETS:
        changes = [rule for rule in rules_type.preset(preset).summary() if not rule.is_default]
        print(preset)
        for line in [f"{rule.label}: {rule.value}" for rule in changes] or ["The default rules"]:
            print(f"    {line}")
