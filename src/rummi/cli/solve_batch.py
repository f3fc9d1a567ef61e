"""rummi solve --batch: JSON Lines in and out, each answer written as soon as it is known."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from rummi.core.errors import InputError
from rummi.core.json_text import parse_json
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.text_files import decode, find_encoding, not_text, open_file
from rummi.solver import Goal, Play, read_position, solve
from rummi.solver.questions import read_goal

MAX_LINE = 100_000
_MAX_LINE_BYTES = 4 * (MAX_LINE + 2)  # In UTF-8, with a byte-order mark and a line end.
_ARCHIVES = (b"PK\3\4", b"\x1f\x8b")
# Byte-order marks turn up inside joined files, and old Windows tools end a file with Ctrl-Z.
_PADDING = " \t\n\u00a0\ufeff\x1a"


class Defaults(NamedTuple):
    """The values for keys that a line leaves out."""

    opened: bool
    goal: Goal
    rules: Rules


def answer_file(name: str, defaults: Defaults) -> bool:
    """Answer every line that is not blank. Returns whether all of them were good."""
    all_good = True
    load_rules = lru_cache(maxsize=32)(Rules.load)
    stdin = nullcontext(cast(io.BufferedReader, sys.stdin.buffer)) if name == "-" else None
    with stdin or open_file(Path(name)) as file, _progress(file) as advance:
        for number, line in enumerate(_lines(file), 1):
            try:
                if (record := _read_line(line)) is None:
                    continue
                answer = _answer(record, defaults, load_rules)
            except InputError as error:
                answer = {"error": error.reason, "code": error.code, "line": number}
                print(f"rummi: line {number}: {error}", file=sys.stderr)
                all_good = False
            print(json.dumps(answer), flush=True)
            advance()
    return all_good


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


def _lines(file: io.BufferedReader) -> Iterator[bytes]:
    """Each line as it arrives, without its end. One that is far too long is cut short.

    A file in UTF-16 or UTF-32 comes as UTF-8. Any other keeps its bytes, to be decoded line by
    line, since the first lines do not tell what the later ones hold.
    """
    start = file.peek(4)[:4]
    if start.startswith(_ARCHIVES):
        raise not_text()
    wide = find_encoding(start) if b"\0" in start else None
    text = io.TextIOWrapper(file, wide or "latin-1", "replace")
    while line := text.readline(_MAX_LINE_BYTES):
        yield line.removesuffix("\n").encode("utf-8" if wide else "latin-1")
        while len(line) == _MAX_LINE_BYTES and not line.endswith("\n"):
            line = text.readline(_MAX_LINE_BYTES)
    text.detach()


def _read_line(data: bytes) -> dict[str, Any] | None:
    """The object on a line, or None for a blank line. Raises `InputError` for anything else."""
    # Most lines are ASCII, and finding an encoding takes longer than a solve.
    line = (
        decode(data, "ascii" if data.isascii() else None) if len(data) < _MAX_LINE_BYTES else None
    )
    if line is None or len(line) > MAX_LINE:
        message = Message("The line is longer than {limit} characters.", limit=MAX_LINE)
        raise InputError("too-long", message)
    if not (line := line.strip(_PADDING)):
        return None
    record = parse_json(line, _not_json)
    if not isinstance(record, dict):
        message = Message("Each line must be one JSON object with a “table” and a “rack”.")
        raise InputError("not-a-position", message)
    return record


def _not_json(cause: Message) -> InputError:
    message = Message("The line is not JSON. {cause} Write one whole object a line.", cause=cause)
    return InputError("not-json", message)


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
