"""How long a move takes to reach the other seats, with many four-player tables at once.

Release d601335 serves as many tables at the same time, so that both meet the same machine.

python -m benchmarks.load [--tables 50 500] [--seconds 20] [--alone] [--postgres] [--busy] [--pages]
"""

import argparse
import asyncio
import gc
import itertools
import random
import statistics
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import httpx

from benchmarks.load.players import PING_SECONDS, Table, new_client, new_http_client
from benchmarks.load.release import BASELINE, installed
from benchmarks.load.target import Target, serving
from rummi.bots.catalog import levels
from rummi.server.process.runner import allow_many_connections
from tests.cases import load_cases

TURN_SECONDS = 5
MOST_TURNS_AHEAD = 30
BOT_TABLES = 20
COLUMNS = (
    "Server",
    "Tables",
    "Moves a second",
    "Median",
    "99% within",
    "Slowest",
    "Of one core",
    "PostgreSQL",
    "Memory",
    "Longest collection",
    "CPU ratio",
)


class Result(NamedTuple):
    latencies: list[float]
    cpu: float
    database_cpu: float
    megabytes: float
    longest_collection: float


async def prepare(http: httpx.AsyncClient, urls: list[str], count: int) -> list[Table]:
    """Tables at all stages of a round."""
    chance, gate = random.Random(0), asyncio.Semaphore(25)

    async def one(turns: int) -> Table:
        async with gate:
            table = await Table.open(http, 4, [], urls)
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


async def measure(
    target: Target, count: int, given: argparse.Namespace, together: asyncio.Barrier, pages: bool
) -> Result:
    latencies: list[float] = []
    async with new_http_client(target.url) as http:
        tables = await prepare(http, target.urls, count)
        await together.wait()
        chance = random.Random(1)
        jobs = [play(table, chance.uniform(0, TURN_SECONDS), latencies) for table in tables]
        if given.busy:
            jobs += [keep_solving(http), *(play_against_bots(http) for _ in range(BOT_TABLES))]
        if pages:
            jobs += [each.behave_like_pages(chance.uniform(0, PING_SECONDS / 4)) for each in tables]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(job) for job in jobs]
            await asyncio.sleep(TURN_SECONDS)
            cpu, database_cpu = target.cpu_seconds(), target.database_cpu_seconds()
            await asyncio.sleep(given.seconds)
            for task in tasks:
                task.cancel()
            cpu = target.cpu_seconds() - cpu
            database_cpu = target.database_cpu_seconds() - database_cpu
        megabytes, collection = target.megabytes(), target.longest_collection()
        await together.wait()
        await asyncio.gather(*(table.close() for table in tables))
    return Result(latencies, cpu, database_cpu, megabytes, collection)


async def measure_all(targets: list[Target], count: int, given: argparse.Namespace) -> list[Result]:
    together = asyncio.Barrier(len(targets))
    async with asyncio.timeout(given.seconds + 300):
        runs = (
            measure(each, count, given, together, given.pages and each is targets[0])
            for each in targets
        )
        return await asyncio.gather(*runs)


def cells(result: Result, seconds: float, baseline: Result | None) -> list[str]:
    latencies = result.latencies
    cuts = statistics.quantiles(latencies, n=100, method="inclusive")
    return [
        f"{len(latencies) / seconds:.0f}",
        *(f"{1000 * each:.0f} ms" for each in (cuts[49], cuts[98], max(latencies))),
        f"{result.cpu / seconds:.0%}",
        f"{result.database_cpu / seconds:.0%}" if result.database_cpu else "",
        f"{result.megabytes:.0f} MB",
        f"{1000 * result.longest_collection:.0f} ms",
        f"{result.cpu / baseline.cpu:.2f}" if baseline else "",
    ]


def print_row(*row: object) -> None:
    print(f"| {' | '.join(map(str, row))} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--alone", action="store_true", help="compare with nothing")
    parser.add_argument("--busy", action="store_true", help="add thinking bots and solves")
    parser.add_argument("--pages", action="store_true", help="compare with all that pages send")
    store = parser.add_mutually_exclusive_group()
    store.add_argument("--postgres", action="store_true", help="two processes on a new PostgreSQL")
    store.add_argument("--database", help="one process on this database; alone")
    given = parser.parse_args()
    is_alone = given.alone or given.database
    releases: dict[str, Path | None] = {"with pages" if given.pages else "present": None}
    if not is_alone:
        releases |= {"present": None} if given.pages else {BASELINE: installed(BASELINE)}
    allow_many_connections()
    gc.disable()  # This process's own pauses would count against the server.
    print_row(*COLUMNS)
    print_row(*("---" for _ in COLUMNS))
    for count in given.tables:
        with ExitStack() as stack:
            targets = [
                stack.enter_context(serving(given.database, postgres=given.postgres, release=each))
                for each in releases.values()
            ]
            results = asyncio.run(measure_all(targets, count, given))
        baseline = None if is_alone else results[-1]
        for name, result in zip(releases, results, strict=True):
            print_row(name, count, *cells(result, given.seconds, baseline))


main()
