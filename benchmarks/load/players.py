"""Scripted people who play the most tiles they can."""

import asyncio
import itertools
import json
import secrets
import time
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

import rummi
from rummi.server.http.devices import COOKIE

DRAFTS_PER_TURN = 4
RULES = {"match_end": "host", "turn_seconds": 3600}  # The clock runs, and never runs out.

_clients = itertools.count()


def new_client() -> dict[str, str]:
    """Headers of one more visitor, as a proxy would name it: the limits are per address."""
    high, low = divmod(next(_clients) % 256**2, 256)
    cookie = f"{COOKIE}={secrets.token_urlsafe(32)}"
    return {"Cookie": cookie, "X-Forwarded-For": f"127.1.{high}.{low}"}


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: dict[str, Any] = {"play": None}
        self.step = 0
        self.step_came_at = 0.0
        self._news = asyncio.Event()
        self._refusal: str | None = None
        self._listening = asyncio.create_task(self._listen())

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, condition: Any) -> None:
        while not condition():
            if self._refusal is not None or self._listening.done():
                raise RuntimeError(self._refusal or "the server closed a connection")
            self._news.clear()
            await self._news.wait()

    async def _listen(self) -> None:
        try:
            async for text in self.socket:
                message = json.loads(text)
                self.state.update(message)
                self._refusal = self._refusal or message.get("reason")
                if play := message.get("play"):
                    self.step, self.step_came_at = play["step"], time.perf_counter()
                if commitment := message.get("you", {}).get("entropy_for"):
                    await self.send("entropy", commitment=commitment, value=secrets.token_hex(16))
                self._news.set()
        finally:
            self._news.set()


class Table:
    """People in the first seats, each on a connection of their own, and bots in the rest."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players

    @classmethod
    async def open(cls, http: httpx.AsyncClient, people: int, bots: list[str]) -> "Table":
        visitors = [new_client() for _ in range(people)]
        request = {"name": "P0", "rules": RULES, "bots": bots}
        code = (await http.post("/api/tables", json=request, headers=visitors[0])).json()["code"]
        address = f"ws://{http.base_url.netloc.decode()}/api/tables/{code}/socket"
        players: list[Player] = []
        for headers in visitors:
            socket = await connect(
                address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
            )
            players.append(player := Player(socket))
            if len(players) > 1:
                await player.send("sit", name=f"P{len(players) - 1}")
            await player.until(lambda me=player: me.state.get("you", {}).get("seats"))
        await players[0].send("start", round=0)
        table = cls(players)
        await table._reach(1)
        return table

    async def take_turn(self, seconds: float) -> float:
        """Think and send drafts for so long, then move. Returns the seconds until all had it."""
        seat = await self._next_person()
        mover = self.players[seat]
        view, turn = mover.state["play"]["views"][str(seat)], {"seat": seat, "step": mover.step}
        position = rummi.Position.parse(view["table"], view["rack"], opened=view["opened"][seat])
        play = rummi.solve(position, tidy=False)
        for count in range(1, DRAFTS_PER_TURN + 1 if seconds else 0):
            await asyncio.sleep(seconds / (DRAFTS_PER_TURN + 1))
            sets = filter(None, [view["table"], " ".join(view["rack"].split()[:count])])
            await mover.send("draft", **turn, draft={"table": ", ".join(sets)})
        await asyncio.sleep(seconds / (DRAFTS_PER_TURN + 1))
        move = {"do": "play", "table": str(play.table)} if play else {"do": "draw"}
        sent_at = time.perf_counter()
        await mover.send("move", **turn, move=move)
        await self._reach(turn["step"] + 1)
        latency = max(player.step_came_at for player in self.players) - sent_at
        await mover.send("desk", seat=seat, desk={"order": view["rack"].split()})
        return latency

    async def close(self) -> None:
        await asyncio.gather(*(player.socket.close() for player in self.players))

    async def _next_person(self) -> int:
        host = self.players[0]
        while (seat := host.state["play"]["to_move"]) not in range(len(self.players)):
            step = host.step
            if seat is None:
                await host.send("start", round=host.state["room"]["round"])
            await self._reach(step + 1)
        return int(seat)

    async def _reach(self, step: int) -> None:
        for player in self.players:
            await player.until(lambda me=player: me.step >= step)
