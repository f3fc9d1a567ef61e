"""The CPU time of a Sabra bot's moves, across presets, head counts and opponents.

python -m benchmarks.expert [ROUNDS [BOT]]
"""

import sys
import time
from statistics import fmean

from rummi import Rules
from rummi.bots.catalog import create
from rummi.games.sabra.game import SABRA
from rummi.solver import COMPILED

TABLES = [
    ("standard", ["greedy"]),
    ("standard", ["patient"]),
    ("standard", ["expert"]),
    ("standard", ["greedy"] * 3),
    ("standard", ["hoarder"] * 3),
    ("standard", ["expert"] * 3),
    ("classic", ["hard", "hoarder"]),
    ("tournament", ["hoarder"]),
    ("five-hundred", ["hard"] * 2),
    ("xp", ["hoarder"] * 4),
    ("double", ["hoarder"]),
    ("double", ["hard", "hoarder"] * 3 + ["hard"]),
]


def milliseconds(bot, preset, opponents, seed):
    names = [bot, *opponents]
    bots = [create("sabra", name) for name in names]
    state = SABRA.start(Rules.preset(preset), len(names), f"timing {seed}".encode(), None)
    while state.outcome is None:
        seat = state.to_move
        started = time.process_time()
        move = bots[seat].move(SABRA.view(state, seat))
        if names[seat] == bot:
            yield 1000 * (time.process_time() - started)
        state = SABRA.apply(state, move)


def main(rounds=20, bot="expert"):
    print(f"Kernel: {'compiled' if COMPILED else 'uncompiled'}")
    print(f"{'rules':14}{'against':26}{'moves':>6}{'mean ms':>9}{'worst ms':>10}")
    for preset, opponents in TABLES:
        times = [
            each
            for seed in range(int(rounds))
            for each in milliseconds(bot, preset, opponents, seed)
        ]
        against = ", ".join(f"{opponents.count(name)} {name}" for name in sorted(set(opponents)))
        print(f"{preset:14}{against:26}{len(times):6}{fmean(times):9.1f}{max(times):10.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
