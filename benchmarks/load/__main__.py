"""How long a move takes to reach the other seats, with many four-player tables at once.

python -m benchmarks.load [--tables 50 500] [--seconds 20] [--busy] [--database URL]
"""

import argparse
import asyncio
import gc
import itertools
import random
import statistics
import time

import httpx

from benchmarks.load.players import Table, new_client
from benchmarks.load.target import Target, serving
from rummi.bots.catalog import levels
from rummi.server.process.runner import allow_many_connections
from tests.cases import load_cases

TURN_SECONDS = 5
MOST_TURNS_AHEAD = 30
BOT_TABLES = 20


async def prepare(http: httpx.AsyncClient, count: int) -> list[Table]:
    """Tables at all stages of a round."""
    chance, gate = random.Random(0), asyncio.Semaphore(25)

    async def one(turns: int) -> Table:
        async with gate:
            table = await Table.open(http, 4, [])
            for _ in range(turns):
                await table.take_turn(0)
            return table

    return await asyncio.gather(*(one(chance.randrange(MOST_TURNS_AHEAD)) for _ in range(count)))


async def play(table: Table, first_move_in: float, latencies: list[float]) -> None:
    """Moves keep to their schedule, so a slow server gets no less to do."""
    due = time.perf_counter() + first_move_in
    await asyncio.sleep(first_move_in)
    while True:
        due += TURN_SECONDS
        latencies.append(await table.take_turn(max(due - time.perf_counter(), 0.001)))


async def play_against_bots(http: httpx.AsyncClient) -> None:
    table = await Table.open(http, 1, [levels("sabra")[-1].name] * 3)
    try:
        while True:
            await table.take_turn(0.5)
    finally:
        await table.close()


async def keep_solving(http: httpx.AsyncClient) -> None:
    for case in itertools.cycle(c for c in load_cases("positions") if c["kind"] == "hard"):
        question = {"table": case["table"], "rack": case["rack"]}
        answer = await http.post("/api/solver/play", json=question, headers=new_client())
        answer.raise_for_status()


async def measure(target: Target, count: int, seconds: float, busy: bool) -> str:
    latencies: list[float] = []
    async with httpx.AsyncClient(base_url=target.url, trust_env=False, timeout=60) as http:
        tables = await prepare(http, count)
        chance = random.Random(1)
        jobs = [play(table, chance.uniform(0, TURN_SECONDS), latencies) for table in tables]
        if busy:
            jobs += [keep_solving(http), *(play_against_bots(http) for _ in range(BOT_TABLES))]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
            await asyncio.sleep(TURN_SECONDS)
            cpu = target.cpu_seconds()
            await asyncio.sleep(seconds)
            cpu, memory = target.cpu_seconds() - cpu, target.megabytes()
            for task in tasks:
                task.cancel()
        await asyncio.gather(*(table.close() for table in tables))
    cuts = statistics.quantiles(latencies, n=100, method="inclusive")
    times = " | ".join(f"{1000 * each:.0f} ms" for each in (cuts[49], cuts[98], max(latencies)))
    rate = len(latencies) / seconds
    return f"| {count} | {rate:.0f} | {times} | {cpu / seconds:.0%} | {memory:.0f} MB |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--busy", action="store_true", help="add thinking bots and solves")
    parser.add_argument("--database", help="by default a temporary SQLite file")
    given = parser.parse_args()
    allow_many_connections()
    gc.disable()  # This process's own pauses would count against the server.
    print("| Tables | Moves a second | Median | 99% within | Slowest | Of one core | Memory |")
    print("|---|---|---|---|---|---|---|")
    for count in given.tables:
        with serving(given.database) as target:
            run = measure(target, count, given.seconds, given.busy)
            print(asyncio.run(asyncio.wait_for(run, given.seconds + 300)), flush=True)


main()
