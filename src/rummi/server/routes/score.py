"""The score pad's pages, and the routes that they call."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse

from rummi.core.errors import RummiError
from rummi.core.rules import Rules
from rummi.games.protocol import Json
from rummi.games.sabra.game import SABRA
from rummi.records.sheets.sheet import MAX_NAME
from rummi.records.sheets.writer import write_sheet
from rummi.server.http.dependencies import Database, Device, Limited, Tables, Work
from rummi.server.store.sheets import SheetStore, Stored
from rummi.service.rules_form import describe_rules
from rummi.service.scorepad.document import SheetDocument
from rummi.service.scorepad.view import describe_file, describe_sheet
from rummi.service.wire.bodies import Refusal
from rummi.service.wire.fields import Checked, Count, Word
from rummi.service.wire.reading import read_json
from rummi.service.wire.writing import translate
from rummi.web.i18n import translations_for
from rummi.web.templating import render

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


class Change(Checked):
    version: Count
    sheet: SheetDocument


class Claim(Checked):
    token: Word


def _store(engine: Database, device: Device) -> SheetStore:
    return SheetStore(engine, device)


Sheets = Annotated[SheetStore, Depends(_store)]


def _found(code: str, store: Sheets, limited: Limited) -> Stored:
    with limited.guess():
        return store.find(code)


Found = Annotated[Stored, Depends(_found)]


def _shown(stored: Stored) -> Json:
    own = {"code": stored.code, "version": stored.version, "is_keeper": stored.is_keeper}
    return {**own, **describe_sheet(stored.read())}


def _setup(request: Request) -> Json:
    return {
        "form": describe_rules(SABRA, translations_for(request)),
        "least": SABRA.seat_counts[0],
        "most": SABRA.seat_counts[-1],
        "name_length": MAX_NAME,
    }


def _summaries(store: SheetStore) -> Iterator[Json]:
    for stored in store.mine():
        with suppress(RummiError):  # One damaged sheet must not hide the others.
            sheet = stored.read()
            yield {
                "code": stored.code,
                "players": sheet.players,
                "rounds": len(sheet.rounds),
                "over": sheet.standing().over,
                "updated_at": stored.updated_at,
            }


def _link(address: str) -> Json:
    return {"link": address, "image": segno.make_qr(address).svg_data_uri(omitsize=True)}


@router.get("/score", include_in_schema=False)
def start_page(request: Request, store: Sheets) -> HTMLResponse:
    return render(request, "score_start.html", setup=_setup(request), mine=list(_summaries(store)))


@router.get("/score/{code}", include_in_schema=False)
def sheet_page(request: Request, stored: Found) -> HTMLResponse:
    return render(request, "score_sheet.html", setup=_setup(request), shown=_shown(stored))


@router.get("/score/{code}/sheet.csv", include_in_schema=False)
def export_sheet(stored: Found) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="rummi-scores-{stored.code}.csv"'}
    return Response(write_sheet(stored.read()), media_type="text/csv", headers=headers)


@router.post("/api/sheets", status_code=201)
def create_sheet(document: SheetDocument, store: Sheets, limited: Limited) -> Json:
    sheet = document.read()
    limited.creation()
    return _shown(store.create(sheet))


@router.post("/api/sheet-files")
async def read_sheet_file(
    request: Request, work: Work, rules: Annotated[str, Query(max_length=4000)] = "{}"
) -> Json:
    """Reads the file in the body, and stores nothing. `rules` is a rules file as JSON."""
    data = read_json(rules)
    chosen = Rules.from_data(data if isinstance(data, dict) else {"preset": data})
    described = await work(describe_file, await request.body(), chosen)
    return dict(translate(described, translations_for(request)))


@router.get("/api/sheets/{code}")
def get_sheet(stored: Found, known: int = 0) -> Json | None:
    """The sheet, or null while it is still at the `known` version."""
    return None if stored.version == known else _shown(stored)


@router.put("/api/sheets/{code}")
def change_sheet(change: Change, stored: Found, store: Sheets) -> Json:
    return _shown(store.replace(stored, change.version, change.sheet.read()))


@router.delete("/api/sheets/{code}", status_code=204)
def delete_sheet(stored: Found, store: Sheets) -> None:
    store.delete(stored)


@router.get("/api/sheets/{code}/watch-link")
def watch_link(stored: Found, visit: Tables) -> Json:
    return _link(f"{visit.base_url}/score/{stored.code}")


@router.post("/api/sheets/{code}/keeper-link")
def keeper_link(stored: Found, store: Sheets, visit: Tables) -> Json:
    """The token goes in the fragment, which browsers do not send, so it reaches no log."""
    return _link(f"{visit.base_url}/score/{stored.code}#token={store.new_token(stored)}")


@router.post("/api/sheets/{code}/keepers")
def become_keeper(claim: Claim, stored: Found, store: Sheets, limited: Limited) -> Json:
    with limited.guess():
        return _shown(store.claim(stored, claim.token))
