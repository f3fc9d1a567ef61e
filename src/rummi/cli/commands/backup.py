"""`rummi backup`: copy the database while the server runs."""

from __future__ import annotations

from typing import Annotated

import typer

from rummi.cli.database import DatabaseOption


def command(
    target: Annotated[
        str,
        typer.Argument(metavar="TARGET", help="A new file, or an empty PostgreSQL database's URL."),
    ],
    database: DatabaseOption = None,
) -> None:
    """Copy every table and score sheet, safely, even while the server runs."""
    from rummi.core.messages import Plural
    from rummi.server.store.backup import back_up
    from rummi.server.store.engine import database_url, describe

    count = back_up(database, target)
    name = describe(database_url(target))
    print(Plural("Copied {n} table to {name}", "Copied {n} tables to {name}", count, name=name))
