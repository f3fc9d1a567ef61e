"""`rummi review`: what each player of a Sabra match could have done."""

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
    steps: Annotated[
        bool, typer.Option("--steps", help="Print each mark's position and the steps of its play.")
    ] = False,
    facts_only: Annotated[
        bool,
        typer.Option("--facts-only", help="Leave out the estimates, which take seconds a round."),
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """List the plays that were missed, each player's chances, and the decisions that cost most.

    On a terminal you can then see any of the missed plays, or try it yourself.
    """
    from rummi.cli.terminal.review import show_review
    from rummi.cli.terminal.written import print_review
    from rummi.coach.estimates import reviewable
    from rummi.records.record_file import load

    record = reviewable(load(file))
    if as_json:
        print_review(record, only, facts_only)
    else:
        show_review(record, only, steps, facts_only)
