"""My record in the host inside the browser."""

import json

import pytest

from tests.house_rules import ONE_DRAW_MATCH
from tests.offline.browser import Device, Refused, Tab
from tests.offline.test_backup import export, take

ONE_ROUND = ONE_DRAW_MATCH | {"clock": "none"}


async def codes(device):
    return [
        line["code"] for line in (await Tab(device).call("me.overview", 1))["matches"]["matches"]
    ]


async def play(device):
    tab = await Tab(device).start(rules=ONE_ROUND)
    await tab.draw()
    return tab.code


async def test_a_result_is_saved_with_the_last_move_and_the_first_page_finds_it_ready(device):
    tab = await Tab(device).start(rules=ONE_ROUND)
    device.full = True
    with pytest.raises(Refused):
        await tab.draw()
    assert await codes(device) == []
    device.full = False
    await tab.draw()
    assert await codes(device) == [tab.code]
    glance = await tab.call("me.glance", "v1")
    assert list(glance["outcomes"]) == [tab.code]
    assert device.heads("results")[0]["summary"] == {"version": "v1", "glance": glance}
    await play(device)
    assert device.heads("results")[0]["summary"] is None


async def test_an_import_joins_records_and_progress_and_counts_each_match_once(device):
    other = Device()
    other.now = device.now + 1
    played = [await play(other), await play(device)]
    await Tab(device).call("me.change", {"name": "Ann", "face": "owl", "progress": {"day.1": 1}})
    await Tab(other).call("me.change", {"name": "Bo", "progress": {"day.2": 1}})
    content = await export(device)
    assert await take(other, content) == {"added": 1, "updated": 2}
    assert await take(other, content) == {"known": 3}
    assert await codes(other) == played
    joined = {"name": "Bo", "face": "owl", "progress": {"day.1": 1, "day.2": 1}}
    assert await Tab(other).call("me.change", {}) == joined


@pytest.mark.parametrize("kind", ["profile", "results"])
@pytest.mark.parametrize("body", [None, "{", {"a": 1}, [1]])
async def test_a_damaged_record_in_a_backup_is_left_out(device, kind, body):
    backup = json.loads(await export(device))
    backup["items"] = [{"kind": kind, "key": "me", "updated_at": 1.0, "body": body}]
    answer = await take(device, json.dumps(backup).encode())
    assert (len(answer["left_out"]), device.items) == (1, {})
