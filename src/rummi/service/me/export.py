"""All that a server has of one person, as one file."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rummi.core.errors import RummiError
from rummi.records.record_file import write_record
from rummi.service.me.profile import Profile
from rummi.service.me.record import overview
from rummi.service.me.results import StoredResult, my_matches
from rummi.service.rooms.saved import finished_rounds, read_room
from rummi.service.wire.bodies import LinkedDevice


class Belongings(NamedTuple):
    profile: Profile
    devices: Sequence[LinkedDevice]
    results: Sequence[StoredResult]
    rooms: Sequence[tuple[str, str, Sequence[str]]]
    """The code, the state and the journal of each."""
    sheets: Sequence[str]


def export(mine: Belongings) -> str:
    """JSON. A room gives the record of its finished rounds, which holds no secret."""
    records, sheets, name = {}, [], mine.profile.name
    for code, state, journal in mine.rooms:
        with suppress(RummiError):
            room = read_room(code, state, journal, len(journal), None)
            records[code] = write_record(finished_rounds(room, journal))
    for sheet in mine.sheets:
        with suppress(ValueError):
            sheets.append(json.loads(sheet))
    content = {
        **mine.profile.model_dump(),
        "devices": [device.model_dump(include={"label", "linked_at"}) for device in mine.devices],
        "games": overview(mine.results, name, 1)["games"],
        "matches": [
            {"table": code, "ending": result.ending, **result.model_dump()}
            for result, code, _ in my_matches(mine.results, name)
        ],
        "records": records,
        "sheets": sheets,
    }
    return json.dumps(content, ensure_ascii=False)
