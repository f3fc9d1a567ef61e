"""Stepping through a round of a table, or of an uploaded record."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from rummi.coach.round_report import report, report_file
from rummi.server.http.dependencies import Tables, Work
from rummi.service.wire.writing import translate
from rummi.web.i18n import translations_for
from rummi.web.templating import render

router = APIRouter()

RoundNumber = Annotated[int, Query(alias="round", ge=1, le=1_000_000)]


@router.get("/replay", include_in_schema=False)
def replay_page(request: Request) -> Response:
    return render(request, "replay.html")


@router.get("/api/replay/{code}")
async def round_of_table(
    request: Request, code: str, tables: Tables, work: Work, number: RoundNumber = 1
) -> Any:
    record = await tables.record(code)
    own_seats = (await tables.find(code)).seats_of(tables.device)
    found = await work(report, record, number)
    return translate({**found, "seat": next(iter(own_seats), None)}, translations_for(request))


@router.post("/api/replay")
async def round_of_upload(request: Request, work: Work, number: RoundNumber = 1) -> Any:
    """The body is a record's file. It is read and not kept."""
    found = await work(report_file, await request.body(), number)
    return translate({**found, "seat": None}, translations_for(request))
