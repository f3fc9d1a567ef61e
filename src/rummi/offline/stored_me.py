"""My profile and my results, as one item each."""

from collections.abc import Iterable
from dataclasses import replace

from rummi.offline.store import Item, Store
from rummi.offline.stored_rooms import ROOM
from rummi.service.me.profile import Profile, read_profile
from rummi.service.me.results import Result, StoredResult

PROFILE, RESULTS = "profile", "results"
_KEY = "me"


async def stored_profile(store: Store) -> tuple[Profile, Item]:
    item = await store.get(PROFILE, _KEY) or Item(PROFILE, _KEY, 0, 0, None)
    return read_profile(item.body), item


async def results_item(store: Store) -> Item:
    """Its body has each result's JSON by match and seat. Its summary is the `Glance`, once made."""
    return await store.get(RESULTS, _KEY) or Item(RESULTS, _KEY, 0, 0, {})


def with_profile(item: Item, profile: Profile, now: float) -> Item:
    return Item(PROFILE, _KEY, item.version + 1, now, profile.model_dump_json())


def result_bodies(results: Iterable[Result]) -> dict[str, str]:
    return {f"{result.match}.{result.seat}": result.model_dump_json() for result in results}


def with_results(item: Item, results: Iterable[Result], now: float) -> Item:
    """A seat that has a result keeps it."""
    body = result_bodies(results) | item.body
    return replace(item, version=item.version + 1, updated_at=now, body=body, summary=None)


async def read_results(store: Store, item: Item) -> list[StoredResult]:
    rooms = set(await store.keys(ROOM))
    codes = {key: key.partition(".")[0] for key in item.body}
    return [StoredResult(item.body[key], c if c in rooms else None) for key, c in codes.items()]
