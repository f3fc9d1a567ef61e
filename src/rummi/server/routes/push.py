"""Switching notifications on and off, and the service worker that shows them."""

import asyncio
from urllib.parse import urlsplit

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.server.http.dependencies import (
    BaseUrl,
    Browser,
    Language,
    Limited,
    LiveRooms,
    Person,
    Rooms,
)
from rummi.server.http.responses import Page
from rummi.server.push.endpoints import push_service
from rummi.server.store.push import Subscription
from rummi.service.wire.bodies import PushState, PushSubscription
from rummi.web import pages
from rummi.web.scripts import STATIC_FOLDER
from rummi.web.templating import Edition

router = APIRouter(include_in_schema=False)


@router.get("/api/push")
async def push_state(hub: LiveRooms, browser: Browser, person: Person) -> PushState:
    found = await asyncio.to_thread(hub.services.push.of_browser, browser)
    return PushState(
        key=(await hub.services.sender.keys()).public,
        endpoint=found.endpoint if found else None,
        language=found.language if found else None,
        waiting=await asyncio.to_thread(hub.caller.waiting_for, person),
    )


@router.put("/api/push", status_code=204)
async def subscribe(
    given: PushSubscription,
    hub: LiveRooms,
    browser: Browser,
    language: Language,
    base_url: BaseUrl,
    limits: Limited,
) -> None:
    limits.creation()
    services = hub.services
    if push_service(given.endpoint, services.settings.push_hosts) is None:
        message = Message(
            "This server does not know your browser’s push service. Its operator can allow it."
        )
        raise InputError("unknown-push-service", message)
    # Apple takes only an https or mailto address.
    site = f"https://{urlsplit(base_url).hostname}"
    new = Subscription(browser, given.endpoint, given.p256dh, given.auth, language, site)
    await services.writer.run(services.push.subscribe, new)


@router.delete("/api/push", status_code=204)
async def unsubscribe(hub: LiveRooms, browser: Browser) -> None:
    await hub.services.writer.run(hub.services.push.unsubscribe, browser)


@router.get("/api/tables/{code}/notified")
async def notified_seats(code: str, rooms: Rooms, hub: LiveRooms, person: Person) -> list[int]:
    """The seats whose players get notifications, so that nobody need tell them."""
    room = await rooms.find(code)
    room.require_seated(person)
    of_person = hub.services.push.of_person
    reached = await asyncio.to_thread(lambda: set(filter(of_person, room.devices)))
    return [index for index, seat in enumerate(room.seats) if seat.device in reached]


@router.get("/push-worker.js")
def worker() -> FileResponse:
    """At the top, since a service worker serves only the pages below its own address."""
    return FileResponse(STATIC_FOLDER / "host" / "push-worker.js")


@router.get("/unreachable")
def unreachable(language: Language) -> Response:
    """The worker keeps this page, which must do without any other file."""
    page = Page(pages.unreachable(Edition(language)))
    page.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return page
