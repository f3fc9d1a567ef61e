"""The kinds of item that a backup holds, and how two versions of one item are joined."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rummi.core.errors import RummiError
from rummi.games.protocol import Json
from rummi.offline.sheets import SHEET, sheet_item, stored_sheet
from rummi.offline.store import Item
from rummi.offline.stored_me import PROFILE, RESULTS, result_bodies
from rummi.offline.stored_rooms import ROOM, record_of, room_item, room_of
from rummi.records.record_file import write_record
from rummi.service.codes import read_code
from rummi.service.me.profile import Profile, merged, read_profile
from rummi.service.me.results import Result


class Kind(NamedTuple):
    checked: Callable[[Item], Item]
    """An item from a file as it would be stored, with its summary. Raises if it is damaged."""
    joined: Callable[[Item, Item], Item | None]
    """Of ours and theirs, one that holds all of both. With None, theirs gets a key of its own."""
    extras: Callable[[Item], Json] = lambda _: {}
    """More fields for the file, which an import does not read."""
    has_notes: bool = False


def _code(item: Item) -> str:
    """Raises `ValueError` for a key that no address could lead to."""
    if read_code(item.key) != item.key:
        raise ValueError("no code")
    return item.key


def _checked_room(item: Item) -> Item:
    _code(item)
    return room_item(room_of(item), item.body["journal"], item.version, item.updated_at)


def _joined_rooms(ours: Item, theirs: Item) -> Item | None:
    earlier, later = sorted((theirs, ours), key=lambda i: (len(i.body["journal"]), i.updated_at))
    begun = earlier.body["journal"]
    return later if later.body["journal"][: len(begun)] == begun else None


def _record(item: Item) -> Json:
    with suppress(RummiError):  # No round is over yet, or the room is damaged.
        return {"record": write_record(record_of(item, room_of(item)))}
    return {}


def _checked_sheet(item: Item) -> Item:
    return sheet_item(_code(item), stored_sheet(item).read(), item.version, item.updated_at)


def _joined_sheets(ours: Item, theirs: Item) -> Item | None:
    mine, other = stored_sheet(ours).read(), stored_sheet(theirs).read()
    for item, longer, shorter in ((ours, mine, other), (theirs, other, mine)):
        cut = longer._replace(rounds=longer.rounds[: len(shorter.rounds)])
        if cut._replace(stopped=False) == shorter._replace(stopped=False):
            same_length = len(mine.rounds) == len(other.rounds)
            return max(ours, theirs, key=lambda i: i.updated_at) if same_length else item
    return None


def _checked_profile(item: Item) -> Item:
    return replace(item, body=Profile.model_validate_json(item.body).model_dump_json())


def _joined_profiles(ours: Item, theirs: Item) -> Item:
    both = merged(read_profile(theirs.body), read_profile(ours.body))
    return ours if both == read_profile(ours.body) else replace(ours, body=both.model_dump_json())


def _checked_results(item: Item) -> Item:
    return replace(
        item, body=result_bodies(map(Result.model_validate_json, dict(item.body).values()))
    )


KINDS = {
    ROOM: Kind(_checked_room, _joined_rooms, _record, has_notes=True),
    SHEET: Kind(_checked_sheet, _joined_sheets),
    PROFILE: Kind(_checked_profile, _joined_profiles),
    RESULTS: Kind(
        _checked_results,
        lambda ours, theirs: replace(ours, body=theirs.body | ours.body, summary=None),
    ),
}
