"""The server's CPU time for a move, early and late in one long match.

python -m benchmarks.load.long_match
"""

import asyncio

from benchmarks.load.players import Table, new_http_client
from benchmarks.load.target import Target, serving

STRETCHES = 5
MOVES = 500
PAUSE = 0.018  # Keeps within the limit on messages.


async def measure(target: Target) -> None:
    async with new_http_client(target.url) as http:
        table = await Table.open(http, 4, [])
    print("| Moves | Up to round | CPU a move |\n|---|---|---|")
    for first in range(0, STRETCHES * MOVES, MOVES):
        before = target.cpu_seconds()
        for _ in range(MOVES):
            await asyncio.gather(table.take_turn(0), asyncio.sleep(PAUSE))
        each = 1000 * (target.cpu_seconds() - before) / MOVES
        rounds = table.players[0].state["room"]["round"]
        print(f"| {first + 1}–{first + MOVES} | {rounds} | {each:.1f} ms |", flush=True)
    await table.close()


with serving() as server:
    asyncio.run(asyncio.wait_for(measure(server), 300))
