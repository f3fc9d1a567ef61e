"""The server's memory and its longest garbage collection, while tables come and go.

python -m benchmarks.load.churn [--tables 1000] [--per-second 12]
"""

import argparse
import asyncio

import httpx

from benchmarks.load.players import Table, new_http_client
from benchmarks.load.target import Target, serving

TURNS = 4
AT_ONCE = 30
ROWS = 5


async def play_briefly(http: httpx.AsyncClient) -> None:
    table = await Table.open(http, 4, [])
    for _ in range(TURNS):
        await table.take_turn(0)
    host = table.players[0]
    host.send("end_match")
    await host.until(lambda me: me.state["room"]["status"] == "finished")
    await table.close()


async def measure(target: Target, count: int, per_second: float) -> None:
    print("| Tables opened | Memory | Longest collection |\n|---|---|---|")
    places = asyncio.Semaphore(AT_ONCE)
    async with new_http_client(target.url) as http, asyncio.TaskGroup() as group:
        for opened in range(1, count + 1):
            await asyncio.gather(places.acquire(), asyncio.sleep(1 / per_second))
            group.create_task(play_briefly(http)).add_done_callback(lambda _: places.release())
            if opened % max(count // ROWS, 1) == 0:
                pause = 1000 * target.longest_collection()
                print(f"| {opened} | {target.megabytes():.0f} MB | {pause:.0f} ms |", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--tables", type=int, default=1000)
parser.add_argument("--per-second", type=float, default=12, help="at most")
given = parser.parse_args()
with serving() as server:
    run = measure(server, given.tables, given.per_second)
    asyncio.run(asyncio.wait_for(run, given.tables / given.per_second + 600))
