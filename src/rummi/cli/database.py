"""The option that names the server's database."""

from __future__ import annotations

from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="RUMMI_DATABASE",
        metavar="FILE_OR_URL",
        help="An SQLite file or a postgresql:// URL. By default a file in your data folder.",
    ),
]
