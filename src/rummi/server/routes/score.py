"""The score pad's pages, and the routes that they call."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated

import segno
from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, Body, Depends, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import SkipValidation

from rummi.core.errors import InputError
from rummi.games.protocol import Json
from rummi.records.sheets.rounds import RowKind
from rummi.records.sheets.sheet import find_rules
from rummi.records.sheets.writer import Separator
from rummi.server.http.dependencies import BaseUrl, Language, Sheets, Work
from rummi.server.http.errors import refuse
from rummi.server.http.jobs import as_json
from rummi.server.http.responses import Page
from rummi.server.http.sheet_jobs import Change
from rummi.server.http.sheets import SheetAccess
from rummi.service.scorepad.document import SheetDocument
from rummi.service.scorepad.stored import StoredSheet
from rummi.service.scorepad.view import FileChoices, describe_file, preview_file
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.fields import Checked, Line, Word
from rummi.service.wire.reading import read_json
from rummi.web import pages
from rummi.web.templating import Edition

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


class Claim(Checked):
    token: Word


async def _find(code: str, sheets: Sheets) -> StoredSheet:
    return await sheets.find(code)


Found = Annotated[StoredSheet, Depends(_find)]


def _csv_separator(language: str) -> Separator:
    """The separator at which Excel parts a CSV file for speakers of this language."""
    return ";" if get_decimal_symbol(language) == "," else ","


def _link(address: str) -> Json:
    return {"link": address, "image": segno.make_qr(address).svg_data_uri(omitsize=True)}


async def _save(
    request: Request, saving: Awaitable[StoredSheet], sheets: SheetAccess, status: int = 200
) -> Response:
    try:
        stored = await saving
    except InputError as error:
        if error.code != "malformed":
            raise
        return refuse(request, error, 422)
    response = await sheets.as_json(stored)
    response.status_code = status
    return response


@router.get("/score", include_in_schema=False)
async def start_page(sheets: Sheets, language: Language) -> Page:
    return Page(pages.score_start(Edition(language), await sheets.mine()))


@router.get("/score/{code}", include_in_schema=False)
async def sheet_page(stored: Found, sheets: Sheets, language: Language) -> Page:
    return await sheets.as_page(stored, language)


@router.get("/score/{code}/sheet.csv", include_in_schema=False)
async def export_sheet(
    stored: Found, sheets: Sheets, language: Language, separator: Separator | None = None
) -> Response:
    return await sheets.as_csv(stored, separator or _csv_separator(language))


# A sheet in a body is only declared here. A worker checks it, since that can take long.
@router.post("/api/sheets", status_code=201)
async def create_sheet(
    _document: Annotated[SkipValidation[SheetDocument], Body()], request: Request, sheets: Sheets
) -> Response:
    return await _save(request, sheets.create(await request.body()), sheets, 201)


@router.post("/api/sheet-files")
async def read_sheet_file(
    request: Request,
    work: Work,
    language: Language,
    rules: Annotated[str, Query(max_length=4000)] = "{}",
    player: Annotated[list[Line] | None, Query(max_length=24)] = None,
    rows: RowKind | None = None,
    encoding: Word | None = None,
    preview: bool = False,
    game: Word = "sabra",
) -> Response:
    """Reads the file in the body, and stores nothing. `rules` is a rules file as JSON.

    A `preview` also lists the names to choose from, and holds a refusal instead of being one.
    """
    data = read_json(rules)
    chosen = find_rules(game, data if isinstance(data, dict) else {"preset": data})
    choices = FileChoices(tuple(player or ()), rows, encoding)
    describe = preview_file if preview else describe_file
    read = await work(as_json, language, describe, await request.body(), chosen, choices)
    return Response(read, media_type="application/json")


@router.get("/api/sheets/{code}")
async def get_sheet(code: str, sheets: Sheets, known: int = 0) -> Response:
    """The sheet, or null while it is still at the `known` version."""
    stored = await sheets.find(code, known if 0 < known < 2**31 else 0)
    return JSONResponse(None) if stored.version == known else await sheets.as_json(stored)


@router.put("/api/sheets/{code}")
async def change_sheet(
    _change: Annotated[SkipValidation[Change], Body()],
    request: Request,
    stored: Found,
    sheets: Sheets,
) -> Response:
    return await _save(request, sheets.change(stored, await request.body()), sheets)


@router.delete("/api/sheets/{code}", status_code=204)
def delete_sheet(stored: Found, sheets: Sheets) -> None:
    sheets.store.delete(stored)


@router.get("/api/sheets/{code}/watch-link")
def watch_link(stored: Found, base_url: BaseUrl) -> Json:
    return _link(f"{base_url}/score/{stored.code}")


@router.post("/api/sheets/{code}/keeper-link")
def keeper_link(stored: Found, sheets: Sheets, base_url: BaseUrl) -> Json:
    """The token goes in the fragment, which browsers do not send, so it reaches no log."""
    return _link(f"{base_url}/score/{stored.code}#token={sheets.store.new_token(stored)}")


@router.post("/api/sheets/{code}/keepers")
async def become_keeper(claim: Claim, stored: Found, sheets: Sheets) -> Response:
    """A token is too long to guess, so an outdated one counts as no wrong code."""
    return await sheets.as_json(await asyncio.to_thread(sheets.store.claim, stored, claim.token))
