"""A table's page, and the QR codes that lead to it."""

import io

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from rummi.server.http.dependencies import Tables
from rummi.server.limits import CHAT_LENGTH, NAME_LENGTH
from rummi.service.games import describe_game
from rummi.service.wire.fields import Checked, Word
from rummi.web.i18n import translations_for
from rummi.web.templating import render

router = APIRouter(include_in_schema=False)


class SeatKey(Checked):
    key: Word


@router.get("/t/{code}")
async def table_page(request: Request, code: str, tables: Tables) -> HTMLResponse:
    room = await tables.find(code)
    game = describe_game(room.game, translations_for(request))
    data = {"code": room.code, "game": game, "name_length": NAME_LENGTH}
    return render(request, "room.html", room=data, chat_length=CHAT_LENGTH)


@router.get("/t/{code}/qr.svg")
async def table_qr(code: str, tables: Tables) -> Response:
    room = await tables.find(code)
    image = io.BytesIO()
    segno.make_qr(tables.url(room.code)).save(image, kind="svg", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/api/tables/{code}/seat-qr")
async def seat_qr(code: str, seat: SeatKey, tables: Tables) -> dict[str, str]:
    """The key comes in the body, since addresses end up in logs."""
    room = await tables.find(code)
    link = f"{tables.url(room.code)}#key={seat.key}"
    return {"image": segno.make_qr(link).svg_data_uri(omitsize=True)}
