import re
from pathlib import Path

import pytest

from rummi import Rules
from rummi.games.catalog import GAMES
from tests.cli.running import run


def test_every_preset_is_listed_with_its_changes():
    listed = run("rules").out
    assert re.findall(r"^\S+$", listed, re.MULTILINE) == list(Rules.PRESETS)
    assert "Time for a turn: 1 minute" in listed


@pytest.mark.parametrize("game", GAMES)
def test_a_printed_file_reads_back_with_every_switch_turned_on(tmp_path, game):
    rules_type = GAMES[game].rules_type
    printed = run("rules", "standard", "--game", game).out
    path = tmp_path / "house.toml"
    path.write_text(re.sub(r"^# (?=\w+ = |\[\[)", "", printed, flags=re.MULTILINE), "utf-8")
    assert all(re.search(rf"^\W*{key}\b", printed, re.MULTILINE) for key in rules_type.switches())
    assert rules_type.load(path) == rules_type.preset("standard")


def test_a_rules_file_changes_a_verdict(tmp_path):
    path = tmp_path / "house.toml"
    path.write_text("one_after_thirteen = true\n")
    turn = ("check", "--rack=r12 r13 r1", "--after=r12 r13 r1")
    assert (run(*turn).status, run(*turn, "--rules", path).status) == (1, 0)


def test_the_manual_has_every_switch_value_and_preset():
    manual = (Path(__file__).parents[2] / "docs/players/rules.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([\w-]+)` \| (.*?) \|", manual, re.MULTILINE))
    assert set(rows) == {*Rules.switches(), *Rules.PRESETS}
    for key, switch in Rules.switches().items():
        if switch.kind == "choice":
            assert re.findall(r'"(.*?)"', rows[key]) == list(switch.choices)
