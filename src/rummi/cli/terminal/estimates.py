"""A round's estimates in the terminal: the chances as bars, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.progress import track

from rummi.cli.terminal.screen import say, say_tiles
from rummi.coach.estimates import LUCK, Graph, Judgement, graph, judgement
from rummi.core.notation import parse_tiles
from rummi.games.sabra.state import State

_BARS = "▁▂▃▄▅▆▇█"


class Estimates(NamedTuple):
    graph: Graph
    seats: list[Judgement]

    @property
    def luck_decided(self) -> bool:
        return all(seat["blameless"] for seat in self.seats)


def estimate_round(states: Sequence[State], names: Sequence[str]) -> Estimates:
    """Shows its progress on standard error, if that is a terminal."""
    console = Console(stderr=True)
    seats = track(
        range(len(names)),
        "Weighing the decisions",
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    judged = [judgement(states, names, seat) for seat in seats]
    return Estimates(graph(states), judged)


def show_estimates(estimates: Estimates, names: Sequence[str], explained: bool) -> None:
    points, width = estimates.graph["points"], max(map(len, names))
    say("Estimates. The chance to win through the round:", style="bold")
    for seat, name in enumerate(names if points else ()):
        levels = [min(int(point["chances"][seat] * len(_BARS)), len(_BARS) - 1) for point in points]
        say(f"  {name:{width}}  {''.join(_BARS[level] for level in levels)}")
    if caveat := estimates.graph["caveat"]:
        say(f"  {caveat}")
    for judged in estimates.seats:
        say(f"\n{judged['summary'] or names[judged['seat']]}")
        for each in judged["decisions"]:
            say_tiles(f"  Move {each['move']}: {each['made']}", parse_tiles(each["laid"]))
            say_tiles(f"    {each['better']}", parse_tiles(each["tiles"]))
            say(
                f"    Chance to win: {each['chance_better']:.0%} instead of "
                f"{each['chance_made']:.0%}, give or take {each['margin']:.0%}."
            )
            if each["reason"]:
                say(f"    {each['reason']}")
    if estimates.luck_decided:
        say(f"\n{LUCK}")
    for paragraph in estimates.graph["method"] if explained else ():
        say(f"\n{paragraph}", style="dim")
    say()
