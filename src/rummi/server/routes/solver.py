"""The solver page, and the routes that it calls."""

from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from rummi.core.notation import MAX_CHARACTERS, parse_tiles
from rummi.core.rules import Rules
from rummi.games.protocol import Json
from rummi.games.sabra.game import SABRA
from rummi.server.http.dependencies import Work
from rummi.service import solver as solving
from rummi.service.rules_form import describe_rules
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.fields import Checked
from rummi.service.wire.writing import translate
from rummi.solver import Goal
from rummi.web.i18n import translations_for
from rummi.web.templating import render

router = APIRouter(responses={"4XX": {"model": Refusal}})

# Above the notation's own limit, whose refusal is the clearer one.
Text = Annotated[str, Field(max_length=10 * MAX_CHARACTERS)]


class Question(Checked):
    table: Text = ""
    rack: Text = ""
    opened: bool = True
    rules: Json = Field(default_factory=dict)
    goal: Goal = "tiles"
    keep: Text = ""
    keep_jokers: bool = False
    must_play: Text = ""

    def entered(self) -> solving.Entered:
        return solving.Entered(self.table, self.rack, self.opened, Rules.from_data(self.rules))


@router.get("/solver", include_in_schema=False)
def solver_page(request: Request) -> HTMLResponse:
    return render(request, "solver.html", form=describe_rules(SABRA, translations_for(request)))


@router.post("/api/solver/text")
async def read_text(question: Question, work: Work) -> Json:
    wishes = {"keep": question.keep, "must_play": question.must_play}
    position = await work(solving.read_text, question.entered())
    return position | {key: str(parse_tiles(text)) for key, text in wishes.items()}


@router.post("/api/solver/arrangement")
async def arrange_table(question: Question, work: Work) -> Json:
    return await work(solving.arrange_table, question.entered())


@router.post("/api/solver/play")
async def best_play(request: Request, question: Question, work: Work) -> Json:
    wishes = question.goal, question.keep, question.keep_jokers, question.must_play
    answer = await work(solving.best_play, question.entered(), *wishes)
    return dict(translate(answer, translations_for(request)))


@router.post("/api/solver/draws")
async def winning_draws(question: Question, work: Work) -> Json:
    return await work(solving.draws_that_win, question.entered())
