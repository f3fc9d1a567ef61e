"""What the solver page asks of the server."""

from typing import Any

from fastapi import APIRouter

from rummi.server.http.dependencies import Translations, Work
from rummi.service import solver
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.writing import translate

router = APIRouter(responses={"4XX": {"model": Refusal}})


@router.post("/api/solver/text")
async def read_text(question: solver.Question, work: Work) -> Any:
    return await work(solver.read_text, question)


@router.post("/api/solver/arrangement")
async def arrange_table(question: solver.Question, work: Work) -> Any:
    return await work(solver.arrange_table, question)


@router.post("/api/solver/play")
async def best_play(question: solver.Question, work: Work, translations: Translations) -> Any:
    return translate(await work(solver.best_play, question), translations)


@router.post("/api/solver/draws")
async def winning_draws(question: solver.Question, work: Work) -> Any:
    return await work(solver.draws_that_win, question)
