"""Judging and hinting at single turns, for lessons, puzzles and the review."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from rummi.coach.exercise import Exercise
from rummi.coach.hints import LAST_LEVEL, hint_for
from rummi.core.notation import MAX_CHARACTERS, parse_rows, parse_table, parse_tiles
from rummi.core.position import Position, check_supply
from rummi.core.rules import Rules
from rummi.core.tiles import Tiles
from rummi.games.protocol import Json
from rummi.server.http.dependencies import Work
from rummi.service.wire.fields import Checked, Count
from rummi.service.wire.writing import translate
from rummi.web.i18n import translations_for

router = APIRouter()

Notation = Annotated[str, Field(max_length=MAX_CHARACTERS)]


class Posed(Checked):
    table: Notation
    rack: Notation
    opened: bool
    rules: Json

    def position(self) -> Position:
        # Not `Position.parse`, which would search on the event loop if the table were loose tiles.
        rules = Rules.from_data(self.rules)
        table, rack = parse_table(self.table, rules.one_after_thirteen), parse_tiles(self.rack)
        check_supply(Tiles(table.tiles + rack), rules)
        return Position(table, rack, self.opened, rules)


class Attempt(Posed):
    needed: Count
    after: Notation


class HintWish(Posed):
    level: Annotated[int, Field(ge=1, le=LAST_LEVEL)]


@router.post("/api/practice/attempt")
async def judge_attempt(attempt: Attempt, work: Work) -> dict[str, str]:
    position = attempt.position()
    turn = await work(Exercise(position, attempt.needed).judge, parse_rows(attempt.after))
    return {"table": str(turn.table), "rack": str(position.rack.without(turn.played))}


@router.post("/api/practice/hint")
async def give_hint(request: Request, asked: HintWish, work: Work) -> Any:
    hint = await work(hint_for, asked.position(), asked.level)
    return translate(hint.to_json(), translations_for(request))
