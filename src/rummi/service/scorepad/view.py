"""What the page is told about a sheet or a file, so that it need not score anything itself."""

from typing import NamedTuple

from rummi.core.errors import InputError
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.protocol import Json
from rummi.games.standing import planned_rounds
from rummi.records.sheets.cutting import cut_rows
from rummi.records.sheets.files import MAX_BYTES, sheet_text
from rummi.records.sheets.layout import layouts
from rummi.records.sheets.reader import read_sheet
from rummi.records.sheets.rounds import RowKind
from rummi.records.sheets.sheet import MAX_NAME, Sheet
from rummi.service.scorepad import document

_MOST_NAMES = 24


def describe_sheet(sheet: Sheet) -> Json:
    """The sheet with its scores and standing: the `Scored` of static/score/sheet.js."""
    outcomes = sheet.outcomes()
    return {
        "sheet": document.write(sheet),
        "outcomes": [outcome._asdict() for outcome in outcomes],
        "standing": sheet.standing(outcomes)._asdict(),
        "lowest_wins": sheet.rules.lowest_wins,
        "starter": sheet.starter(len(sheet.rounds)),
        "planned_rounds": planned_rounds(sheet.rules, len(sheet.players)),
    }


class FileChoices(NamedTuple):
    """What people say about a file. Whatever they leave out, the reader finds out."""

    players: tuple[str, ...] = ()
    rows: RowKind | None = None
    encoding: str | None = None


def describe_file(content: bytes, rules: MatchRules, choices: FileChoices) -> Json:
    """A file's sheet, `how` its rows were read, and the reader's `notices`. Raises `InputError`."""
    return _describe_text(*_text(content, choices), rules, choices)


def _describe_text(
    text: str, assumed: list[Message], rules: MatchRules, choices: FileChoices
) -> Json:
    sheet, notices, how = read_sheet(text, rules, choices.players, choices.rows)
    leaders = sheet._replace(stopped=True).standing().winners
    return {**describe_sheet(sheet), "notices": assumed + notices, "how": how, "leaders": leaders}


def preview_file(content: bytes, rules: MatchRules, choices: FileChoices) -> Json:
    """The `names` to choose from, and `describe_file` as `read` or its refusal as `problem`."""
    names: list[str] = []
    try:
        text, assumed = _text(content, choices)
        names = _possible_players(text)
        read = _describe_text(text, assumed, rules, choices)
        return {"names": names, "read": read, "problem": None}
    except InputError as error:
        return {"names": names, "read": None, "problem": error.message}


def _text(content: bytes, choices: FileChoices) -> tuple[str, list[Message]]:
    if len(content) > MAX_BYTES:
        message = Message("The file is larger than {limit} kB.", limit=MAX_BYTES // 1000)
        raise InputError("too-large", message)
    return sheet_text(content, choices.encoding)


def _possible_players(text: str) -> list[str]:
    """The headings over numbers, whichever way the sheet runs."""
    columns = (column for grid in layouts(cut_rows(text), ()) for column in grid.columns())
    scored = (each for each in columns if each.numbers and each.kind not in ("round", "date"))
    names = (each.name for each in scored if 0 < len(each.name) <= MAX_NAME)
    return list(dict.fromkeys(names))[:_MOST_NAMES]
