"""A round of a room, or of an uploaded record, for the replay page."""

from functools import partial
from hashlib import sha256
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from rummi.server.http import jobs
from rummi.server.http.dependencies import Answers, IdleWork, Language, Person, Rooms, Work
from rummi.server.http.rooms import record_key
from rummi.service import replay

router = APIRouter()

RoundNumber = Annotated[int, Query(alias="round", ge=1, le=1_000_000)]
Seat = Annotated[int | None, Query(ge=0, le=100)]


@router.get("/api/replay/{code}")
async def round_of_room(
    code: str,
    rooms: Rooms,
    person: Person,
    work: Work,
    answers: Answers,
    language: Language,
    number: RoundNumber = 1,
) -> Response:
    room = await rooms.find(code)

    async def review() -> bytes:
        journal = await rooms.journal(room)
        return await work(jobs.as_json, language, jobs.report_without_seat, room, journal, number)

    key = "review", record_key(room), number, language
    return await answers.send_json(key, review, seat=next(iter(room.seats_of(person)), None))


@router.post("/api/replay")
async def round_of_upload(
    request: Request, work: Work, answers: Answers, language: Language, number: RoundNumber = 1
) -> Response:
    """The body is a record's file. It is read and not stored."""
    content = await request.body()
    review = partial(work, jobs.as_json, language, replay.round_of_file, content, number)
    return await answers.send_json(("upload", sha256(content).digest(), number, language), review)


@router.get("/api/replay/{code}/estimate")
async def estimate_of_room(
    code: str,
    rooms: Rooms,
    work: IdleWork,
    answers: Answers,
    language: Language,
    number: RoundNumber = 1,
    seat: Seat = None,
) -> Response:
    room = await rooms.find(code)

    async def estimate() -> bytes:
        journal = await rooms.journal(room)
        return await work(
            jobs.as_json, language, jobs.estimate_of_room, room, journal, number, seat
        )

    return await answers.send_json(("estimate", record_key(room), number, seat, language), estimate)


@router.post("/api/replay/estimate")
async def estimate_of_upload(
    request: Request,
    work: IdleWork,
    answers: Answers,
    language: Language,
    number: RoundNumber = 1,
    seat: Seat = None,
) -> Response:
    content = await request.body()
    estimate = partial(work, jobs.as_json, language, replay.estimate_of_file, content, number, seat)
    key = "estimate", sha256(content).digest(), number, seat, language
    return await answers.send_json(key, estimate)
