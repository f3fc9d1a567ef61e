"""A real room in any position. Only the server's memory has it, so `server.room` cannot."""

import asyncio
from dataclasses import replace

from playwright.sync_api import expect

from rummi.core.notation import parse_rows, parse_tiles


def open_rigged(page, server, *racks, game="sabra", rules=None, table="", **fields):
    """Ann is to move against bots, in a round with these fields. Returns the room's code."""
    body = {"name": "Ann", "game": game, "rules": {"clock": "none", **(rules or {})}}
    body |= {"bots": ["easy"] * (len(racks) - 1), "hints": game == "sabra", "start": True}
    response = page.request.post(f"{server.url}/api/tables", data=body)
    assert response.ok, response.text()
    page.goto(server.url + response.json()["path"])
    rig(page, server, *racks, table=table, **fields)
    return response.json()["code"]


def rig(page, server, *racks, table="", **fields):
    """Changes the round of the page's room, once it is seat 0's turn."""
    fields |= {"racks": tuple(map(parse_tiles, racks)), "table": parse_rows(table)}
    fields.setdefault("opened", (True,) * len(racks))

    def rigged(room, _):
        match = room.match._replace(state=room.state._replace(**fields))
        return replace(room, history=room.history._replace(match=match, step=room.history.step + 1))

    async def change():
        await (await server.app.state.shared.hub.open(page.url.rpartition("/")[2])).change(rigged)

    expect(page.locator(".board-actions .primary:visible, .inviting").first).to_be_visible()
    asyncio.run_coroutine_threadsafe(change(), server._server.servers[0].get_loop()).result()
    expect(page.locator(".board-slots .tile")).to_have_count(len(fields["racks"][0]))
