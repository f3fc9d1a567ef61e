"""Steps that people take at a table, for tests that drive the real page."""

import asyncio
from dataclasses import replace

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name).last


def code_of(page):
    return page.url.rpartition("/")[2]


def room_request(name="Ann", rules=None, **request):
    return {"name": name, "rules": {"clock": "none", **(rules or {})}, **request}


def open_room(page, server, *arguments, **request):
    """Makes a table without the new-table screen, and goes there. Returns its code."""
    body = room_request(*arguments, **request)
    response = page.request.post(f"{server.url}/api/tables", data=body)
    assert response.ok, response.text()
    page.goto(server.url + response.json()["path"])
    return response.json()["code"]


def sit_down(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.locator("#sit")).to_be_hidden()


def from_menu(page, item):
    page.locator("#open-menu").click()
    button(page.get_by_role("dialog"), item).click()


def from_seat(page, name, choice):
    """Picks from a seat's options, in the lobby or in the open list of players."""
    button(page, f"Options for {name}").click()
    button(page.get_by_role("dialog", name=name, exact=True), choice).click()


def close_dialog(page):
    button(page, "Close").click()


def rack_tiles(page):
    return page.locator(".board-slots .tile")


def table_tiles(page):
    return page.locator(".board-cloth .tile")


def faces(tiles):
    return tiles.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.face)")


def expect_faces(tiles, wanted):
    expect(tiles).to_have_count(len(wanted))
    assert sorted(faces(tiles)) == sorted(wanted)


def expect_turn(page, name):
    seat = page.locator(".seat[aria-current=true] > .visually-hidden")
    expect(seat).to_contain_text(f"{name}, ")


def draw(page):
    page.locator("[data-control=draw]").click()


def lay(page, *wanted):
    """Picks tiles from the rack and starts a set with them."""
    for face in wanted:
        rack_tiles(page).and_(page.locator(f"[data-face={face}]")).first.click()
    # The button lets a click through to the felt under it.
    button(page, "New set").click(force=True)


def wind_clock(server, code, seconds_left):
    """Skips the wait: a test that raced a short clock would fail on a busy machine."""

    def wound(room, moment):
        skipped = room.clock.left(moment.now) - seconds_left
        return replace(room, clock=replace(room.clock, since=room.clock.since - skipped))

    async def wind():
        await (await server.app.state.shared.hub.open(code)).change(wound)

    asyncio.run_coroutine_threadsafe(wind(), server._server.servers[0].get_loop()).result()
