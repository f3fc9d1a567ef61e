"""The solver page's questions, answered in a worker process. Sentences stay messages."""

from typing import NamedTuple

from rummi.core.errors import InputError, LooseTiles
from rummi.core.notation import parse_rows, parse_table, parse_tiles
from rummi.core.position import Position, check_supply
from rummi.core.rules import Rules
from rummi.core.sets import flaw, read_set
from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.protocol import Json
from rummi.solver import BUDGET, COMPILED, Goal, Step, arrange, solve, winning_draws

_BUDGET = BUDGET if COMPILED else BUDGET // 50


class Entered(NamedTuple):
    """A position as a person entered it, so that its rows need not be sets."""

    table: str
    rack: str
    opened: bool
    rules: Rules

    def rows(self) -> tuple[Table, Tiles]:
        rows, rack = parse_rows(self.table, self.rules.one_after_thirteen), parse_tiles(self.rack)
        check_supply(Tiles(rows.tiles + rack), self.rules)
        return rows, rack

    def position(self) -> Position:
        rows, rack = self.rows()
        sets = []
        for row in rows:
            reading = read_set(row, self.rules.one_after_thirteen)
            if reading is None:
                raise InputError("invalid-set", flaw(row, self.rules.one_after_thirteen), row)
            sets.append(reading.tiles)
        return Position(Table(sets), rack, self.opened, self.rules)


def read_text(entered: Entered) -> Json:
    """Typed text in the clean notation. Loose tiles are arranged as far as they can be."""
    rows, rack = entered.rows()
    arranged = False
    try:
        rows = parse_table(entered.table, entered.rules.one_after_thirteen)
    except LooseTiles:
        rows, arranged = _sets_then_misfits(rows.tiles, entered.rules), True
    except InputError:
        pass  # The page marks a row that is no set, and lets it be mended there.
    return {"table": str(rows), "rack": str(rack), "arranged": arranged}


def _sets_then_misfits(tiles: Tiles, rules: Rules) -> Table:
    try:
        return arrange(tiles, rules)
    except InputError as misfits:
        return Table([*arrange(tiles.without(misfits.tiles), rules), misfits.tiles])


def arrange_table(entered: Entered) -> Json:
    """The table in sets. Those that are sets already are broken up only if they must be."""
    rows, _ = entered.rows()
    sets = Table(row for row in rows if read_set(row, entered.rules.one_after_thirteen))
    loose = rows.tiles.without(sets.tiles)
    # Playing the loose tiles as a rack leaves as many sets alone as can be.
    free = Rules(
        one_after_thirteen=entered.rules.one_after_thirteen,
        copies=entered.rules.copies,
        jokers=entered.rules.jokers,
    )
    in_order = entered._replace(table=str(sets), rack=str(loose), opened=True, rules=free)
    play = solve(in_order.position(), budget=_BUDGET)
    whole = play is not None and not play.rack
    return {"table": str(play.table if play and whole else arrange(rows.tiles, free))}


def best_play(entered: Entered, goal: Goal, keep: str, keep_jokers: bool, must_play: str) -> Json:
    """The `Answer` of static/solver/answer.js."""
    position = entered.position()
    play = solve(
        position, goal, keep=keep, keep_jokers=keep_jokers, must_play=must_play, budget=_BUDGET
    )
    tiles = position.table.tiles + position.rack
    return {
        "table": str(position.table),
        "rack": str(position.rack),
        "played": str(play.tiles) if play else "",
        "points": play.points if play else 0,
        "proven": play is None or play.proven,
        "steps": [_describe(step, tiles) for step in play.steps] if play else [],
    }


def _describe(step: Step, tiles: tuple[Tile, ...]) -> Json:
    return {
        "text": step.message,
        "table": str(step.table),
        "rack": str(step.rack),
        "moved": " ".join(str(tiles[each]) for each in step.moved),
    }


def draws_that_win(entered: Entered) -> Json:
    return {"tiles": str(winning_draws(entered.position()))}
