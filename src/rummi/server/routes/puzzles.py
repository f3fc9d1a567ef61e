"""The puzzle of the day, and the endless ones."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from rummi.coach.puzzles import Grade, daily_puzzle, make_puzzle
from rummi.core.rules import STANDARD
from rummi.games.protocol import Json
from rummi.server.http.dependencies import Work
from rummi.web.templating import render

router = APIRouter()


@router.get("/puzzles", include_in_schema=False)
def puzzles_page(request: Request) -> Response:
    return render(request, "puzzles.html", rules=STANDARD.to_data())


@router.get("/api/puzzles/daily")
async def puzzle_of_the_day(work: Work) -> Json:
    today = datetime.now(UTC).date()
    puzzle = await work(daily_puzzle, today)
    return {**puzzle.to_json(), "day": today.isoformat()}


@router.get("/api/puzzles/{grade}/{number}")
async def numbered_puzzle(
    grade: Grade, number: Annotated[int, Path(ge=1, le=999_999_999)], work: Work
) -> Json:
    return (await work(make_puzzle, grade, number)).to_json()
