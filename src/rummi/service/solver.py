"""The solver page's questions and their answers. All of them can take long."""

from typing import Annotated, TypedDict

from pydantic import Field

from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message
from rummi.core.notation import MAX_CHARACTERS, parse_rows, parse_table, parse_tiles
from rummi.core.position import Position, check_supply
from rummi.core.rules import Rules
from rummi.core.sets import flaw, read_set
from rummi.core.tiles import Table, Tile, Tiles
from rummi.games.protocol import Json
from rummi.service.wire.fields import Checked
from rummi.solver import BUDGET, COMPILED, Goal, Step, arrange, solve, winning_draws

_BUDGET = BUDGET if COMPILED else BUDGET // 50

# Above the notation's own limit, whose refusal is the clearer one.
_Text = Annotated[str, Field(max_length=10 * MAX_CHARACTERS)]


class Question(Checked):
    """A position as a person entered it, so that its rows need not be sets."""

    table: _Text = ""
    rack: _Text = ""
    opened: bool = True
    rules: Json = Field(default_factory=dict)
    goal: Goal = "tiles"
    keep: _Text = ""
    keep_jokers: bool = False
    must_play: _Text = ""


class CleanText(TypedDict):
    table: str
    rack: str
    keep: str
    must_play: str
    arranged: bool  # The table was typed as loose tiles, and has been put into sets.


class Arrangement(TypedDict):
    table: str


class AnswerStep(TypedDict):
    text: Message
    table: str
    rack: str
    moved: str


class Answer(TypedDict):
    table: str
    rack: str
    played: str
    points: int
    proven: bool
    steps: list[AnswerStep]


class WinningDraws(TypedDict):
    tiles: str


def read_text(question: Question) -> CleanText:
    """Typed text in the clean notation. Loose tiles are arranged as far as they can be."""
    rules = Rules.from_data(question.rules)
    rows, rack = _read_rows(question, rules)
    arranged = False
    try:
        rows = parse_table(question.table, rules.one_after_thirteen)
    except LooseTiles:
        rows, arranged = _sets_then_misfits(rows.tiles, rules), True
    except InputError:
        pass  # The page marks a row that is no set, and lets it be mended there.
    return {
        "table": str(rows),
        "rack": str(rack),
        "keep": str(parse_tiles(question.keep)),
        "must_play": str(parse_tiles(question.must_play)),
        "arranged": arranged,
    }


def arrange_table(question: Question) -> Arrangement:
    """The table in sets. Those that are sets already are broken up only if they must be."""
    rules = Rules.from_data(question.rules)
    rows, _ = _read_rows(question, rules)
    sets = Table(each.tiles for row in rows if (each := read_set(row, rules.one_after_thirteen)))
    # Playing the loose tiles as a rack leaves as many sets alone as can be.
    free = Rules(
        one_after_thirteen=rules.one_after_thirteen, copies=rules.copies, jokers=rules.jokers
    )
    play = solve(Position(sets, rows.tiles.without(sets.tiles), True, free), budget=_BUDGET)
    whole = play is not None and not play.rack
    return {"table": str(play.table if play and whole else arrange(rows.tiles, free))}


def best_play(question: Question) -> Answer:
    position = _read_position(question)
    play = solve(
        position,
        question.goal,
        keep=question.keep,
        keep_jokers=question.keep_jokers,
        must_play=question.must_play,
        budget=_BUDGET,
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


def draws_that_win(question: Question) -> WinningDraws:
    return {"tiles": str(winning_draws(_read_position(question)))}


def _read_rows(question: Question, rules: Rules) -> tuple[Table, Tiles]:
    rows, rack = parse_rows(question.table, rules.one_after_thirteen), parse_tiles(question.rack)
    check_supply(Tiles(rows.tiles + rack), rules)
    return rows, rack


def _read_position(question: Question) -> Position:
    rules = Rules.from_data(question.rules)
    rows, rack = _read_rows(question, rules)
    sets = []
    for row in rows:
        reading = read_set(row, rules.one_after_thirteen)
        if reading is None:
            raise InputError("invalid-set", flaw(row, rules.one_after_thirteen), row)
        sets.append(reading.tiles)
    return Position(Table(sets), rack, question.opened, rules)


def _sets_then_misfits(tiles: Tiles, rules: Rules) -> Table:
    try:
        return arrange(tiles, rules)
    except InputError as misfits:
        return Table([*arrange(tiles.without(misfits.tiles), rules), misfits.tiles])


def _describe(step: Step, tiles: tuple[Tile, ...]) -> AnswerStep:
    return {
        "text": step.message,
        "table": str(step.table),
        "rack": str(step.rack),
        "moved": " ".join(str(tiles[each]) for each in step.moved),
    }
