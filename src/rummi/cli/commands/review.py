"""`rummi review`: what each player of a Sabra match could have done."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A match's record, as JSON.")],
    only: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Only this round, from 1.")
    ] = None,
    steps: Annotated[
        bool, typer.Option("--steps", help="Print each mark's position and the steps of its play.")
    ] = False,
) -> None:
    """List the plays that each player had and did not make, and who let whom out.

    On a terminal you can then see any of them, or try it yourself.
    """
    from rummi.cli.terminal.review import show_review
    from rummi.records.record_file import load

    show_review(load(file), only, steps)
