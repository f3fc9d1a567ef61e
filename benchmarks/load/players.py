"""Scripted people who play the most tiles they can."""

import asyncio
import itertools
import secrets
import time
from collections.abc import Callable, Sequence
from typing import Any

import httpx
from pydantic_core import from_json, to_json

import rummi
from benchmarks.load.sockets import Socket
from rummi.server.http.devices import COOKIE

DRAFTS_PER_TURN = 4
PING_SECONDS = 10
# The clock runs and never runs out. With an hour, the server would treat the game as a slow one.
RULES = {"match_end": "host", "turn_seconds": 1800}

_clients = itertools.count()


def new_client() -> dict[str, str]:
    """Headers of one more visitor, as a proxy would name it: the limits are per address."""
    high, low = divmod(next(_clients) % 256**2, 256)
    cookie = f"{COOKIE}={secrets.token_urlsafe(32)}"
    return {"Cookie": cookie, "X-Forwarded-For": f"127.1.{high}.{low}"}


def new_http_client(url: str) -> httpx.AsyncClient:
    # The server may close an idle connection just as it is used again.
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.AsyncClient(base_url=url, trust_env=False, timeout=60, limits=limits)


class Player:
    def __init__(self) -> None:
        self.state: dict[str, Any] = {"play": None}
        self.step = 0
        self.step_came_at = 0.0
        self.numbers_requests = False
        """Whether requests carry an id, which the server answers with `ok`."""
        self._news = asyncio.Event()
        self._refusal: str | None = None
        self.socket = Socket(self._hear, self._news.set)

    def send(self, kind: str, **fields: object) -> None:
        if self.numbers_requests:
            fields["id"] = self.step
        self.socket.send(to_json({"type": kind, **fields}))

    async def until(self, condition: Callable[["Player"], object]) -> None:
        while not condition(self):
            if self._refusal is not None or self.socket.closed.is_set():
                raise RuntimeError(self._refusal or "the server closed a connection")
            self._news.clear()
            await self._news.wait()

    def _hear(self, text: bytes) -> None:
        message = from_json(text)
        self.state.update(message)
        self._refusal = self._refusal or message.get("reason")
        if play := message.get("play"):
            self.step, self.step_came_at = play["step"], time.perf_counter()
        if commitment := message.get("you", {}).get("entropy_for"):
            self.send("entropy", commitment=commitment, value=secrets.token_hex(16))
        self._news.set()


class Table:
    """People in the first seats, each on a connection of their own, and bots in the rest."""

    def __init__(self, players: list[Player]) -> None:
        self.players = players
        self._like_pages = False

    @classmethod
    async def open(
        cls, http: httpx.AsyncClient, people: int, bots: list[str], urls: Sequence[str] = ()
    ) -> "Table":
        """The people connect to the servers at `urls` in turn, by default to that of `http`."""
        visitors = [new_client() for _ in range(people)]
        request = {"name": "P0", "rules": RULES, "bots": bots}
        answer = await http.post("/api/tables", json=request, headers=visitors[0])
        path = f"/api/tables/{answer.raise_for_status().json()['code']}/socket"
        players: list[Player] = []
        for headers, url in zip(visitors, itertools.cycle(urls or [str(http.base_url)])):
            player = Player()
            await player.socket.open(url.replace("http", "ws", 1) + path, headers)
            await player.until(lambda me: "you" in me.state)
            if players:
                player.send("sit", name=f"P{len(players)}")
            await player.until(lambda me: me.state["you"]["seats"])
            players.append(player)
        await players[0].until(lambda me: len(me.state["room"]["seats"]) == people + len(bots))
        players[0].send("start", round=0)
        table = cls(players)
        await table._reach(1)
        return table

    async def behave_like_pages(self, first_ping_in: float) -> None:
        """Until cancelled, also send what the page does: ids, pings, `judge`, more rack orders."""
        self._like_pages = True
        for player in self.players:
            player.numbers_requests = True
        await asyncio.sleep(first_ping_in)
        for player in itertools.cycle(self.players):
            player.send("ping")
            await asyncio.sleep(PING_SECONDS / len(self.players))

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
            mover.send("draft", **turn, draft={"table": ", ".join(sets)})
            if self._like_pages:
                mover.send("desk", seat=seat, desk={"order": view["rack"].split()[count:]})
        if play and self._like_pages:
            mover.send("judge", **turn, draft={"table": str(play.table)})
        await asyncio.sleep(seconds / (DRAFTS_PER_TURN + 1))
        move = {"do": "play", "table": str(play.table)} if play else {"do": "draw"}
        sent_at = time.perf_counter()
        mover.send("move", **turn, move=move)
        await self._reach(turn["step"] + 1)
        latency = max(player.step_came_at for player in self.players) - sent_at
        for each in range(len(self.players)) if self._like_pages else [seat]:
            self.players[each].send("desk", seat=each, desk={"order": view["rack"].split()})
        return latency

    async def close(self) -> None:
        await asyncio.gather(*(player.socket.close() for player in self.players))

    async def _next_person(self) -> int:
        host = self.players[0]
        while (seat := host.state["play"]["to_move"]) not in range(len(self.players)):
            step = host.step
            if seat is None:
                host.send("start", round=host.state["room"]["round"])
            await self._reach(step + 1)
        return int(seat)

    async def _reach(self, step: int) -> None:
        for player in self.players:
            await player.until(lambda me: me.step >= step)
