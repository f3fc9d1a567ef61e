"""rummi solve --batch: JSON Lines in and out, each answer written as soon as it is known."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.rules import Rules
from rummi.core.text_files import sniff_encoding
from rummi.solver import Goal, Play, read_position, solve
from rummi.solver.questions import read_goal

MAX_LINE = 100_000
# Byte-order marks turn up inside joined files, and old Windows tools end a file with Ctrl-Z.
_PADDING = " \t\n\u00a0\ufeff\x1a"


class Defaults(NamedTuple):
    """What holds for a line that does not say."""

    opened: bool
    goal: Goal
    rules: Rules


def answer_file(name: str, defaults: Defaults) -> bool:
    """Answer every line that is not blank. Returns whether all of them were good."""
    all_good = True
    load_rules = lru_cache(maxsize=32)(Rules.load)
    with _opened(name) as file, _progress(file) as advance:
        for number, line in enumerate(_lines(file), 1):
            if len(line) <= MAX_LINE and not (line := line.strip(_PADDING)):
                continue
            try:
                answer = _answer(_record(line), defaults, load_rules)
            except InputError as error:
                answer = {"error": error.reason, "code": error.code, "line": number}
                print(f"rummi: line {number}: {error}", file=sys.stderr)
                all_good = False
            print(json.dumps(answer), flush=True)
            advance()
    return all_good


@contextmanager
def _opened(name: str) -> Iterator[io.BufferedReader]:
    if name == "-":
        yield cast(io.BufferedReader, sys.stdin.buffer)
        return
    try:
        file = Path(name).open("rb")  # noqa: SIM115 (only the opening is to be caught)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        message = Message("Cannot read {file}: {cause}.", file=excerpt(name, 200), cause=cause)
        raise InputError("unreadable-file", message) from error
    with file:
        yield file


@contextmanager
def _progress(file: io.BufferedReader) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty() or file.isatty():
        yield lambda: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    from rummi.cli.tiles import console

    size = os.fstat(file.fileno()).st_size if file.seekable() else None
    columns = BarColumn(), TaskProgressColumn(), "{task.fields[done]} solved", TimeRemainingColumn()
    # Answers pass above the bar only if they go to the terminal too; a file must still get them.
    bar = Progress(
        *columns, console=console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    )
    done = 0

    def advance() -> None:
        nonlocal done
        done += 1
        bar.update(task, completed=file.tell() if size else done, done=done)

    with bar:
        task = bar.add_task("", total=size, done=0)
        yield advance


def _lines(file: io.BufferedReader) -> Iterator[str]:
    """The lines in any encoding and with any line ends. One that is too long is cut short."""
    start = file.peek(4)[:4]
    if start.startswith((b"PK\3\4", b"\x1f\x8b")):
        raise InputError("not-text", Message("The file is not plain text."))
    encoding = sniff_encoding(start)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(file, encoding, errors)
    while line := text.readline(MAX_LINE + 1):
        try:
            line.encode()
        except UnicodeEncodeError:
            yield line.encode(errors=errors).decode("cp1252", "replace")
        else:
            yield line
        while len(line) > MAX_LINE and not line.endswith("\n"):
            line = text.readline(MAX_LINE + 1)
    text.detach()


def _record(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        message = Message("The line is longer than {limit} characters.", limit=MAX_LINE)
        raise InputError("too-long", message)
    try:
        record = json.loads(line, strict=False)
    except json.JSONDecodeError as error:
        message = Message(
            "The line is not JSON: {cause} at column {column}. Write one whole object a line.",
            cause=error.msg.removesuffix(" at"),
            column=error.colno,
        )
        raise InputError("not-json", message) from error
    except (ValueError, RecursionError) as error:
        message = Message("The line is nested too deeply, or has too long a number.")
        raise InputError("not-json", message) from error
    if not isinstance(record, dict):
        message = Message("Each line must be one JSON object with a “table” and a “rack”.")
        raise InputError("not-a-position", message)
    return record


def _answer(
    record: dict[str, Any], defaults: Defaults, load_rules: Callable[[str], Rules]
) -> dict[str, Any]:
    given = {key: value for key, value in record.items() if value is not None}
    for key in ("table", "rack"):
        if key not in given:
            raise InputError("not-a-position", Message("The line has no “{key}”.", key=key))
    for key in ("table", "rack", "rules", "goal"):
        if not isinstance(given.get(key, ""), str):
            raise InputError("not-text", Message("“{key}” must be text in quotes.", key=key))
    opened = given.get("opened", defaults.opened)
    if not isinstance(opened, bool):
        message = Message("“opened” must be true or false, without quotes.")
        raise InputError("not-a-position", message)
    rules = load_rules(given["rules"]) if "rules" in given else defaults.rules
    position, notice = read_position(given["table"], given["rack"], opened, rules)
    play = solve(position, read_goal(given.get("goal", defaults.goal))) or Play.nothing(position)
    return play.to_data() | ({"notice": str(notice)} if notice else {})
