"""How long a review and a puzzle take: `python -m benchmarks.coach`."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from functools import partial

from rummi.bots.catalog import create
from rummi.coach.hints import LAST_LEVEL, hint_for
from rummi.coach.puzzles import BROKEN_SETS, make_puzzle
from rummi.coach.review import review
from rummi.coach.round_report import report
from rummi.coach.storyboard import rounds_of
from rummi.core.rules import Rules
from rummi.games.sabra.game import SABRA
from rummi.records.record import Record, RoundRecord
from rummi.records.seed import Seed

ROUNDS = 6
PUZZLES = 50
# Hoarders draw with playable tiles on wide racks, which gives a review most to do.
TABLES = (
    ("standard", "easy", 4),
    ("standard", "hard", 4),
    ("standard", "hoarder", 2),
    ("standard", "patient", 4),
    ("classic", "hoarder", 4),
    ("standard", "medium", 6),
    ("standard", "hard", 8),
    ("standard", "easy", 8),
)


def played_round(preset: str, bot_name: str, seats: int, number: int) -> Record:
    rules, bot, seed = Rules.preset(preset), create("sabra", bot_name), Seed.new(str(number))
    state = SABRA.start(rules.for_seats(seats), seats, seed.value, None)
    moves = []
    while state.outcome is None:
        moves.append(bot.move(SABRA.view(state, state.to_move)))
        state = SABRA.apply(state, moves[-1])
    names = tuple(f"Seat {seat + 1}" for seat in range(seats))
    return Record(SABRA, rules, names, (RoundRecord(seed, tuple(moves), state.outcome.scores),))


def measure(label: str, jobs: list[Callable[[], object]]) -> None:
    times = []
    for job in jobs:
        start = time.process_time()
        job()
        times.append(1000 * (time.process_time() - start))
    print(f"{label:44}{len(jobs):6}{statistics.median(times):9.0f}{max(times):9.0f}", flush=True)


def main() -> None:
    print(f"{'CPU time in ms':44}{'count':>6}{'median':>9}{'worst':>9}")
    moves: list[Callable[[], object]] = []
    for preset, bot_name, seats in TABLES:
        records = [played_round(preset, bot_name, seats, number) for number in range(ROUNDS)]
        label = f"Replay and review: {seats} {bot_name}, {preset}"
        measure(label, [partial(report, record, 1) for record in records])
        reviews = [review(next(rounds_of(each))[1], each.players) for each in records]
        unsettled = sum(each.unsettled for each in reviews)
        total = sum(len(each.rounds[0].moves) for each in records)
        print(f"    {unsettled} of {total} moves unsettled")
        moves += [partial(hint_for, mark.demonstration, LAST_LEVEL) for mark in reviews[0].marks]
    measure("The steps of one mark", moves)
    for grade in BROKEN_SETS:
        measure(f"Puzzle: {grade}", [partial(make_puzzle, grade, n + 1) for n in range(PUZZLES)])


if __name__ == "__main__":
    main()
