"""What the typed commands print, and how they ask."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from rich.cells import cell_len
from rich.text import Text

from rummi.cli.tiles import console, show_table, show_tiles
from rummi.core.match_rules import MatchRules
from rummi.core.sets import read_set
from rummi.core.tiles import Table, Tile, Tiles
from rummi.core.turn import Turn
from rummi.games.standing import teams

_GAP = 3


def is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(prompt: str) -> str:
    """A typed line. Raises `EOFError` or `KeyboardInterrupt` when the person leaves."""
    if is_interactive():
        with suppress(ImportError):
            import readline  # noqa: F401 (importing it gives `input` editing and a history)
    try:
        line = input(prompt)
    except UnicodeDecodeError:
        line = "\N{REPLACEMENT CHARACTER}"
    if not sys.stdin.isatty():
        print()
    return line.strip()


def say(*parts: object, style: str = "") -> None:
    """Print, wrapping between words. Use `print` for a path, which must stay in one piece."""
    text = Text.assemble(*(part if isinstance(part, Text) else str(part) for part in parts))
    screen = console()
    screen.print(text, style=style, soft_wrap=not screen.is_terminal)


def say_steps(steps: Iterable[object]) -> None:
    for number, step in enumerate(steps, start=1):
        say(f"  {number}. {step}")


def say_table(
    table: Table, change: Turn | None = None, one_after_thirteen: bool | None = None
) -> None:
    """Print the sets, numbered and in columns.

    `change` is the table before and the tiles played since, which are marked. If
    `one_after_thirteen` is given, rows that are no sets by that rule are flagged.
    """
    if not table:
        say("  The table is empty.", style="dim")
        return
    before, played = change or (None, Tiles())
    cells = []
    for index, line in enumerate(show_table(table, played, before).split("\n")):
        cell = Text.assemble((f"{index + 1:>3} ", "dim"), line)
        if one_after_thirteen is not None and read_set(table[index], one_after_thirteen) is None:
            cell.append(" (not a set)", "red")
        cells.append(cell)
    width = max(map(len, cells)) + _GAP
    columns = max(1, min(console().width // width, -(-len(cells) // 4)))
    height = -(-len(cells) // columns)
    for row in range(height):
        *others, last = cells[row::height]
        say(*(cell + " " * (width - len(cell)) for cell in others), last)


def say_tiles(label: str, tiles: Tiles, marked: Iterable[Tile] = ()) -> None:
    """Print a labelled row, wrapping between tiles."""
    screen = console()
    indent = cell_len(label) + 2
    lines = show_tiles(tiles, marked).wrap(screen, max(screen.width - indent, 20))
    for index, line in enumerate(lines):
        line.rstrip()
        say(" " * indent if index else f"{label}  ", line)


def say_racks(names: Sequence[str], racks: Sequence[Tiles], before: Sequence[Tiles] = ()) -> None:
    """Print each rack, and mark the tiles that were not on it `before`."""
    width = max(map(cell_len, names))
    for name, rack, old in zip(names, racks, before or racks, strict=True):
        new = (Counter(rack) - Counter(old)).elements()
        say_tiles(f"  {name}{' ' * (width - cell_len(name))}", Tiles(sorted(rack)), new)


def listed_scores(rules: MatchRules, names: Sequence[str], scores: Sequence[int]) -> str:
    """Partners share an entry. A penalty has no plus, which would read as a gain."""
    sign = "" if rules.lowest_wins else "+"
    return ", ".join(
        f"{' & '.join(names[seat] for seat in team)} {scores[team[0]]:{sign}}"
        for team in teams(rules, len(names))
    )
