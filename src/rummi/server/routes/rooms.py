"""The HTTP routes for tables. Only /healthz is public surface; the rest serve our own pages."""

import asyncio

import sqlalchemy as sa
from fastapi import APIRouter, Response

from rummi.games.catalog import find_game
from rummi.records.record_file import dumps
from rummi.server.http.dependencies import Database, Tables, Work
from rummi.server.http.rooms import room_path
from rummi.service.rooms.creation import new_room
from rummi.service.wire.bodies import NewRoom, Refusal, RoomAddress, RoomSummary

router = APIRouter(responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def health(engine: Database) -> dict[str, str]:
    with engine.connect() as connection:
        connection.execute(sa.select(1))
    return {"status": "ok"}


@router.post("/api/tables", status_code=201)
async def create_table(request: NewRoom, tables: Tables, work: Work) -> RoomAddress:
    tables.limits.creation()
    rules = await work.read_rules(find_game(request.game), request.rules)
    code = await tables.hub.create(
        lambda code, at: new_room(code, request, rules, tables.device, at)
    )
    return RoomAddress(code=code, path=room_path(code))


@router.get("/api/tables")
async def my_tables(tables: Tables) -> list[RoomSummary]:
    return await tables.mine()


@router.get("/api/tables/{code}")
async def find_table(code: str, tables: Tables) -> RoomAddress:
    room = await tables.find(code)
    return RoomAddress(code=room.code, path=room_path(room.code))


@router.get("/api/tables/{code}/record")
async def download_record(code: str, tables: Tables) -> Response:
    room = await tables.find(code)
    text = await asyncio.to_thread(dumps, await tables.record(code))
    headers = {"Content-Disposition": f'attachment; filename="rummi-{room.code}.json"'}
    return Response(text, media_type="application/json", headers=headers)
