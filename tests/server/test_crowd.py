"""Many visitors behind one address, under the default limits."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import AsyncExitStack, suppress
from http.client import HTTPConnection
from random import Random

import httpx
import pytest
from websockets.asyncio.client import connect

from rummi.core.errors import RummiError
from rummi.server.http.clients import Clients
from rummi.server.http.devices import COOKIE
from rummi.server.limits import Limits, Rate, TooMany
from rummi.server.settings import scaled_limits
from rummi.service.codes import ALPHABET, ROOM_CODE_LENGTH, new_code
from rummi.service.rooms.room import no_room
from tests.server.client import eventually
from tests.server.running import running_server

PUPILS = 120
SHORT_ROUND = {"rack_size": 50, "empty_pool": "stop"}
POSITION = {"table": "r1 r2 r3", "rack": "r4 b7", "opened": True, "rules": {}}
LONG_SHEET = {"players": ["A", "B"], "rounds": [{"scores": [5, -5]}] * 1000}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("school"), limits=Limits()) as server:
        yield server


@pytest.fixture
def jobs(school, monkeypatch):
    """Counts the jobs that reach each kind of worker."""
    counts, shared = Counter(), school.app.state.shared
    kinds = {
        "solver": shared.solvers._workers,
        "play": shared.play._workers,
        "loading": shared.hub.services.loader,
    }
    for kind, workers in kinds.items():

        def run(*arguments, kind=kind, real=workers.run):
            counts[kind] += 1
            return real(*arguments)

        monkeypatch.setattr(workers, "run", run)
    return counts


class Pupil:
    """A browser that comes without a cookie, and fails the test if it is refused."""

    def __init__(self, http, tabs, number):
        self.http, self.tabs, self.number, self.headers = http, tabs, number, {}

    async def call(self, path, body=None, status=200):
        method = "GET" if body is None else "POST"
        answer = await self.http.request(method, path, json=body, headers=self.headers)
        assert answer.status_code == status, (path, answer.text[-300:])
        if token := answer.cookies.get(COOKIE):
            self.headers = {"Cookie": f"{COOKIE}={token}"}
        self.http.cookies.clear()
        return answer

    async def open_tab(self, code):
        address = f"ws://{self.http.base_url.netloc.decode()}/api/tables/{code}/socket"
        options = {"proxy": None, "max_queue": None, "open_timeout": None, "ping_interval": None}
        opening = connect(address, additional_headers=self.headers, **options)
        return await self.tabs.enter_async_context(opening)

    async def hear(self, tab, condition):
        while not condition(message := json.loads(await tab.recv())):
            assert message["type"] != "refused", message
            if commitment := message.get("you", {}).get("entropy_for"):
                await send(tab, "entropy", commitment=commitment, value=secrets.token_hex(16))
        return message

    async def attend(self, table, sheet):
        random = Random(self.number)
        for _ in range(2):
            await self.call(f"/t/{new_code(random)}", status=404)
        await self.call(f"/t/{table}")
        for tab in await asyncio.gather(self.open_tab(table), self.open_tab(table)):
            await self.hear(tab, lambda message: message.get("full"))
        await asyncio.gather(
            self.call("/api/puzzles/daily"),
            self.call(f"/api/replay/{table}"),
            self.call(f"/api/sheets/{sheet}"),
        )
        await self.call(f"/api/puzzles/easy/{self.number % 10 + 1}")
        await self.call("/api/practice/hint", {**POSITION, "level": 1})
        await self.call("/api/solver/play", POSITION)
        await self.call("/api/sheets", {"players": ["A", "B"]}, 201)
        request = {"name": "A", "companions": ["B"], "hints": True, "start": True}
        tab = await self.open_tab((await self.call("/api/tables", request, 201)).json()["code"])
        play = (await self.hear(tab, lambda message: message.get("play")))["play"]
        await send(tab, "hint", seat=play["to_move"], step=play["step"], level=1)
        await self.hear(tab, lambda message: message["type"] == "hint")


async def send(tab, kind, **fields):
    await tab.send(json.dumps({"type": kind, **fields}))


@pytest.mark.slow
def test_a_class_behind_one_address_is_never_refused(school, visitor, jobs):
    teacher = visitor(school).create(companions=["Bob"], rules=SHORT_ROUND, start=True)
    teacher.draw_out_the_round()
    sheet = teacher.http("POST", "/api/sheets", json=LONG_SHEET).json()["code"]

    async def lesson():
        unpooled = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        options = {"trust_env": False, "verify": False, "timeout": None, "limits": unpooled}
        http = httpx.AsyncClient(base_url=school.url, **options)
        async with http, AsyncExitStack() as tabs, asyncio.TaskGroup() as group:
            for number in range(PUPILS):
                group.create_task(Pupil(http, tabs, number).attend(teacher.code, sheet))

    asyncio.run(asyncio.wait_for(lesson(), 600))
    # One daily puzzle, one review, ten numbered puzzles and one sheet. The rest is each pupil's.
    assert jobs == {"solver": 1 + 1 + 10 + 2 * PUPILS, "play": 1 + PUPILS}


def test_a_sheet_is_scored_once_for_each_version(school, visitor, jobs):
    keeper, follower = visitor(school), visitor(school)
    code = keeper.http("POST", "/api/sheets", json=LONG_SHEET).json()["code"]
    address = f"/api/sheets/{code}"
    change = {"version": 1, "sheet": {**LONG_SHEET, "players": ["</script>", "B"]}}
    assert keeper.http("PUT", address, json=change).json()["is_keeper"]
    for encoding in ("gzip", "identity"):
        shown = follower.http("GET", address, headers={"Accept-Encoding": encoding}).json()
        assert (shown["version"], shown["is_keeper"]) == (2, False)
        assert shown["standing"]["totals"] == [5000, -5000]
    assert follower.http("GET", f"{address}?known=2").json() is None
    page = follower.http("GET", f"/score/{code}").text
    assert json.loads(page.partition('id="shown">')[2].partition("</script>")[0]) == shown
    assert jobs == {"play": 2}
    refused = keeper.http("PUT", address, json={**change, "version": "x"})
    assert (refused.status_code, "body.version" in refused.json()["reason"]) == (422, True)


@pytest.mark.slow
def test_hints_and_bots_do_not_wait_for_solves_and_a_solve_goes_with_its_asker(
    school, visitor, monkeypatch
):
    solvers, hog = school.app.state.shared.solvers, visitor(school)
    ended = asyncio.Event()

    async def endless(*_):
        await ended.wait()
        return None, 0

    monkeypatch.setattr(solvers._workers, "run", endless)
    asking = []
    for _ in range(4):
        asking.append(connection := HTTPConnection("127.0.0.1", school.port))
        headers = {**hog.headers, "Content-Type": "application/json"}
        connection.request("POST", "/api/solver/play", json.dumps(POSITION), headers)
    eventually(lambda: solvers.length == 4)
    ann = visitor(school).create(bots=["easy"], hints=True, start=True).await_turn()
    assert ann.do("hint", **ann.turn, level=1).draw().await_turn().my_turn
    for connection in asking:
        connection.close()
    eventually(lambda: solvers.length == 1)
    (running,) = solvers._running.values()
    running.get_loop().call_soon_threadsafe(ended.set)
    eventually(lambda: solvers.length == 0)


@pytest.mark.slow
def test_a_table_with_many_patterns_is_read_by_a_worker(school, visitor, jobs):
    patterns = [{"name": f"{n} ".ljust(60, "x"), "scores": [3, 2, 1]} for n in range(64)]
    ann = visitor(school).create(
        game="international", rules={"patterns": patterns}, companions=["Bob"], start=True
    )
    assert (ann.await_turn().status, jobs["loading"]) == ("playing", 1)
    room = school.app.state.shared.hub.rooms[ann.code].room
    assert room.game is school.room(ann.code).game


def test_refusals_say_when_to_return_and_keepers_are_not_locked_out(tmp_path, visitor):
    limits = Limits(misses=Rate(2, 0.01), connections=1)
    with running_server(tmp_path, limits=limits) as server:
        keeper, other = visitor(server), visitor(server)
        code = keeper.http("POST", "/api/sheets", json={"players": ["A", "B"]}).json()["code"]
        other.create()
        assert keeper.create().names == ["Ann"], "a seat gets a connection past the limit"
        assert visitor(server).open(keeper.code).receive()["retry_after"] == 5
        typos = [other.http("GET", f"/t/{typo}").status_code for typo in "BBBC"]
        assert typos == [404] * 4, "the same typo counts once"
        for path in (f"/api/sheets/{code}", f"/score/{code}", "/score/D"):
            refused = other.http("GET", path)
            assert refused.status_code == 429
            assert 1 <= int(refused.headers["Retry-After"]) <= 100
        assert keeper.http("GET", f"/score/{code}").status_code == 200


@pytest.mark.parametrize("cookie", [lambda _: "kept", str], ids=["one cookie", "a new one each"])
def test_a_burst_of_guesses_learns_no_more_than_the_limit_allows(cookie):
    """Right codes are found sooner than wrong ones, and must not slip through on that."""
    clients = Clients(Limits(misses=Rate(300, 0)))

    async def guess(number):
        async def find():
            if number < 400:
                await asyncio.sleep(0)
                raise no_room()
            return "a table"

        return await clients.meet("home", cookie(number)).open(str(number), find, lambda: False)

    async def burst():
        return await asyncio.gather(*map(guess, range(450)), return_exceptions=True)

    assert list(map(type, asyncio.run(burst()))) == [RummiError] * 300 + [TooMany] * 150


def test_new_cookies_make_no_more_tables_than_one_and_leave_some_to_the_neighbours():
    def made(cookies):
        clients, count = Clients(Limits()), 0
        clients.meet("school", "kept"), clients.meet("school", "neighbour")
        for cookie in cookies:
            with suppress(TooMany):
                clients.meet("school", cookie).creation()
                count += 1
        clients.meet("school", "neighbour").creation()
        return count

    assert made(["kept"] * 700) == made(map(str, range(700))) == 150


def test_the_odds_of_guessing_are_as_the_docs_say():
    misses = Limits().misses
    assert (misses.burst, misses.per_second * 86_400) == (300, 7200)
    assert len(ALPHABET) ** ROOM_CODE_LENGTH // 7200 // 365 == 147


def test_one_setting_scales_the_limits():
    limits = scaled_limits(10)
    assert (limits.connections, limits.device.connections, limits.watchers) == (10_000, 2500, 5000)
    assert (limits.work, limits.misses.burst, limits.chat) == (Rate(2400, 10), 3000, Limits().chat)
    for factor in (0, float("nan"), float("inf")):
        with pytest.raises(RummiError, match="scaled by"):
            scaled_limits(factor)


def test_a_script_is_the_same_compressed_or_not(school, visitor):
    def get(**headers):
        return visitor(school, **headers).http("GET", "/static/host/socket.js")

    packed, plain = get(Accept_Encoding="gzip"), get(Accept_Encoding="identity")
    assert (packed.headers["Content-Encoding"], packed.content) == ("gzip", plain.content)
    assert packed.headers["Content-Type"].startswith("text/javascript")
    assert get(If_None_Match=packed.headers["ETag"]).status_code == 304
    assert get(Range="bytes=0-9").content == plain.content[:10]
