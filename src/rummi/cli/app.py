"""The Typer application, made from the modules in `commands`."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from rummi.cli import commands
from rummi.solver import COMPILED


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        kernel = "compiled" if COMPILED else "uncompiled, so slower"
        print(f"rummi {version('rummi')} (solver kernel: {kernel})")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the solver is compiled.",
        ),
    ] = False,
) -> None:
    """Play the rummy tile game, solve a table, keep score and pit bots against each other.

    With no command, `rummi` starts the game, as `rummi serve` does.
    """


def build_app(only: str | None = None) -> typer.Typer:
    """The application with all commands, or with `only` that one, which starts faster."""
    app = typer.Typer(
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    app.callback()(_root)
    names = [module.name for module in iter_modules(commands.__path__)]
    for name in [only] if only in names else names:
        app.command(name)(import_module(f"{commands.__name__}.{name}").command)
    return app
