"""A round of a room, or of an uploaded record, for the replay page."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from rummi.server.http.dependencies import Person, Rooms, Translations, Work
from rummi.service import replay
from rummi.service.wire.writing import translate

router = APIRouter()

RoundNumber = Annotated[int, Query(alias="round", ge=1, le=1_000_000)]


@router.get("/api/replay/{code}")
async def round_of_room(
    code: str,
    rooms: Rooms,
    person: Person,
    work: Work,
    translations: Translations,
    number: RoundNumber = 1,
) -> Any:
    room = await rooms.find(code)
    record, seats = await rooms.record(room), room.seats_of(person)
    return translate(await work(replay.round_of_record, record, number, seats), translations)


@router.post("/api/replay")
async def round_of_upload(
    request: Request, work: Work, translations: Translations, number: RoundNumber = 1
) -> Any:
    """The body is a record's file. It is read and not kept."""
    return translate(await work(replay.round_of_file, await request.body(), number), translations)
