"""What the page shows of a sheet. It does no scoring of its own."""

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.core.text_files import decode
from rummi.games.protocol import Json
from rummi.games.standing import planned_rounds
from rummi.records.sheets.reader import MAX_BYTES, read_sheet
from rummi.records.sheets.sheet import Sheet
from rummi.service.scorepad.document import SheetDocument


def describe_sheet(sheet: Sheet) -> Json:
    """The `Scored` of static/score/sheet.js."""
    standing = sheet.standing()
    return {
        "sheet": SheetDocument.of(sheet).model_dump(),
        "outcomes": [outcome._asdict() for outcome in sheet.outcomes()],
        "standing": standing._asdict(),
        "starter": sheet.starter(len(sheet.rounds)),
        "planned_rounds": planned_rounds(sheet.rules, len(sheet.players)),
    }


def describe_file(content: bytes, rules: Rules) -> Json:
    """A file's sheet, and the reader's notices as messages."""
    if len(content) > MAX_BYTES:
        message = Message("The file is larger than {limit} kB.", limit=MAX_BYTES // 1000)
        raise InputError("too-large", message)
    sheet, notices = read_sheet(decode(content), rules)
    return {**describe_sheet(sheet), "notices": notices}
