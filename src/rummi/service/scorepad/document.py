"""A sheet as JSON. The page sends this form, and the store keeps it under a format version."""

import json
from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator, Field

from rummi.core.errors import InputError, RummiError
from rummi.core.messages import Message
from rummi.core.names import fill_blank_names, name_key, tidy
from rummi.core.tiles import HIGHEST
from rummi.games.okey101.openings import Kind
from rummi.games.protocol import Json
from rummi.records.sheets.okey_rounds import Rack101, Racks101, Win
from rummi.records.sheets.sheet import (
    MAX_ROUNDS,
    Rack,
    Racks,
    Round,
    Scores,
    Sheet,
    check_head_count,
    check_players,
    find_rules,
)
from rummi.service.wire.fields import Checked, Count, Line, Word

FORMAT = 2

_Seats = Field(max_length=16)
_Seat = Annotated[int, Field(ge=0, le=15)]


class RackDocument(Checked):
    points: Count = 0
    numbers: Annotated[list[Annotated[int, Field(ge=0, le=HIGHEST)]], Field(max_length=212)] = (
        Field(default_factory=list)
    )
    """The numbers on the tiles, with 0 for a joker. Where there are any, `points` is not used."""
    opened: bool = True
    could_have_opened: bool = False
    laid: Count = 0
    pairs: bool = False
    """In Okey 101, like the next two: the opening was with pairs."""
    okeys: Annotated[int, Field(ge=0, le=2)] = 0
    """These are in neither `points` nor `numbers`."""
    penalties: Annotated[int, Field(ge=0, le=99)] = 0
    """How many discards were penalised."""

    def as_101(self) -> Rack101:
        kind: Kind = "pairs" if self.pairs else "sets"
        opening = kind if self.opened else None
        return Rack101(opening, self.points, tuple(self.numbers), self.okeys, self.penalties)


class RoundDocument(Checked):
    """Either `racks`, with the seat that went out as `winner`, or `scores`. Okey needs neither."""

    racks: Annotated[list[RackDocument], _Seats] = Field(default_factory=list)
    scores: Annotated[list[Annotated[int, Field(ge=-(10**6), le=10**6)]], _Seats] = Field(
        default_factory=list
    )
    winner: _Seat | None = None
    as_written: bool = False
    """Whether the `scores` count as they are, though they may not add up to zero."""
    okey_discard: bool = False
    """In both Okey games: the winner's last discard was an okey."""
    pairs: bool = False
    """In Okey: the winner showed seven pairs."""
    shown_by: _Seat | None = None
    """In Okey: who showed the indicator's twin."""
    at_once: bool = False
    """In Okey 101: the winner laid everything in one turn, before anyone else had opened."""

    def read(self, game: str) -> Round:
        if game == "okey" and not self.scores:
            return Win(self.winner, self.pairs, self.okey_discard, self.shown_by)
        if game == "okey" or not self.racks:
            return Scores(tuple(self.scores), self.winner, self.as_written)
        if game == "okey101":
            is_won, left = self.winner is not None, tuple(rack.as_101() for rack in self.racks)
            return Racks101(
                left, self.winner, is_won and self.okey_discard, is_won and self.at_once
            )
        racks = (
            Rack(r.points, tuple(r.numbers), r.opened, r.could_have_opened, r.laid)
            for r in self.racks
        )
        return Racks(tuple(racks), self.winner)


class SheetDocument(Checked):
    players: Annotated[list[Annotated[Line, AfterValidator(tidy)]], _Seats]
    game: Word = "sabra"
    rules: Json = Field(default_factory=dict)
    rounds: Annotated[list[RoundDocument], Field(max_length=MAX_ROUNDS)] = Field(
        default_factory=list
    )
    first_starter: _Seat = 0
    stopped: bool = False

    def read(self, name_key: Callable[[str], str] = name_key) -> Sheet:
        """The sheet, or `InputError` if any of it cannot be right."""
        check_players(self.players, name_key)
        sheet = Sheet(
            tuple(self.players),
            find_rules(self.game, self.rules),
            tuple(entry.read(self.game) for entry in self.rounds),
            self.first_starter % len(self.players),
            self.stopped,
        )
        check_head_count(sheet)
        sheet.outcomes()
        return sheet


def write(sheet: Sheet) -> Json:
    """The sheet's document with every field of its game. Building the models would be slow."""
    return {
        "players": [tidy(name) for name in sheet.players],
        "game": sheet.game.name,
        "rules": sheet.rules.to_data(),
        "rounds": [_write_round(entry) for entry in sheet.rounds],
        "first_starter": sheet.first_starter,
        "stopped": sheet.stopped,
    }


def _write_round(entry: Round) -> Json:
    if isinstance(entry, Scores):
        return {"racks": [], **entry._asdict(), "scores": list(entry.scores)}
    unscored: Json = {"racks": [], "scores": [], "as_written": False}
    if isinstance(entry, Win):
        return {**unscored, **entry._asdict()}
    if isinstance(entry, Racks101):
        return {**unscored, **entry._asdict(), "racks": list(map(_write_rack_101, entry.racks))}
    racks = [{**rack._asdict(), "numbers": list(rack.numbers)} for rack in entry.racks]
    return {**unscored, "racks": racks, "winner": entry.went_out}


def _write_rack_101(rack: Rack101) -> Json:
    return {
        "points": rack.points,
        "numbers": list(rack.numbers),
        "opened": rack.opening is not None,
        "pairs": rack.opening == "pairs",
        "okeys": rack.okeys,
        "penalties": rack.penalties,
    }


def dump(sheet: Sheet) -> str:
    return json.dumps({"format": FORMAT, **write(sheet)})


def load(text: str) -> Sheet:
    """The sheet that `dump` wrote. Raises `RummiError` if it is damaged or too new."""
    try:
        stored = json.loads(text)
        if stored.pop("format") <= FORMAT:
            # An earlier release took names that show nothing, or that differ only invisibly.
            stored["players"] = list(fill_blank_names(stored["players"]))
            return SheetDocument.model_validate(stored).read(str.casefold)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise RummiError("damaged-sheet", Message("This score sheet is damaged.")) from None
    message = Message("This score sheet is from a newer release of Rummi, and was left untouched.")
    raise InputError("newer-sheet", message)
