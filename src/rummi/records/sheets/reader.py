"""Reading a score sheet as people keep it. Whatever is assumed or left out gets a notice."""

from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message, listing
from rummi.records.sheets.columns import Columns, sort_columns
from rummi.records.sheets.cutting import cut_rows
from rummi.records.sheets.layout import Grid, layouts
from rummi.records.sheets.rounds import RowKind, named_winner
from rummi.records.sheets.sheet import Sheet, check_head_count, check_players
from rummi.records.sheets.tally import Tally

_ROW_KINDS = {
    "scores": Message("the scores of single rounds"),
    "leftovers": Message("the leftover sums of single rounds"),
    "totals": Message("running totals"),
}


class Reading(NamedTuple):
    sheet: Sheet
    notices: list[Message]
    how: Message  # What the rows were taken for.


def read_sheet(
    text: str, rules: MatchRules, players: tuple[str, ...] = (), rows: RowKind | None = None
) -> Reading:
    """The likeliest sound reading, or `InputError`. `players` and `rows` settle doubts."""
    cut, refusals = cut_rows(text), []
    for grid in layouts(cut, players):
        try:
            return _read(grid, rules, players, rows)
        except InputError as error:
            refusals.append(error)
    cause = Message("These numbers have no row of players’ names above them.")
    refusals += [row.refusal("missing-names", cause) for row in cut if row.holds_scores]
    message = Message("No score sheet was found. It needs a row of names, then one for each round.")
    raise refusals[0] if refusals else InputError("missing-names", message)


def _read(grid: Grid, rules: MatchRules, players: tuple[str, ...], rows: RowKind | None) -> Reading:
    scoring = Sheet((), rules).scoring
    if scoring is None and rows == "leftovers":
        message = Message("In the Okey games, sums alone do not tell the scores.")
        raise InputError("ambiguous-round", message)
    rows = rows or (None if scoring else "scores")
    columns = sort_columns(grid, players, zero_sum=scoring not in ("melds", None))
    sheet = Sheet(tuple(column.name for column in columns.players), rules)
    for at in (column.at for column in columns.players if not column.name):
        row = next(row for row in grid.body if at in row.number_columns)
        cause = Message("“{x}” stands in column {n}, under no name.", x=row.cell(at), n=at + 1)
        raise row.refusal("unnamed-column", cause)
    try:
        check_players(sheet.players)
    except InputError as error:
        cause = Message("{cause} Give each player a column with their name.", cause=error.message)
        raise grid.header.refusal(error.code, cause) from None
    check_head_count(sheet)
    tally = Tally(grid, columns, sheet, rows)
    sheet = sheet._replace(rounds=tuple(each.entry for each in tally.rounds.values()))
    if scoring == "melds" and (rows or _suggested_kind(columns)) == "leftovers":
        message = Message("These look like leftover sums, but these rules also score tiles laid.")
        raise InputError("ambiguous-round", message)
    notices = grid.notices + columns.notices + tally.notices
    named = named_winner(tally.total_rows[-1], columns) if tally.total_rows else None
    if named is not None and named not in sheet._replace(stopped=True).standing().winners:
        name = sheet.players[named]
        notices.append(Message("The file says that {name} won, so it had other rules.", name=name))
    kinds = dict.fromkeys(_ROW_KINDS[each.kind] for each in tally.rounds.values())
    return Reading(sheet, notices, Message("The rows were read as {kinds}.", kinds=listing(kinds)))


def _suggested_kind(columns: Columns) -> RowKind:
    """Leftovers if every row has one 0 and no sign, unless winners are named as in an export."""
    rows = zip(*(each.texts for each in columns.players), strict=True)
    is_plain = all(row.count("0") == 1 and all(map(str.isdigit, row)) for row in rows)
    return "leftovers" if is_plain and all(c.kind != "winner" for c in columns.others) else "scores"
