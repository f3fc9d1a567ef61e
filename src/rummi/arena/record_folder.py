"""Saving a contest's rounds, one record a file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rummi.arena.contest import Round
from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt


class RecordFolder:
    """A folder that holds no other contest's records, so that none is written over."""

    def __init__(self, path: Path, deals: int) -> None:
        self._path = path
        self._digits = len(str(deals))
        with self._writing():
            path.mkdir(parents=True, exist_ok=True)
            in_use = any(path.glob("deal-*-rotation-*.json"))
        if in_use:
            message = Message(
                "{folder} already holds a contest's records. Name another folder.",
                folder=excerpt(path, 200),
            )
            raise InputError("records-exist", message)

    def save(self, played: Round) -> None:
        name = f"deal-{played.deal:0{self._digits}}-rotation-{played.rotation}.json"
        with self._writing():
            (self._path / name).write_text(played.record or "", encoding="utf-8")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            message = Message(
                "Records cannot be saved in {folder}: {cause}.",
                folder=excerpt(self._path, 200),
                cause=error.strerror,
            )
            raise InputError("unwritable", message) from error
