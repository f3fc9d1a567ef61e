import re
from pathlib import Path

import pytest

import rummi.offline
from rummi.offline.calls import CALLS
from tests.offline.browser import Refused, Tab


def test_the_scripts_make_exactly_the_calls_that_python_offers():
    scripts = Path(rummi.offline.__file__).with_name("static").glob("*.js")
    text = "".join(script.read_text(encoding="utf-8") for script in scripts)
    assert {"work", *re.findall(r'(?:call|download)\("([\w.]+)"', text)} == {*CALLS}


async def test_two_tabs_cannot_overwrite_each_others_sheet(device):
    first, second = Tab(device), Tab(device)
    made = await first.call("sheets.create", {"players": ["Ann", "Bo"]})
    won, lost = ({**made["sheet"], "rounds": [{"scores": [n, -n]}]} for n in (5, -5))
    await first.call("sheets.replace", made["code"], 1, won)
    assert (await first.call("sheets.replace", made["code"], 1, won))["version"] == 2
    with pytest.raises(Refused, match="another tab"):
        await second.call("sheets.replace", made["code"], 1, lost)
    assert (await second.call("sheets.newerThan", made["code"], 1))["standing"]["totals"] == [5, -5]


async def test_a_sheet_comes_back_from_its_csv(device):
    tab = Tab(device)
    sheet = {"players": ["Änne", "Bo"], "rounds": [{"scores": [5, -5]}]}
    code = (await tab.call("sheets.create", sheet))["code"]
    text = (await tab.call("sheets.csv", code, ";"))["text"]
    preview = await tab.call("sheets.previewFile", "sabra", {}, [], None, "", file=text.encode())
    assert preview["read"]["sheet"]["players"] == ["Änne", "Bo"]
    await tab.call("sheets.remove", code)
    assert device.items == {}


async def test_a_rules_file_is_given_and_taken_within_the_limit(device):
    tab = Tab(device)
    sample = await tab.call("rules.sampleFile", "international", "patterns")
    asked = ("rules.readFile", "international", "patterns")
    assert (await tab.call(*asked, file=sample["text"].encode()))["description"]
    with pytest.raises(Refused, match="too large"):
        await tab.call(*asked, file=bytes(2_000_001))
