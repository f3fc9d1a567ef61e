"""The calls that make, open and play rooms."""

from contextlib import nullcontext

from rummi.games.catalog import find_game
from rummi.offline.calls import Here, call, download
from rummi.offline.live_room import LiveRoom, Page
from rummi.offline.questions import Ordinal
from rummi.offline.stored_rooms import DEVICE, create_room, find_room, record_of, room_of
from rummi.records.record_file import dumps
from rummi.service.games import describe_room_page
from rummi.service.replay import estimate, round_of_record
from rummi.service.rooms.commands import handle
from rummi.service.rooms.creation import new_room
from rummi.service.rooms.saved import read_state
from rummi.service.rooms.updates import Viewer
from rummi.service.wire.bodies import NewRoom
from rummi.service.wire.fields import Count
from rummi.service.wire.incoming import Draft, Hint, RackLayout
from rummi.service.wire.reading import read_json, read_message


@call("rooms.create")
async def create(tab: Here, request: NewRoom) -> object:
    rules = find_game(request.game).rules_type.from_data(request.rules)
    code = await create_room(
        tab.store, lambda code, at: new_room(code, request, rules, DEVICE, at), tab.time()
    )
    return {"code": code}


@call("rooms.describe")
async def describe(tab: Here, code: str) -> object:
    item = await find_room(tab.store, code)
    return describe_room_page(item.key, find_game(read_state(item.body["state"]).game))


@call("rooms.open")
async def open_room(tab: Here, code: str, address: str) -> None:
    page = Page(Viewer(DEVICE, tab.translations, address), tab.browser.send)
    tab.live = LiveRoom(await find_room(tab.store, code), page, tab.browser, tab.store, tab.time)
    await tab.live.open()


@call("rooms.tick")
async def tick(tab: Here) -> None:
    assert tab.live
    await tab.live.tick()


@call("rooms.request")
async def request(tab: Here, text: str) -> object:
    """Any answer for the sender alone. By then the page has had its update."""
    assert tab.live
    message = read_message(read_json(text))
    # A hint steps aside, or the player's move would wait behind the solver.
    async with nullcontext() if isinstance(message, Hint) else tab.live.in_order:
        answer = await handle(message, tab.live)
    if isinstance(message, Draft | RackLayout):
        await tab.live.save_notes()
    return answer


@call("rooms.record")
async def download_record(tab: Here, code: str) -> object:
    item = await find_room(tab.store, code)
    text = dumps(record_of(item, room_of(item)))
    return download(text, f"rummi-{item.key}.json", "application/json")


@call("coach.reportOfRoom")
async def round_of_room(tab: Here, code: str, number: Ordinal) -> object:
    item = await find_room(tab.store, code)
    room = room_of(item)
    return round_of_record(record_of(item, room), number, room.seats_of(DEVICE))


@call("coach.estimateOfRoom")
async def estimate_of_room(tab: Here, code: str, number: Ordinal, seat: Count | None) -> object:
    item = await find_room(tab.store, code)
    return await tab.browser.work(estimate, record_of(item, room_of(item)), number, seat)
