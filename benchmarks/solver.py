"""The solver beside rummikub-solver with HiGHS, on the test positions: `make bench`.

Nothing is cached between calls. Our time runs from a `Position` to having read `play.table`; the
peer's covers only its `solve`, with its rule set and game state built beforehand.
"""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table
from rummikub_solver import MILPSolver, RuleSet, SolverMode

import rummi
from rummi.solver import COMPILED

CASES = Path(__file__).parent.parent / "tests" / "cases" / "positions.jsonl"
KINDS = ("typical", "wide", "hard", "opening", "large")


def ours(position, tidy=False):
    play = rummi.solve(position, tidy=tidy)
    return play, play and play.table


@cache
def peer_rules(box):
    return RuleSet(repeats=box.copies, jokers=box.jokers, solver_backend=MILPSolver.HIGHS)


def peer_call(position):
    rules = peer_rules(position.rules.box())
    state = rules.new_game()
    state.add_table(*(tile + 1 for tile in position.table.tiles))
    state.add_rack(*(tile + 1 for tile in position.rack))
    state.initial = not position.opened
    mode = SolverMode.TILE_COUNT if position.opened else SolverMode.INITIAL
    return lambda: rules.solve(state, mode)


def timed(calls, passes, clock):
    """Each call's median time. A pass goes through all calls, so none is repeated back to back."""
    times = [[] for _ in calls]
    for _ in range(passes):
        for call, taken in zip(calls, times, strict=True):
            start = clock()
            call()
            taken.append(clock() - start)
    return [median(taken) for taken in times]


def shown(seconds):
    return f"{seconds * 1e6:.1f} µs" if seconds < 1e-3 else f"{seconds * 1e3:.1f} ms"


def compare(kind, cases, positions, clock, report):
    for case, position in zip(cases, positions, strict=True):
        play = rummi.solve(position)
        found = (len(play.tiles), play.kept, play.proven) if play else (0, case["kept"], True)
        if found != (case["tiles"], case["kept"], True):
            sys.exit(f"Wrong or unproven: {position!r}")
    peer_calls = [peer_call(position) for position in positions]
    peer_calls[0]()  # The first call compiles the peer's model.
    peer = timed(peer_calls, 1, clock)
    fast = timed([lambda p=position: ours(p) for position in positions], 5, clock)
    tidy = timed([lambda p=position: ours(p, True) for position in positions], 3, clock)
    rows = list(zip(fast, peer, tidy, strict=True))
    playable = [row for row, case in zip(rows, cases, strict=True) if case["tiles"]]
    for name, chosen in [(kind, rows), ("  with a play", playable)][: 1 + (playable != rows)]:
        fast, peer, tidy = zip(*chosen, strict=True)
        least = min(theirs / mine for mine, theirs, _ in chosen)
        ratios = f"{median(peer) / median(fast):.0f}×", f"{least:.0f}×"
        times = map(shown, (max(fast), median(tidy), max(tidy)))
        report.add_row(
            name, str(len(chosen)), shown(median(fast)), shown(median(peer)), *ratios, *times
        )


def thread_speed_up(positions):
    def seconds(threads):
        with ThreadPoolExecutor(threads) as pool:
            start = time.perf_counter()
            list(pool.map(lambda _: [ours(position) for position in positions], range(40)))
            return time.perf_counter() - start

    return median(seconds(1) / seconds(2) for _ in range(5))


def cold_start():
    command = [Path(sys.executable).with_name("rummi"), "solve", "--table", "r3-5", "--rack", "r6"]
    start = [lambda: subprocess.run(command, check=True, capture_output=True)]
    return timed(start, 9, time.perf_counter)[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    parser.add_argument("--cpu-time", action="store_true", help="for a machine that is busy")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu_time else time.perf_counter
    cases = [json.loads(line) for line in arguments.cases.read_text("utf-8").splitlines()]
    report = Table(
        *("Kind", "Cases", "Median", "Peer", "Ratio", "Least ratio", "Worst", "Tidy", "Tidy worst"),
        title=f"Kernel {'compiled' if COMPILED else 'NOT compiled'}",
        box=None,
    )
    positions = {}
    for kind in KINDS:
        if chosen := [case for case in cases if case["kind"] == kind]:
            positions[kind] = [
                rummi.Position.parse(case["table"], case["rack"], case["opened"], case["rules"])
                for case in chosen
            ]
            print(f"Timing {len(chosen)} {kind} cases…", file=sys.stderr)
            compare(kind, chosen, positions[kind], clock, report)
    Console(width=110, highlight=False).print(report)
    if "hard" in positions:
        print(f"Two threads on the hard cases: {thread_speed_up(positions['hard']):.2f}× one")
    print(f"`rummi solve` from a cold start: {shown(cold_start())}")


if __name__ == "__main__":
    main()
