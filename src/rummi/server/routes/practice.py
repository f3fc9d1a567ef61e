"""Puzzles, and judging and hinting at single turns."""

from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response

from rummi.coach.puzzles import Grade
from rummi.server.http.dependencies import Answers, Language, PlayWork, Translations, Work
from rummi.server.http.jobs import as_json
from rummi.service import practice
from rummi.service.wire.writing import translate

router = APIRouter()


@router.post("/api/practice/attempt")
async def judge_attempt(attempt: practice.Attempt, work: PlayWork) -> Any:
    return await work(practice.judge, attempt)


@router.post("/api/practice/hint")
async def give_hint(request: practice.HintRequest, work: Work, translations: Translations) -> Any:
    return translate(await work(practice.hint, request), translations)


@router.get("/api/puzzles/daily")
async def daily_puzzle(work: Work, answers: Answers, language: Language) -> Response:
    day = datetime.now(UTC).date()
    make = partial(work, as_json, language, practice.daily_puzzle, day)
    return await answers.send_json(("puzzle", day, language), make)


@router.get("/api/puzzles/{grade}/{number}")
async def numbered_puzzle(
    grade: Grade,
    number: Annotated[int, Path(ge=1, le=999_999_999)],
    work: Work,
    answers: Answers,
    language: Language,
) -> Response:
    make = partial(work, as_json, language, practice.numbered_puzzle, grade, number)
    return await answers.send_json(("puzzle", grade, number, language), make)
