"""Coloured tiles for the terminal. Without colour they still read as the notation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from rummi.core.tiles import Table, Tile, Tiles

_INKS = ("#1c1c1c", "#005faf", "#af5f00", "#d70000", "#5f00af")
_FACE, _MARKED_FACE = "#ffffd7", "#ffd75f"


def console(*, stderr: bool = False) -> Console:
    """A console that prints users' text as it is, never as markup."""
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def show_tiles(tiles: Iterable[Tile], marked: Iterable[Tile] = ()) -> Text:
    """A row of tiles; one copy of each `marked` tile is gold and underlined."""
    return show_table(Table([Tiles(tiles)]), marked)


def show_table(table: Table, marked: Iterable[Tile] = (), before: Table | None = None) -> Text:
    """The table with one set to a line. Tiles are `marked` only in sets that were not `before`."""
    to_mark = Counter(marked)
    untouched = Counter(before or ())
    lines = []
    for row in table:
        untouched[row] -= 1
        faces = []
        for tile in row:
            is_marked = untouched[row] < 0 and to_mark[tile] > 0
            to_mark[tile] -= is_marked
            look = f"underline on {_MARKED_FACE}" if is_marked else f"on {_FACE}"
            faces.append(Text(str(tile), style=f"bold {_INKS[tile.colour]} {look}"))
        lines.append(Text(" ").join(faces))
    return Text("\n").join(lines)
