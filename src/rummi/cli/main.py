"""Runs a command, and turns refusals into a message and an exit status."""

from __future__ import annotations

import errno
import io
import os
import sys

from rummi.cli.commands import solve
from rummi.cli.statuses import EXIT_BAD_INPUT, EXIT_CLOSED_PIPE, EXIT_ILLEGAL, EXIT_INTERRUPTED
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
    except OSError as error:
        # Windows reports a closed pipe as EINVAL, which for a bad path comes with a file name.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename is not None:
            raise
        # Python flushes once more as it exits, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_CLOSED_PIPE)


def _run(arguments: list[str]) -> None:
    first = arguments[0] if arguments else "-"
    if first == "solve":  # It needs no Typer, and so starts faster.
        solve.command(arguments[1:])
        return
    from rummi.cli.app import build_app

    completing = "_RUMMI_COMPLETE" in os.environ
    if first.startswith("-") and first not in _OWN_OPTIONS and not completing:
        first, arguments = "serve", ["serve", *arguments]
    build_app(first)(arguments, prog_name="rummi")
