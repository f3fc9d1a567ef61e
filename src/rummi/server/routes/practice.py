"""Puzzles, and judging and hinting at single turns."""

from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Path

from rummi.coach.puzzles import Grade
from rummi.server.http.dependencies import Translations, Work
from rummi.service import practice
from rummi.service.wire.writing import translate

router = APIRouter()


@router.post("/api/practice/attempt")
async def judge_attempt(attempt: practice.Attempt, work: Work) -> Any:
    return await work(practice.judge, attempt)


@router.post("/api/practice/hint")
async def give_hint(request: practice.HintRequest, work: Work, translations: Translations) -> Any:
    return translate(await work(practice.hint, request), translations)


@router.get("/api/puzzles/daily")
async def daily_puzzle(work: Work) -> Any:
    return await work(practice.daily_puzzle, datetime.now(UTC).date())


@router.get("/api/puzzles/{grade}/{number}")
async def numbered_puzzle(
    grade: Grade, number: Annotated[int, Path(ge=1, le=999_999_999)], work: Work
) -> Any:
    return await work(practice.numbered_puzzle, grade, number)
