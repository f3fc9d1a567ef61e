"""A sheet as JSON. The page sends this form, and the store keeps it under a format version."""

import json
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from rummi.core.errors import InputError, RummiError
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.tiles import HIGHEST
from rummi.games.protocol import Json
from rummi.records.sheets.cells import tidy
from rummi.records.sheets.sheet import MAX_ROUNDS, Rack, Racks, Round, Scores, Sheet, check_players
from rummi.service.wire.fields import Checked, Count, Line

FORMAT = 1

_Seats = Field(max_length=16)
_Seat = Annotated[int, Field(ge=0, le=15)]


class RackDocument(Checked):
    points: Count = 0
    numbers: Annotated[list[Annotated[int, Field(ge=0, le=HIGHEST)]], Field(max_length=212)] = (
        Field(default_factory=list)
    )
    """Those of the tiles, with 0 for a joker. Where there are any, `points` is not used."""
    opened: bool = True
    could_have_opened: bool = False
    laid: Count = 0


class RoundDocument(Checked):
    """Either `racks`, with the seat that went out as `winner`, or `scores`."""

    racks: Annotated[list[RackDocument], _Seats] = Field(default_factory=list)
    scores: Annotated[list[Annotated[int, Field(ge=-(10**6), le=10**6)]], _Seats] = Field(
        default_factory=list
    )
    winner: _Seat | None = None

    @classmethod
    def of(cls, entry: Round) -> Self:
        if isinstance(entry, Scores):
            return cls(scores=list(entry.scores), winner=entry.winner)
        racks = [RackDocument(**{**r._asdict(), "numbers": list(r.numbers)}) for r in entry.racks]
        return cls(racks=racks, winner=entry.went_out)

    def read(self) -> Round:
        if not self.racks:
            return Scores(tuple(self.scores), self.winner)
        racks = (Rack(**{**dict(rack), "numbers": tuple(rack.numbers)}) for rack in self.racks)
        return Racks(tuple(racks), self.winner)


class SheetDocument(Checked):
    players: Annotated[list[Annotated[Line, AfterValidator(tidy)]], _Seats]
    rules: Json = Field(default_factory=dict)
    rounds: Annotated[list[RoundDocument], Field(max_length=MAX_ROUNDS)] = Field(
        default_factory=list
    )
    first_starter: _Seat = 0
    stopped: bool = False

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(
            players=list(sheet.players),
            rules=sheet.rules.to_data(),
            rounds=[RoundDocument.of(entry) for entry in sheet.rounds],
            first_starter=sheet.first_starter,
            stopped=sheet.stopped,
        )

    def read(self) -> Sheet:
        """The sheet, or `InputError` if any of it cannot be right."""
        check_players(self.players)
        sheet = Sheet(
            tuple(self.players),
            Rules.from_data(self.rules),
            tuple(entry.read() for entry in self.rounds),
            self.first_starter % len(self.players),
            self.stopped,
        )
        sheet.outcomes()
        return sheet


def dump(sheet: Sheet) -> str:
    return json.dumps({"format": FORMAT, **SheetDocument.of(sheet).model_dump()})


def load(text: str) -> Sheet:
    try:
        stored = json.loads(text)
        if stored.pop("format") <= FORMAT:
            return SheetDocument.model_validate(stored).read()
    except (ValueError, TypeError, KeyError, AttributeError):
        raise RummiError("damaged-sheet", Message("This score sheet is damaged.")) from None
    message = Message("This score sheet is from a newer release of Rummi, and was left untouched.")
    raise InputError("newer-sheet", message)
