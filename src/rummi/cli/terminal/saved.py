"""A terminal match on disk: a record, with the bots' level and the half-made turn beside it."""

from __future__ import annotations

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import platformdirs

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt
from rummi.core.notation import parse_rows
from rummi.core.text_files import read_text
from rummi.core.tiles import Table
from rummi.games.sabra.game import SABRA
from rummi.records.record import Record
from rummi.records.record_file import MAX_BYTES, parse_record_json, read_record, write_record


class Saved(NamedTuple):
    record: Record
    level: str
    draft: Table | None = None


def _folder() -> Path:
    return platformdirs.user_data_path("rummi", appauthor=False) / "matches"


def new_path() -> Path:
    """A path of its own for a new match, so that it never overwrites another."""
    return _folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.json"


def latest_path() -> Path | None:
    """The file of the match that was played last, if there is one."""
    files = _folder().glob("*.json")
    return max(files, key=lambda path: (path.stat().st_mtime_ns, path.name), default=None)


def read_saved(path: Path) -> Saved:
    data = parse_record_json(read_text(path, MAX_BYTES))
    record = read_record(data)
    match data.get("terminal"):
        case {"level": str(level), "draft": str() | None as draft} if record.game is SABRA:
            return Saved(record, level, None if draft is None else parse_rows(draft))
    message = Message(
        "{file} was not saved by “rummi play”. “rummi replay” steps through any record.",
        file=excerpt(path, 200),
    )
    raise InputError("not-a-terminal-match", message)


def write_saved(path: Path, saved: Saved) -> None:
    draft = None if saved.draft is None else str(saved.draft)
    data = {**write_record(saved.record), "terminal": {"level": saved.level, "draft": draft}}
    # Renaming is atomic, so a crash leaves the old file or the new, never half of one.
    unfinished = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
        unfinished.replace(path)
    except OSError as error:
        message = Message(
            "Cannot save the match to {file}: {cause}.",
            file=excerpt(path, 200),
            cause=error.strerror or str(error),
        )
        raise InputError("unwritable-file", message) from error
