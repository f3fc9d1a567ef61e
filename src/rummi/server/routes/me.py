"""My profile and record."""

import asyncio
from collections.abc import Sized
from contextlib import suppress
from typing import Annotated, Any, cast

from fastapi import APIRouter, Query, Response

from rummi.core.errors import RummiError
from rummi.server.http.dependencies import (
    Browsers,
    Limited,
    Me,
    Person,
    Rooms,
    Work,
)
from rummi.server.http.responses import download
from rummi.server.store.rooms import RoomStore
from rummi.service.me import record
from rummi.service.me.export import Belongings, export
from rummi.service.me.profile import Profile
from rummi.service.rooms.leaving import leave_for_good

router = APIRouter(include_in_schema=False)

_FEW = 30


def _work_for(results: Sized, work: Work) -> Work:
    """Ratings take time in proportion to the matches. A few need not wait for a worker."""
    return work if len(results) > _FEW else cast(Work, asyncio.to_thread)


@router.get("/api/me/profile")
def my_profile(me: Me) -> Profile:
    return me.profile()


@router.post("/api/me/profile")
def change_profile(change: Profile, me: Me, limits: Limited) -> Profile:
    if me.profile() == Profile():
        limits.creation()
    return me.change(change)


@router.get("/api/me/overview")
async def overview(me: Me, work: Work, page: Annotated[int, Query(ge=1)] = 1) -> Any:
    stored, name, uncounted = await asyncio.to_thread(me.results)
    shown = await _work_for(stored, work)(record.overview, stored, name, page)
    return {**shown, "uncounted": uncounted}


@router.get("/api/me/glance")
async def glance(me: Me, work: Work) -> Any:
    stored, name, _ = await asyncio.to_thread(me.results)
    return await _work_for(stored, work)(record.glance, stored, name)


@router.get("/api/me/export")
async def export_mine(me: Me, browsers: Browsers, work: Work) -> Response:
    def gather() -> Belongings:
        stored = filter(None, map(RoomStore(me.engine).read, me.rooms()))
        rooms = [(each.row.code, each.row.state, each.entries) for each in stored]
        return Belongings(me.profile(), browsers.linked(), me.results()[0], rooms, me.sheets())

    text = await work(export, await asyncio.to_thread(gather))
    return download(text, "rummi-me.json", "application/json")


@router.delete("/api/me", status_code=204)
async def delete_mine(me: Me, person: Person, rooms: Rooms) -> None:
    statuses = await asyncio.to_thread(me.rooms)
    for code, status in statuses.items():
        if status != "finished":  # Or the others would wait for me for ever.
            with suppress(RummiError):
                await rooms.change(code, lambda room, at: leave_for_good(room, person, at))
    await asyncio.to_thread(me.delete, statuses)
