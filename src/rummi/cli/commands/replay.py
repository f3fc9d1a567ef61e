"""`rummi replay`: step through a record of any game."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from rummi.cli.options import JsonOption


def command(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A match's record, as JSON.")],
    only: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Only this round, from 1.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Step through a match with all racks shown. Into a pipe or a file, print every move."""
    from rummi.cli.terminal.replay import show_match
    from rummi.cli.terminal.written import print_match
    from rummi.records.record_file import load

    (print_match if as_json else show_match)(load(file), only)
