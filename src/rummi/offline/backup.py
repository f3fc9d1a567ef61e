"""Everything in one file, and back. An import only adds: nothing here is lost to it."""

import json
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from rummi.core.errors import RummiError
from rummi.core.messages import Message
from rummi.games.protocol import Json
from rummi.offline.backup_file import MAX_BYTES, Entry, read_backup, write_backup
from rummi.offline.calls import File, Here, call, download
from rummi.offline.kinds import KINDS, Kind
from rummi.offline.store import Item, Store
from rummi.offline.stored_notes import NOTES
from rummi.service.codes import new_code


@call("backup.export")
async def export(tab: Here, pages_file: File) -> object:
    """The pages' data comes as a file, since it may pass the limits on a call's arguments."""
    pages = json.loads(pages_file.read(MAX_BYTES))
    entries, extras = [], []
    for name, kind in KINDS.items():
        for key in await tab.store.keys(name):
            if item := await tab.store.get(name, key):
                entries.append(await _entry(item, kind, tab.store))
                extras.append(kind.extras(item))
    text = write_backup([entry | more for entry, more in zip(entries, extras, strict=True)], pages)
    if len(text) > MAX_BYTES:  # An import would refuse it, and needs no extras.
        text = write_backup(entries, pages)
    day = datetime.fromtimestamp(tab.time(), UTC).date()
    return download(text, f"rummi-backup-{day}.json", "application/json")


async def _entry(item: Item, kind: Kind, store: Store) -> Json:
    entry = {"kind": item.kind, "key": item.key, "updated_at": item.updated_at, "body": item.body}
    notes = await store.get(NOTES, item.key) if kind.has_notes else None
    return entry | {"notes": notes.body} if notes else entry


@call("backup.import")
async def import_file(tab: Here, file: File) -> object:
    """How many items were `added`, `updated`, `copied` or `known`, and why any were `left_out`."""
    backup = read_backup(file)
    counts = Counter(added=0, updated=0, copied=0, known=0)
    left_out = []
    for entry in backup.items:
        try:
            counts[await _take(entry, tab.store)] += 1
        except RummiError as error:
            if error.code == "unavailable":
                raise
            left_out.append({"key": entry.key, "reason": error.message})
    return {**counts, "left_out": left_out, "pages": backup.pages}


async def _take(entry: Entry, store: Store) -> str:
    if (kind := KINDS.get(entry.kind)) is None:
        raise RummiError("newer-backup", Message("Only a newer version of Rummi can read this."))
    # The same keys are tried each time, so that a second import finds the first one's copy.
    key, other_keys = entry.key, Random(entry.key)
    while True:
        ours = await store.get(entry.kind, key)
        if ours and ours.body == entry.body:
            return "known"
        theirs = _checked(Item(entry.kind, key, 1, entry.updated_at, entry.body), kind)
        joined = _joined(ours, theirs, kind) if ours else theirs
        if joined is None:
            key = new_code(other_keys, len(entry.key))
        elif ours and joined.body == ours.body:
            return "known"
        elif await _commit(replace(joined, version=ours.version + 1 if ours else 1), entry, store):
            return "updated" if ours else "added" if key == entry.key else "copied"


def _checked(item: Item, kind: Kind) -> Item:
    try:
        return kind.checked(item)
    except RummiError:
        raise
    except (ValueError, TypeError, LookupError):
        raise RummiError("damaged-backup", Message("It is damaged.")) from None


def _joined(ours: Item, theirs: Item, kind: Kind) -> Item | None:
    try:
        return kind.joined(_checked(ours, kind), theirs)
    except RummiError:
        return None  # What this version cannot read must not be overwritten.


async def _commit(item: Item, entry: Entry, store: Store) -> bool:
    if not entry.notes:
        return await store.commit(item)
    former = await store.get(NOTES, item.key)
    notes = [note._replace(code=item.key) for note in entry.notes]
    version = former.version + 1 if former else 1
    return await store.commit(item, Item(NOTES, item.key, version, item.updated_at, notes))
