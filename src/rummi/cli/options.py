"""Options that several commands share."""

from __future__ import annotations

from typing import Annotated

import typer

TableOption = Annotated[
    str, typer.Option("--table", metavar="SETS", help='The table, such as "r3 r4 r5, k7 b7 J".')
]
RackOption = Annotated[
    str, typer.Option("--rack", metavar="TILES", help='Your rack, such as "r2 b5 k5".')
]
OpeningOption = Annotated[bool, typer.Option("--opening", help="You have not opened yet.")]
RulesOption = Annotated[
    str,
    typer.Option("--rules", metavar="NAME_OR_TOML", help="A preset, or a rules file to follow."),
]
GameOption = Annotated[
    str,
    typer.Option(
        "--game",
        metavar="GAME",
        help="sabra (the usual game), american, international, okey or okey101.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")]
