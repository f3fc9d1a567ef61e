"""The CPU time of `hard`'s moves in the draw-and-discard games, and how the rounds end.

python -m benchmarks.discard_bots [ROUNDS]
"""

from __future__ import annotations

import sys
from collections import Counter
from statistics import fmean, quantiles
from time import process_time

from rummi.bots import catalog
from rummi.games.catalog import GAMES
from rummi.games.protocol import AnyGame


def measure(game: AnyGame, rounds: int) -> tuple[list[float], Counter[str]]:
    """`hard` against `easy`, at tables of two, three and four in turn."""
    hard, easy = (catalog.create(game.name, level) for level in ("hard", "easy"))
    milliseconds, endings = [], Counter[str]()
    for index in range(rounds):
        state = game.start(game.rules_type(), 2 + index % 3, b"benchmark %d" % index, None)
        while state.outcome is None:
            bot = easy if state.to_move % 2 else hard
            view, began = game.view(state, state.to_move), process_time()
            move = bot.move(view)
            if bot is hard:
                milliseconds.append(1000 * (process_time() - began))
            state = game.apply(state, move)
        endings[state.outcome.ending] += 1
    return milliseconds, endings


def main(rounds: int = 90) -> None:
    print("| Game | Moves | Mean | 99% | Slowest | Endings |\n|---|---|---|---|---|---|")
    for name in ("american", "international", "okey", "okey101"):
        times, endings = measure(GAMES[name], rounds)
        figures = (fmean(times), quantiles(times, n=100)[-1], max(times))
        cells = [name, str(len(times)), *(f"{figure:.0f} ms" for figure in figures)]
        ends = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
        print("|", " | ".join([*cells, ends]), "|")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
