"""A sheet as a host keeps it, and what the pages are told about it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypedDict

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.games.protocol import Json
from rummi.records.sheets.sheet import Sheet
from rummi.service.scorepad import document
from rummi.service.scorepad.view import describe_sheet


class StoredSheet(NamedTuple):
    code: str
    version: int
    body: str
    token_hash: str | None
    updated_at: float
    is_keeper: bool
    """Whether the device that asked for it may change it."""

    def read(self) -> Sheet:
        return document.load(self.body)


class SheetSummary(TypedDict):
    code: str
    players: list[str]
    game: str
    rounds: int
    over: bool
    updated_at: float


def no_sheet() -> RummiError:
    return RummiError("no-sheet", Message("There is no such score sheet."))


def show_sheet(stored: StoredSheet) -> Json:
    own = {"code": stored.code, "version": stored.version, "is_keeper": stored.is_keeper}
    return {**own, **describe_sheet(stored.read())}


def list_sheets(sheets: Iterable[StoredSheet]) -> list[SheetSummary]:
    summaries: list[SheetSummary] = []
    for stored in sheets:
        with suppress(RummiError):  # One damaged sheet must not hide the others.
            sheet = stored.read()
            summaries.append(
                {
                    "code": stored.code,
                    "players": list(sheet.players),
                    "game": sheet.game.name,
                    "rounds": len(sheet.rounds),
                    "over": sheet.standing().over,
                    "updated_at": stored.updated_at,
                }
            )
    return summaries
