"""Whether the review's estimates mean something, on rounds between mixed bots.

python -m benchmarks.estimates chances|advice|speed [ROUNDS]
"""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence
from math import exp, log
from multiprocessing import Pool
from statistics import fmean, median

from rummi.arena.results import mean_interval
from rummi.bots.sabra.hard import Hard
from rummi.coach.chances import chances
from rummi.coach.estimates import graph, judgement
from rummi.coach.hints import advice_to_hold
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Move
from rummi.games.sabra.view import View
from scripts.fit_chances import fit_logit, mixed_bots, play_round

# Fewer rounds than this say little about a tenth, however many points they have in it.
ENOUGH_ROUNDS = 100

Case = tuple[list[float], list[tuple[float, ...]], int]
"""By seat the chances and the features of the rack sizes, and then the winner."""


def _cases(number: int) -> list[Case]:
    states = play_round(mixed_bots(f"unseen {number}"), f"unseen {number}")
    outcome, cases = states[-1].outcome, []
    assert outcome is not None
    for at, by_seat in (chances(states) or {}).items():
        if states[at].outcome is None and outcome.winner is not None:
            sizes = [len(rack) for rack in states[at].racks]
            cases.append((by_seat, [_of_size(size) for size in sizes], outcome.winner))
    return cases


def _of_size(size: int) -> tuple[float, ...]:
    """Enough for a curve that favours both the racks that are nearly empty and the hoards."""
    return size / 10, log(size), log(size) ** 2


def _print_skill(label: str, forecasts: Sequence[tuple[Sequence[float], int]]) -> None:
    hits = fmean((each[won] == max(each)) / list(each).count(max(each)) for each, won in forecasts)
    loss = fmean(-log(each[won]) for each, won in forecasts)
    print(f"{label:12} favourite wins {hits:.1%}, log loss {loss:.3f}")


def measure_chances(rounds: int) -> None:
    with Pool() as pool:
        by_round = pool.map(_cases, range(rounds), chunksize=5)
    print(f"{'tenth':>9}{'cases':>7}{'rounds':>7}{'said':>7}{'won':>7}")
    for tenth in range(10):
        found = [
            (number, chance, seat == winner)
            for number, cases in enumerate(by_round)
            for by_seat, _, winner in cases
            for seat, chance in enumerate(by_seat)
            if int(chance * 10) == tenth
        ]
        if found:
            numbers, said, won = zip(*found, strict=True)
            count = len(set(numbers))
            figures = f"{len(found):7}{count:7}{fmean(said):7.1%}{fmean(won):7.1%}"
            few = " too few" * (count < ENOUGH_ROUNDS)
            print(f"{10 * tenth:3} to {10 * tenth + 10:<3}{figures}{few}")
    cases = [case for each in by_round for case in each]
    # The baseline is fitted on these very rounds, which flatters it.
    weights = fit_logit([(sizes, winner) for _, sizes, winner in cases])
    odds = [([exp(weights @ each) for each in sizes], winner) for _, sizes, winner in cases]
    _print_skill("Chances", [(by_seat, winner) for by_seat, _, winner in cases])
    _print_skill("Rack sizes", [([o / sum(each) for o in each], won) for each, won in odds])


class Advised(Hard):
    """`hard`, but it keeps its tiles whenever a hint advises that."""

    def move(self, view: View) -> Move:
        move = super().move(view)
        return Draw() if move != Draw() and advice_to_hold(view) else move


def _wins(number: int) -> list[bool]:
    seed = f"fresh {number}"
    ends = [play_round([bot, *mixed_bots(seed)[1:]], seed)[-1] for bot in (Advised(), Hard())]
    return [end.outcome is not None and end.outcome.winner == 0 for end in ends]


def measure_advice(rounds: int) -> None:
    with Pool() as pool:
        advised, plain = zip(*pool.map(_wins, range(rounds), chunksize=5), strict=True)
    interval = mean_interval([a - b for a, b in zip(advised, plain, strict=True)])
    print(f"hard wins {fmean(plain):.1%}, and with the advice {fmean(advised):.1%}")
    print("95% interval of the gain: {:+.1%} to {:+.1%}".format(*interval or (0, 0)))


def measure_speed(rounds: int) -> None:
    times: dict[str, list[float]] = {"graph": [], "decisions": [], "advice in a hint": []}
    for number in range(rounds):
        states = play_round(mixed_bots(f"fresh {number}"), f"fresh {number}")
        names = [str(seat) for seat in range(len(states[0].racks))]
        began = time.process_time()
        graph(states)
        times["graph"].append((drawn := time.process_time()) - began)
        for seat in range(len(names)):
            judgement(states, names, seat)
        times["decisions"].append(time.process_time() - drawn)
        for state in states[:-1:5]:
            began = time.process_time()
            advice_to_hold(SABRA.view(state, state.to_move))
            times["advice in a hint"].append(time.process_time() - began)
    for label, seconds in times.items():
        print(f"{label:18} median {median(seconds):5.2f} s, worst {max(seconds):5.2f} s")


if __name__ == "__main__":
    measures = {"chances": measure_chances, "advice": measure_advice, "speed": measure_speed}
    usual = 10 if sys.argv[1] == "speed" else 500
    measures[sys.argv[1]](int(sys.argv[2]) if sys.argv[2:] else usual)
