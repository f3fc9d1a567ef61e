"""Making and finding rooms, a room's page, and the QR codes that lead to it."""

import asyncio
import io
from functools import partial

import segno
from fastapi import APIRouter, Response

from rummi.games.catalog import find_game
from rummi.server.http import jobs
from rummi.server.http.dependencies import (
    Answers,
    BaseUrl,
    Language,
    Limited,
    Person,
    Rooms,
    ServerSettings,
    Work,
)
from rummi.server.http.responses import Page, download
from rummi.server.http.rooms import record_key
from rummi.service.rooms.creation import new_room
from rummi.service.rooms.listing import room_address
from rummi.service.wire.bodies import NewRoom, Refusal, RoomAddress, RoomSummary, SeatKey
from rummi.service.work import read_rules
from rummi.web import pages
from rummi.web.templating import Edition

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


@router.get("/t/{code}", include_in_schema=False)
async def room_page(code: str, rooms: Rooms, language: Language, settings: ServerSettings) -> Page:
    room = await rooms.find(code)
    return Page(pages.room(Edition(language), room.code, room.game, settings.guests))


@router.get("/t/{code}/qr.svg", include_in_schema=False)
async def room_qr(code: str, rooms: Rooms, base_url: BaseUrl, answers: Answers) -> Response:
    link = base_url + (await find_room(code, rooms)).path
    draw = partial(asyncio.to_thread, _qr_svg, link)
    return await answers.send(("qr", link), draw, Response(media_type="image/svg+xml"))


def _qr_svg(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", omitsize=True)
    return image.getvalue()


@router.post("/api/tables/{code}/seat-qr", include_in_schema=False)
async def seat_qr(code: str, seat: SeatKey, rooms: Rooms, base_url: BaseUrl) -> dict[str, str]:
    """The key comes in the body, since addresses end up in logs."""
    link = f"{base_url}{(await find_room(code, rooms)).path}#key={seat.key}"
    return {"image": (await asyncio.to_thread(segno.make_qr, link)).svg_data_uri(omitsize=True)}


@router.post("/api/tables", status_code=201)
async def create_room(
    request: NewRoom, rooms: Rooms, person: Person, limits: Limited, work: Work
) -> RoomAddress:
    limits.creation()
    rules = await read_rules(find_game(request.game), request.rules, work)
    code = await rooms.create(lambda code, at: new_room(code, request, rules, person, at))
    return room_address(code)


@router.get("/api/tables")
async def my_rooms(rooms: Rooms) -> list[RoomSummary]:
    return await rooms.mine()


@router.get("/api/tables/{code}")
async def find_room(code: str, rooms: Rooms) -> RoomAddress:
    return room_address((await rooms.find(code)).code)


@router.get("/api/tables/{code}/record")
async def download_record(code: str, rooms: Rooms, work: Work, answers: Answers) -> Response:
    room = await rooms.find(code)

    async def write() -> bytes:
        return await work(jobs.record_file, room, await rooms.journal(room))

    file = download(b"", f"rummi-{room.code}.json", "application/json")
    return await answers.send(("record", record_key(room)), write, file)
