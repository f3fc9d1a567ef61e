"""`rummi play`: a typed match of Sabra against bots."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

_DEFAULT_BOTS = 2


def command(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A saved match to carry on, instead of the latest."),
    ] = None,
    bots: Annotated[
        int | None,
        typer.Option(min=1, max=7, help=f"How many opponents; {_DEFAULT_BOTS} by default."),
    ] = None,
    level: Annotated[
        str | None,
        typer.Option(
            metavar="BOT",
            help="From the weakest: novice, beginner, easy (the default), casual, medium, keen, "
            "sharp, hard, master, or expert, which mostly draws and then goes out at once. "
            "Or your own bot, as module:Class.",
        ),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_TOML", help="A preset, or a rules file to follow."),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start a new match.")] = False,
) -> None:
    """Play Sabra, the usual game, against bots in the terminal.

    The match is saved as you go, and the next `rummi play` carries on with it. Asking for other
    bots or rules starts a new match, and the old one stays in its file.
    """
    from rummi.bots.catalog import default_level
    from rummi.cli.terminal.play import MatchLoop
    from rummi.cli.terminal.saved import Saved, latest_path, new_path, read_saved
    from rummi.cli.terminal.screen import say
    from rummi.cli.terminal.solo import new_record
    from rummi.core.errors import InputError, RummiError
    from rummi.core.messages import Message, Plural
    from rummi.core.rules import Rules

    chosen = Rules.load("standard" if rules is None else rules)
    built_in = None if level is None or ":" in level else level
    if file is not None and (new or (bots, built_in, rules) != (None, None, None)):
        message = Message("A saved match has its own bots and rules, so FILE takes no options.")
        raise InputError("file-with-options", message)
    path = file or (None if new else latest_path())
    if path is not None:
        try:
            saved = read_saved(path)
            loop = MatchLoop(saved, path)
        except RummiError as error:
            message = Message(
                "Cannot carry on with {file}. {reason} “rummi play --new” starts a new match.",
                file=path,
                reason=error.message,
            )
            raise InputError(error.code, message) from error
        as_asked = (
            bots in (None, len(saved.record.players) - 1)
            and level in (None, saved.level)
            and (rules is None or chosen == saved.record.rules)
        )
        if file is not None or (as_asked and not loop.is_over):
            loop.seat_bots(level)
            say("Carrying on with your saved match. “help” lists the commands.")
            loop.run()
            return
        if not loop.is_over:
            print(f"Your unfinished match stays in {path}")
    bots, level = bots or _DEFAULT_BOTS, level or default_level("sabra")
    loop = MatchLoop(Saved(new_record(chosen, bots, level), level), new_path())
    loop.seat_bots(level)
    against = Plural("{n} {level} bot", "{n} {level} bots", bots, level=level)
    say(f"A new match against {against}. Type sets such as r3 r4 r5, or “draw”, or “help”.")
    loop.run()
