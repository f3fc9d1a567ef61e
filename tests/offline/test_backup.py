import copy
import json
from pathlib import Path

import pytest

from rummi.offline import backup_file
from tests.cli.running import run
from tests.house_rules import ONE_DRAW
from tests.offline.browser import Device, Refused, Tab

FORMAT_1 = Path(__file__).with_name("backup-format-1.json")


async def export(device):
    return (await Tab(device).call("backup.export", file=b'{"name": "Ann"}'))["text"].encode()


async def take(device, content):
    answer = await Tab(device).call("backup.import", file=content)
    return {key: value for key, value in answer.items() if value and key != "pages"}


def bodies(device):
    return {key: (item["body"], item["summary"]) for key, item in device.items.items()}


async def test_everything_comes_back_and_its_records_pass_the_audit(device, tmp_path):
    tab = await Tab(device).start(rules={**ONE_DRAW, "clock": "none"})
    await tab.send("desk", seat=0, desk={"round": 1})
    await tab.draw()
    await tab.call("sheets.create", {"players": ["Ann", "Bo"], "rounds": [{"scores": [5, -5]}]})
    content, other = await export(device), Device()
    assert await take(other, content) == {"added": 2}
    assert bodies(other) == bodies(device)
    assert await take(other, content) == {"known": 2}
    (record := tmp_path / "r.json").write_text(
        json.dumps(json.loads(content)["items"][0]["record"])
    )
    assert run("verify", str(record)).status == 0


async def test_the_first_format_opens_whole(device):
    assert await take(device, FORMAT_1.read_bytes()) == {"added": 2}
    [room], [sheet] = device.heads("room"), device.heads("sheet")
    shown = (await Tab(device).open(room["key"])).shown
    assert (shown["room"]["status"], shown["desks"]) == ("between", {"0": {"round": 1}})
    assert sheet["summary"]["rounds"] == 1


async def test_the_further_match_wins_and_one_that_forked_is_kept_twice(device):
    tab = await Tab(device).start(hints=True)
    early, other = await export(device), copy.deepcopy(device)
    await tab.draw()
    assert await take(device, early) == {"known": 1}
    assert await take(other, await export(device)) == {"updated": 1}
    there = await Tab(other).open(tab.code)
    await there.send("hint", **there.turn, level=1)
    await tab.draw()
    forked = await export(other)
    assert await take(device, forked) == {"copied": 1}
    assert await take(device, forked) == {"known": 1}
    lasts = [device.journal(head["key"])[-1]["kind"] for head in device.heads("room")]
    assert lasts == ["move", "hint"]


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome", "kept"),
    [
        ([1], [1, 2], "updated", [[3, -3]]),
        ([1, 2], [1], "known", [[3, -3]]),
        ([1, 2], [1, 5], "copied", [[3, -3], [6, -6]]),
    ],
)
async def test_no_round_of_a_sheet_is_lost(device, ours, theirs, outcome, kept):
    made = await Tab(device).call("sheets.create", {"players": ["Ann", "Bo"]})
    other = copy.deepcopy(device)
    for where, scores in ((device, ours), (other, theirs)):
        sheet = {**made["sheet"], "rounds": [{"scores": [n, -n]} for n in scores]}
        await Tab(where).call("sheets.replace", made["code"], 1, sheet)
    assert await take(device, await export(other)) == {outcome: 1}
    shown = [await Tab(device).call("sheets.newerThan", h["key"], 0) for h in device.heads("sheet")]
    assert [each["standing"]["totals"] for each in shown] == kept


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"body": None}, "damaged"),
        ({"body": {"state": "{}", "journal": []}}, "damaged"),
        ({"body": {"state": '{"format": 99}', "journal": []}}, "newer release"),
        ({"kind": "trophy"}, "newer version"),
        ({"key": "lower-case"}, "damaged"),
    ],
)
async def test_an_unreadable_item_is_named_and_keeps_no_other_out(device, change, reason):
    backup = json.loads(FORMAT_1.read_bytes())
    backup["items"][0] |= change
    answer = await take(device, json.dumps(backup).encode())
    assert (answer["added"], len(answer["left_out"])) == (1, 1)
    assert reason in answer["left_out"][0]["reason"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "It is empty"),
        (b"Ann,Bo", "It begins with"),
        (b"[]", "not made by"),
        (b'{"rummi": "backup", "format": 1, "items": [', "stops in the middle"),
        (b'{"rummi": "backup", "format": 1, "items": [{}]}', "damaged at “items.0.kind”"),
        (b'{"rummi": "backup", "format": 2}', "newer version"),
        (b'{"game": "sabra", "rounds": []}', "under Replay"),
        (b" " * 1001, "larger than"),
    ],
)
async def test_a_file_that_is_no_backup_is_refused(device, monkeypatch, content, reason):
    monkeypatch.setattr(backup_file, "MAX_BYTES", 1000)
    with pytest.raises(Refused, match=reason):
        await take(device, content)
    assert device.items == {}
