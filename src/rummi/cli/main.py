"""Finds the commands, runs one, and turns refusals into a message and an exit status."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from rummi.cli import commands
from rummi.cli.statuses import EXIT_BAD_INPUT, EXIT_ILLEGAL
from rummi.core.errors import IllegalMove, RummiError
from rummi.solver import COMPILED

_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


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
    """The whole command, or `only` one of its parts, which starts faster."""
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


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    completing = "_RUMMI_COMPLETE" in os.environ
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in _OWN_OPTIONS and not completing:
        arguments = ["serve", *arguments]
    for stream in (sys.stdout, sys.stderr):
        # A legacy Windows code page must not turn a name or a dash into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        build_app(arguments[0] if arguments else None)(arguments, prog_name="rummi")
    except RummiError as error:
        print(f"rummi: {error}", file=sys.stderr)
        sys.exit(EXIT_ILLEGAL if isinstance(error, IllegalMove) else EXIT_BAD_INPUT)
