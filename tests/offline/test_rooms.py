import asyncio
import copy
import json

import pytest

from rummi.games.catalog import GAMES
from rummi.web.i18n import translations
from tests.house_rules import ONE_DRAW_MATCH
from tests.offline.browser import Refused, Tab, settle

MINUTE = {"clock": "turn", "turn_seconds": 60}


def moves(tab):
    return [each["move"]["do"] for each in tab.device.journal(tab.code) if each["kind"] == "move"]


@pytest.mark.parametrize("game", GAMES)
async def test_bots_and_the_clock_play_every_game(device, game):
    rules = {"clock": "turn", "turn_seconds": 10}
    tab = await Tab(device).start(game=game, companions=[], bots=[None] * 3, rules=rules)
    await tab.watch(20)
    assert "timeout" in moves(tab)
    assert len(moves(tab)) >= 4
    assert (await Tab(device).open(tab.code)).shown["play"] == tab.shown["play"]


async def test_a_bot_keeps_its_pace(device):
    tab = await Tab(device).start(companions=[], bots=["hard"])
    if tab.turn["seat"] == 0:
        await tab.draw()
    await settle()
    assert tab.turn["seat"] == 1
    await tab.watch(3)
    assert tab.turn["seat"] == 0


async def test_time_while_no_page_is_on_show_is_not_charged(device):
    tab = await Tab(device).start(rules=MINUTE)
    await tab.watch(10)
    device.now += 3600  # Frozen, and its timer is the first to wake.
    await settle()
    await tab.watch(1)
    assert (moves(tab), tab.shown["clock"]["left"]) == ([], 50)
    await tab.watch(9)
    elsewhere = copy.deepcopy(device)  # Closed.
    elsewhere.now += 3600
    assert (await Tab(elsewhere).open(tab.code)).shown["clock"]["left"] == 41
    await tab.watch(42)
    assert moves(tab) == ["timeout"]


async def test_a_hidden_tab_gives_no_time_back_while_another_is_on_show(device):
    hidden = await Tab(device).start(rules=MINUTE)
    shown = await Tab(device).open(hidden.code)
    await shown.watch(61)
    assert moves(shown) == ["timeout"]


async def test_of_two_tabs_that_move_at_once_one_is_refused_and_follows(device):
    first = await Tab(device).start()
    second = await Tab(device).open(first.code)
    results = await asyncio.gather(first.draw(), second.draw(), return_exceptions=True)
    assert [result and result.code for result in results] == [None, "stale"]
    assert moves(first) == ["draw"]
    assert second.shown["play"] == first.shown["play"]


async def test_drafts_and_rack_layouts_outlast_the_tab(device):
    tab = await Tab(device).start()
    tile = tab.shown["play"]["views"][str(tab.turn["seat"])]["rack"].split()[0]
    await tab.send("draft", **tab.turn, draft={"table": tile})
    await tab.send("desk", seat=0, desk={"round": 1})
    shown = (await Tab(device).open(tab.code)).shown
    assert (shown["draft"]["draft"], shown["desks"]) == ({"table": tile}, {"0": {"round": 1}})


async def test_full_storage_refuses_a_move_and_stops_the_clock(device):
    tab = await Tab(device).start(rules=MINUTE)
    before, device.full = tab.shown["play"], True
    with pytest.raises(Refused, match="Full"):
        await tab.draw()
    for _ in range(70):
        with pytest.raises(Refused):
            await tab.watch(1)
        await settle()
    assert tab.complaints[0] == "Full."
    assert (await Tab(device).open(tab.code)).shown["play"] == tab.shown["play"] == before
    device.full = False
    await tab.watch(3)
    await tab.draw()
    assert moves(tab) == ["draw"]


async def test_a_match_whose_storage_was_erased_is_written_anew(device):
    tab = await Tab(device).start()
    await tab.draw()
    device.items.clear()
    await tab.draw()
    assert moves(tab) == ["draw", "draw"]


async def test_hint_record_review_and_rematch(device):
    rules = ONE_DRAW_MATCH | {"clock": "none"}
    tab = await Tab(device).start(rules=rules, hints=True)
    assert (await tab.send("hint", **tab.turn, level=1))["hint"]["text"]
    await tab.draw()
    assert json.loads((await tab.call("rooms.record", tab.code))["text"])["rounds"]
    assert (await tab.call("coach.reportOfRoom", tab.code, 1))["players"] == ["Ann", "Bo"]
    await tab.send("rematch")
    statuses = {head["key"]: head["summary"]["status"] for head in device.heads("room")}
    assert statuses == {tab.code: "finished", tab.shown["room"]["rematch"]: "lobby"}


async def test_a_room_of_a_newer_site_is_left_untouched(device):
    tab = await Tab(device).start()
    item = device.items["room", tab.code]
    item["body"]["state"] = json.dumps(json.loads(item["body"]["state"]) | {"format": 99})
    item["version"] += 1
    before = copy.deepcopy(device.items)
    for attempt in (tab.draw(), Tab(device).open(tab.code)):
        with pytest.raises(Refused, match="newer release"):
            await attempt
    assert device.items == before


async def test_refusals_are_translated(device):
    tab = Tab(device, translations("de"))
    with pytest.raises(Refused, match="keinen Tisch"):
        await tab.call("rooms.describe", "NOSUCH")
    with pytest.raises(Refused) as refusal:
        await tab.call("rooms.create", {"name": 7})
    assert refusal.value.code == "malformed"
