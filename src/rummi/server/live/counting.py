"""Making the results of matches that were finished before there were results."""

import asyncio
import logging
import random
import time

from rummi.core.errors import RummiError
from rummi.server.live.hub import Hub
from rummi.server.store import results
from rummi.server.store.rooms import Stored
from rummi.service.me.results import results_due
from rummi.service.rooms.saved import read_room

_log = logging.getLogger(__name__)


async def count_old_matches(hub: Hub) -> None:
    """It rests as long as it works, so that play goes on."""
    store, writer = hub.services.store, hub.services.writer
    while codes := await asyncio.to_thread(results.some_uncounted, store.engine):
        random.shuffle(codes)  # So that several processes share the work.
        for code in codes:
            began = time.monotonic()
            if stored := await asyncio.to_thread(store.read, code):
                due = await asyncio.to_thread(_replay, stored)
                await writer.run(results.count, store.engine, code, stored.row.version, due)
            await asyncio.sleep(time.monotonic() - began)


def _replay(stored: Stored) -> results.Due:
    row = stored.row
    try:
        room = read_room(row.code, row.state, stored.entries, row.length, None)
    except RummiError as error:
        _log.error("Table %s counts for nobody: %s", row.code, error.reason)
        return []
    return results_due(None, room, row.updated_at)
