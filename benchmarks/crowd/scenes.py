"""Each scene comes from an address of its own, and returns its figures by name."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

import httpx

from benchmarks.crowd.inputs import HARD_QUESTION, LONG_SHEET, MANY_PATTERNS
from benchmarks.load.players import Player, Table, new_client
from benchmarks.load.target import Target

Figures = dict[str, float]
Headers = dict[str, str]

PUPILS = 120
MOVES = 1500
SCRIPT = "/static/board/board.js"
_PLACES = {"name": "A", "companions": ["B"], "hints": True, "start": True}


def neighbours(count: int) -> list[Headers]:
    address = new_client()["X-Forwarded-For"]
    return [{**new_client(), "X-Forwarded-For": address} for _ in range(count)]


async def cost(target: Target, *requests: Awaitable[httpx.Response]) -> float:
    """The milliseconds of CPU that the main process spends on these, which must all succeed."""
    before = target.cpu_seconds()
    for answer in await asyncio.gather(*requests):
        answer.raise_for_status()
    return 1000 * (target.cpu_seconds() - before)


async def a_class(target: Target, http: httpx.AsyncClient) -> Figures:
    table = await Table.open(http, 4, [])
    while table.players[0].state["room"]["round"] < 2:
        await table.take_turn(0)
    code, pupils = table.players[0].state["room"]["code"], neighbours(PUPILS)
    await table.close()

    async def refused(path: str, body: Any = None) -> int:
        """`path` may hold each pupil's `number`."""
        method = "POST" if body else "GET"
        answers = await asyncio.gather(
            *(
                http.request(method, path.format(number=number), json=body, headers=headers)
                for number, headers in enumerate(pupils, start=1)
            )
        )
        return sum(answer.is_error for answer in answers)

    return {
        "Of 120, refused an open table": await refused(f"/t/{code}"),
        "… a table of their own": await refused("/api/tables", _PLACES),
        "… a puzzle each": await refused("/api/puzzles/easy/{number}"),
        "… one review": await refused(f"/api/replay/{code}"),
        "120 fetch one script, ms of CPU": await cost(
            target, *(http.get(SCRIPT, headers=each) for each in pupils)
        ),
    }


async def heavy_solves(target: Target, http: httpx.AsyncClient) -> Figures:
    """The hint is asked for from another address, since the release would refuse a neighbour."""
    hog, headers, player = new_client(), new_client(), Player()
    code = (await http.post("/api/tables", json=_PLACES, headers=headers)).json()["code"]
    await player.socket.open(f"ws{target.url[4:]}/api/tables/{code}/socket", headers)
    await player.until(lambda me: me.step)

    async def hint(level: int) -> float:
        began = time.perf_counter()
        player.send("hint", seat=player.state["play"]["to_move"], step=player.step, level=level)
        await player.until(lambda me: me.state.get("level") == level)
        return 1000 * (time.perf_counter() - began)

    await hint(1)  # Starts the workers.
    alone = await hint(2)
    solves = (http.post("/api/solver/play", json=HARD_QUESTION, headers=hog) for _ in range(4))
    solving = asyncio.create_task(cost(target, *solves))
    await asyncio.sleep(0.3)
    beside = await hint(3)
    await solving
    await player.socket.close()
    return {"A hint alone, ms": alone, "A hint beside four hard solves, ms": beside}


async def a_long_sheet(target: Target, http: httpx.AsyncClient) -> Figures:
    keeper, *followers = neighbours(8)
    code = (await http.post("/api/sheets", json=LONG_SHEET, headers=keeper)).json()["code"]
    path, change = f"/api/sheets/{code}", {"version": 1, "sheet": {**LONG_SHEET, "stopped": True}}
    return {
        "An edit of a sheet of 1,000 rounds, ms of CPU": await cost(
            target, http.put(path, json=change, headers=keeper)
        ),
        "Seven follow it, ms of CPU": await cost(
            target, *(http.get(f"{path}?known=1", headers=each) for each in followers)
        ),
    }


async def many_patterns(target: Target, http: httpx.AsyncClient) -> Figures:
    request = {"name": "A", "game": "international", "rules": {"patterns": MANY_PATTERNS}}
    code = (await http.post("/api/tables", json=request, headers=new_client())).json()["code"]
    opening = http.get(f"/api/tables/{code}", headers=new_client())
    return {"Loading a table with 64 patterns, ms of CPU": await cost(target, opening)}


async def a_long_match(target: Target, http: httpx.AsyncClient) -> Figures:
    table = await Table.open(http, 4, [])
    for _ in range(MOVES):  # The pause keeps within the limit on messages.
        await asyncio.gather(table.take_turn(0), asyncio.sleep(0.018))
    host = table.players[0]
    host.send("end_match")
    await host.until(lambda me: me.state["room"]["status"] == "finished")
    await table.close()
    await asyncio.sleep(33)  # Until it has left memory.
    path = f"/api/tables/{host.state['room']['code']}"
    return {
        "Loading a match of 1,500 moves, ms of CPU": await cost(target, http.get(path)),
        "Downloading its record, ms of CPU": await cost(target, http.get(f"{path}/record")),
    }


SCENES = (a_class, heavy_solves, a_long_sheet, many_patterns, a_long_match)
