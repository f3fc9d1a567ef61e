"""`rummi arena`: bots against bots."""

from __future__ import annotations

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from rummi.bots.protocol import MOVE_SECONDS
from rummi.cli.options import GameOption, JsonOption, RulesOption


def command(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT BOT…",
            help="A bot for each seat: a name, such as hard or greedy, or module:Class.",
        ),
    ],
    deals: Annotated[
        int,
        typer.Option(
            min=1,
            max=10_000_000,
            metavar="N",
            help="How many deals. Each is played once for every rotation of the seats.",
        ),
    ] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same deals.")] = 0,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=1024, metavar="J", help="Processes to use; by default one a core."),
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save every round's record here.")
    ] = None,
    time_limit: Annotated[
        float,
        typer.Option(
            min=0,
            max=86_400,
            metavar="SECONDS",
            help="How long your own bot may take for a move. With 0 there is no limit, and it "
            "runs in the arena's process.",
        ),
    ] = MOVE_SECONDS,
    game: GameOption = "sabra",
    rules: RulesOption = "standard",
    as_json: JsonOption = False,
) -> None:
    """Pit bots against each other, and report wins and points with 95% intervals."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from rummi.arena import report, workers
    from rummi.arena.contest import Contest
    from rummi.arena.record_folder import RecordFolder
    from rummi.arena.results import Tally
    from rummi.core.messages import Message
    from rummi.games.catalog import find_game

    chosen = find_game(game)
    house_rules = chosen.rules_type.load(rules)
    contest = Contest(
        chosen, house_rules, tuple(bots), seed, records is not None, str(Path.cwd()), time_limit
    )
    contest.entrants()
    folder = None if records is None else RecordFolder(records, deals)
    tally = Tally(bots)
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    with (
        progress,
        closing(workers.play(contest, deals, jobs or workers.cores(), cluster)) as played,
    ):
        for deal in progress.track(played, deals, description=str(Message("Deals"))):
            tally.add(deal)
            if folder is not None:
                for each in deal:
                    folder.save(each)
    for note in report.forfeit_notes(tally):
        print(note, file=sys.stderr)
    if as_json:
        print(json.dumps(report.as_json(tally)))
    else:
        Console().print(report.as_table(tally, house_rules))
