"""The calls for my profile and record. Ratings are imported late: no match waits for them."""

from dataclasses import replace

from rummi.offline.calls import Here, call
from rummi.offline.questions import Ordinal
from rummi.offline.stored_me import read_results, results_item, stored_profile, with_profile
from rummi.service.me.profile import Profile, changed


@call("me.change")
async def change(tab: Here, change: Profile) -> object:
    while True:
        profile, item = await stored_profile(tab.store)
        profile = changed(profile, change)
        if await tab.store.commit(with_profile(item, profile, tab.time())):
            return profile.model_dump()


@call("me.overview")
async def overview(tab: Here, page: Ordinal) -> object:
    from rummi.service.me import record

    profile, _ = await stored_profile(tab.store)
    results = await read_results(tab.store, await results_item(tab.store))
    return record.overview(results, profile.name, page)


@call("me.glance")
async def glance(tab: Here, version: str) -> object:
    """Kept for the first page, with the site's `version`, since the bots' ratings may change."""
    from rummi.service.me import record

    (profile, _), item = await stored_profile(tab.store), await results_item(tab.store)
    made = record.glance(await read_results(tab.store, item), profile.name)
    summary = {"version": version, "glance": made}
    await tab.store.commit(replace(item, version=item.version + 1, summary=summary))
    return made
