"""The score pad's calls. A sheet's item holds the text that the server's database would."""

from secrets import SystemRandom

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.games.protocol import Json
from rummi.offline.calls import File, Here, call, download
from rummi.offline.store import Item, Store
from rummi.records.sheets.rounds import RowKind
from rummi.records.sheets.sheet import Sheet, find_rules
from rummi.records.sheets.writer import Separator, write_sheet
from rummi.service.codes import SHEET_CODE_LENGTH, new_code, read_code
from rummi.service.scorepad.document import SheetDocument, dump
from rummi.service.scorepad.stored import StoredSheet, list_sheets, no_sheet, show_sheet
from rummi.service.scorepad.view import FileChoices, preview_file
from rummi.service.wire.fields import Count, Line, Word

SHEET = "sheet"


def sheet_item(code: str, sheet: Sheet, version: int, now: float) -> Item:
    body = dump(sheet)
    [summary] = list_sheets([StoredSheet(code, version, body, None, now, True)])
    return Item(SHEET, code, version, now, body, dict(summary))


def stored_sheet(item: Item) -> StoredSheet:
    return StoredSheet(item.key, item.version, item.body, None, item.updated_at, True)


async def _find(store: Store, typed_code: str) -> StoredSheet:
    if item := await store.get(SHEET, read_code(typed_code)):
        return stored_sheet(item)
    raise no_sheet()


@call("sheets.create")
async def create(tab: Here, document: SheetDocument) -> Json:
    sheet = document.read()
    while True:
        item = sheet_item(new_code(SystemRandom(), SHEET_CODE_LENGTH), sheet, 1, tab.time())
        if await tab.store.commit(item):
            return show_sheet(stored_sheet(item))


@call("sheets.newerThan")
async def newer_than(tab: Here, code: str, known: Count) -> Json | None:
    stored = await _find(tab.store, code)
    return None if stored.version == known else show_sheet(stored)


@call("sheets.replace")
async def replace(tab: Here, code: str, version: Count, document: SheetDocument) -> Json:
    """Save a change made to `version`. Sending the same change twice does no harm."""
    stored = await _find(tab.store, code)
    stored.read()  # A sheet that this release cannot read must not be overwritten.
    item = sheet_item(stored.code, document.read(), version + 1, tab.time())
    if await tab.store.commit(item):
        return show_sheet(stored_sheet(item))
    if (latest := await _find(tab.store, code)).body == item.body:
        return show_sheet(latest)
    message = Message("The sheet was changed in another tab. Check it and save again.")
    raise RummiError("stale-sheet", message)


@call("sheets.remove")
async def remove(tab: Here, code: str) -> None:
    await tab.store.remove(SHEET, (await _find(tab.store, code)).code)


@call("sheets.csv")
async def export_sheet(tab: Here, code: str, separator: Separator) -> object:
    stored = await _find(tab.store, code)
    content = write_sheet(stored.read(), separator)
    return download(content, f"rummi-scores-{stored.code}.csv", "text/csv")


@call("sheets.previewFile")
def preview(
    _: Here,
    file: File,
    game: Word,
    rules: Json,
    players: list[Line],
    rows: RowKind | None,
    encoding: Word,
) -> Json:
    choices = FileChoices(tuple(players), rows, encoding or None)
    return preview_file(file.read(), find_rules(game, rules), choices)
