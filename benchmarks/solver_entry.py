"""How many gestures a table takes on the solver page, and how often it comes out regrouped.

Run: python -m benchmarks.solver_entry [--tables 1000]
"""

import argparse
import statistics
from collections.abc import Callable
from itertools import count, islice
from random import Random

from playwright.sync_api import Page

from benchmarks.browser import browser_and_url
from rummi.bots.catalog import create
from rummi.core.rules import STANDARD
from rummi.core.sets import read_set
from rummi.core.tiles import JOKER, Tile, Tiles
from rummi.games.sabra.game import SABRA

Row = list[Tile]

# Gives the page's own `Entry` each stroke: once blindly, and once as a player who looks up after
# each set, and presses an offer if that puts the table right.
_ENTER = """async (tables) => {
  const { Entry } = await import("/static/solver/entry.js");
  const name = (rows) => rows.map((row) => row.toSorted().join(" ")).join();
  return tables.map((sets) => {
    const [blind, watched, real] = [new Entry(() => {}), new Entry(() => {}), []];
    const isWrong = (entry) => name(entry.question.table) !== name(real);
    for (const strokes of sets) {
      real.push(strokes.flat());
      for (const stroke of strokes) for (const entry of [blind, watched]) entry.add(stroke);
      for (let at = 0; at < watched.question.table.length && isWrong(watched); at++) {
        const other = watched.alternative(at);
        other?.take();
        if (other && isWrong(watched)) watched.undo();
      }
    }
    return { regrouped: isWrong(blind), unmended: isWrong(watched) };
  });
}"""


def table_of(size: int, seed: int) -> list[Row] | None:
    """The table of a round between bots when it first has `size` tiles, if it ever does.

    The sets, and the tiles of each group, are shuffled: a real table has no order.
    """
    bot, random = create("sabra", "medium"), Random(seed)
    state = SABRA.start(STANDARD, 4, f"entry {seed}".encode(), 0)
    while len(state.table.tiles) < size:
        if state.outcome:
            return None
        state = SABRA.apply(state, bot.move(SABRA.view(state, state.to_move)))
    rows = [random.sample(row, len(row)) if is_group(row) else list(row) for row in state.table]
    return random.sample(rows, len(rows))


def is_group(row: Row) -> bool:
    return read_set(Tiles(row), False).kind == "group"


def taps(row: Row) -> list[Row]:
    return [[tile] for tile in row]


def swipes(row: Row) -> list[Row]:
    """One stroke for each stretch of neighbours on the palette. A group's longest goes first."""
    strokes: list[Row] = []
    for tile in sorted(row) if is_group(row) else row:
        last = strokes[-1][-1] if strokes else JOKER
        apart = abs(tile.colour - last.colour) + abs(tile.number - last.number)
        if JOKER not in (tile, last) and apart == 1:
            strokes[-1].append(tile)
        else:
            strokes.append([tile])
    return sorted(strokes, key=len, reverse=True) if is_group(row) else strokes


def report(page: Page, tables: list[list[Row]], way: Callable[[Row], list[Row]]) -> str:
    strokes = [[[list(map(str, each)) for each in way(row)] for row in table] for table in tables]
    results = page.evaluate(_ENTER, strokes)
    tiles = statistics.mean(sum(map(len, table)) for table in tables)
    gestures = statistics.mean(sum(map(len, table)) for table in strokes)
    regrouped, unmended = (sum(each[key] for each in results) for key in ("regrouped", "unmended"))
    return (
        f"{tiles:.1f} tiles by {way.__name__}: {gestures:.1f} gestures; {regrouped} of "
        f"{len(tables)} regrouped, {unmended} with the offers taken"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    given = parser.parse_args()
    with browser_and_url() as (browser, url):
        page = browser.new_page()
        page.goto(f"{url}/solver")
        for size in (40, 60):
            found = filter(None, (table_of(size, seed) for seed in count()))
            tables = list(islice(found, given.tables))
            for way in (taps, swipes):
                print(report(page, tables, way))


if __name__ == "__main__":
    main()
