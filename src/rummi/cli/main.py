"""Runs a command, and turns refusals into a message and an exit status."""

from __future__ import annotations

import io
import os
import sys

from rummi.cli.solve_request import answer, plain_request
from rummi.cli.statuses import EXIT_BAD_INPUT, EXIT_ILLEGAL, EXIT_INTERRUPTED, EXIT_READER_LEFT
from rummi.core.errors import IllegalMove, RummiError

_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # A legacy Windows code page must not turn a name or a dash into a traceback.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except RummiError as error:
        print(f"rummi: {error}", file=sys.stderr)
        sys.exit(EXIT_ILLEGAL if isinstance(error, IllegalMove) else EXIT_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_READER_LEFT)


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "-"
    # Typer takes longer to import than a solve may take in all.
    if first == "solve" and (request := plain_request(arguments)):
        answer(request)
        return
    from rummi.cli.app import build_app

    completing = "_RUMMI_COMPLETE" in os.environ
    if first.startswith("-") and first not in _OWN_OPTIONS and not completing:
        first, arguments = "serve", ["serve", *arguments]
    build_app(first)(arguments, prog_name="rummi")
