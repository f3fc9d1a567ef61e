"""The score pad's pages, and the routes that they call."""

import asyncio
from functools import partial
from typing import Annotated, Any

import segno
from babel.numbers import get_decimal_symbol
from fastapi import APIRouter, Depends, Query, Request, Response

from rummi.core.rules import Rules
from rummi.games.protocol import Json
from rummi.records.sheets.rounds import RowKind
from rummi.records.sheets.writer import Separator, write_sheet
from rummi.server.http.dependencies import BaseUrl, Language, Limited, Sheets, Translations, Work
from rummi.server.http.responses import Page, download
from rummi.service.codes import read_code
from rummi.service.scorepad.document import SheetDocument
from rummi.service.scorepad.stored import StoredSheet, list_sheets, show_sheet
from rummi.service.scorepad.view import FileChoices, describe_file, preview_file
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.fields import Checked, Count, Line, Word
from rummi.service.wire.reading import read_json
from rummi.service.wire.writing import translate
from rummi.web import pages
from rummi.web.templating import Edition

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


class Change(Checked):
    version: Count
    sheet: SheetDocument


class Claim(Checked):
    token: Word


async def _find(code: str, sheets: Sheets, limits: Limited) -> StoredSheet:
    find = partial(asyncio.to_thread, sheets.find, code)
    return await limits.open(read_code(code), find, partial(sheets.keeps, code))


Found = Annotated[StoredSheet, Depends(_find)]


def _csv_separator(language: str) -> Separator:
    """The separator at which Excel parts a CSV file for speakers of this language."""
    return ";" if get_decimal_symbol(language) == "," else ","


def _link(address: str) -> Json:
    return {"link": address, "image": segno.make_qr(address).svg_data_uri(omitsize=True)}


@router.get("/score", include_in_schema=False)
def start_page(sheets: Sheets, language: Language) -> Page:
    return Page(pages.score_start(Edition(language), list_sheets(sheets.mine())))


@router.get("/score/{code}", include_in_schema=False)
def sheet_page(stored: Found, language: Language) -> Page:
    return Page(pages.score_sheet(Edition(language), show_sheet(stored)))


@router.get("/score/{code}/sheet.csv", include_in_schema=False)
def export_sheet(stored: Found, language: Language, separator: Separator | None = None) -> Response:
    content = write_sheet(stored.read(), separator or _csv_separator(language))
    return download(content, f"rummi-scores-{stored.code}.csv", "text/csv")


@router.post("/api/sheets", status_code=201)
async def create_sheet(document: SheetDocument, sheets: Sheets, limits: Limited) -> Json:
    sheet = document.read()
    limits.creation()
    return show_sheet(await asyncio.to_thread(sheets.create, sheet))


@router.post("/api/sheet-files")
async def read_sheet_file(
    request: Request,
    work: Work,
    translations: Translations,
    rules: Annotated[str, Query(max_length=4000)] = "{}",
    player: Annotated[list[Line] | None, Query(max_length=24)] = None,
    rows: RowKind | None = None,
    encoding: Word | None = None,
    preview: bool = False,
) -> Any:
    """Reads the file in the body, and stores nothing. `rules` is a rules file as JSON.

    A `preview` also lists the names to choose from, and holds a refusal instead of being one.
    """
    data = read_json(rules)
    chosen = Rules.from_data(data if isinstance(data, dict) else {"preset": data})
    choices = FileChoices(tuple(player or ()), rows, encoding)
    describe = preview_file if preview else describe_file
    return translate(await work(describe, await request.body(), chosen, choices), translations)


@router.get("/api/sheets/{code}")
def get_sheet(stored: Found, known: int = 0) -> Json | None:
    """The sheet, or null while it is still at the `known` version."""
    return None if stored.version == known else show_sheet(stored)


@router.put("/api/sheets/{code}")
def change_sheet(change: Change, stored: Found, sheets: Sheets) -> Json:
    return show_sheet(sheets.replace(stored, change.version, change.sheet.read()))


@router.delete("/api/sheets/{code}", status_code=204)
def delete_sheet(stored: Found, sheets: Sheets) -> None:
    sheets.delete(stored)


@router.get("/api/sheets/{code}/watch-link")
def watch_link(stored: Found, base_url: BaseUrl) -> Json:
    return _link(f"{base_url}/score/{stored.code}")


@router.post("/api/sheets/{code}/keeper-link")
def keeper_link(stored: Found, sheets: Sheets, base_url: BaseUrl) -> Json:
    """The token goes in the fragment, which browsers do not send, so it reaches no log."""
    return _link(f"{base_url}/score/{stored.code}#token={sheets.new_token(stored)}")


@router.post("/api/sheets/{code}/keepers")
def become_keeper(claim: Claim, stored: Found, sheets: Sheets) -> Json:
    """A token is too long to guess, so an outdated one counts as no wrong code."""
    return show_sheet(sheets.claim(stored, claim.token))
