"""Every line of cases/inputs.jsonl, held to the result that it calls right."""

import json

import pytest

from tests.cases import load_cases
from tests.cli.running import run
from tests.records.sheets.workbooks import ods, xlsx

CASES = {case["id"]: case for case in load_cases("inputs")}

# The case, further options, the totals in column order, the winner, and words that must be said.
SHEETS = [
    ("counter-column", "", [-2, 2], "South", "The players are North and South."),
    ("sat-out", "", [42, -29, -13], "North", "West sat out"),
    ("sideways", "", [29, -29], "North", "sideways"),
    ("running-totals", "", [150, -79, -71], "North", "scores of single rounds"),
    ("running-totals", "--rows totals", [60, -26, -34], "North", "read as running totals"),
    ("winner-only", "", [-31, 31], "South", "leftover sums"),
    ("winner-only", "--rows scores", [48, 17], "North", "scores of single rounds"),
    ("lowest-total", "--rules house.toml", [10, 2, 95], "South", "leftover sums"),
    ("turkish-code-page", "", [23, -23], "Kuzey", "read as Windows-1252"),
    ("turkish-code-page", "--encoding cp1254", [23, -23], "Kuzey", "Kuzey and Doğu"),
    ("workbook", "", [42, -18, -24], "North", "North, South and West"),
]
TILES_PLAYED = {"descending-run": 3, "own-language": 3, "shared-colour": 3, "commas-within-sets": 1}
REFUSALS = {
    "row-per-player": "Give each player a column",
    "or-for-orange": "“or5” could be one tile or several",
    "joker-note": "“J(r7)” could be two tiles",
    "minus-tile": "The minus in “-r5”",
    "star-bullets": "bullets or jokers",
    "joker-zero": "“J0” is not a tile",
    "preset-guess": "There is no preset “”. Choose from: standard, retail,",
}


@pytest.fixture
def run_case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.toml").write_text('scoring = "leftovers"')

    def run_case(name, options="", save=None):
        case = CASES[name]
        _, *arguments = f"{case['command']} {options}".split()
        if "file" not in case:
            return run(*arguments, "--table", case["table"], "--rack", case["rack"])
        text = case["file"]
        content = save(text) if save else text.encode(case.get("encoding", "utf-8"))
        (tmp_path / "FILE").write_bytes(content)
        return run(*arguments)

    return run_case


def test_every_case_is_tested():
    assert {name for name, *_ in SHEETS} | set(TILES_PLAYED) | set(REFUSALS) == set(CASES)


@pytest.mark.parametrize(("name", "options", "totals", "winner", "said"), SHEETS)
def test_sheets(run_case, name, options, totals, winner, said):
    for save in (xlsx, ods) if name == "workbook" else (None,):
        _, out, err = run_case(name, options, save)
        answer = json.loads(out)
        assert (list(answer["totals"].values()), answer["winners"]) == (totals, [winner])
        assert said in err


@pytest.mark.parametrize(("name", "tiles"), TILES_PLAYED.items())
def test_typed_tiles(run_case, name, tiles):
    assert json.loads(run_case(name).out)["tiles"] == tiles


@pytest.mark.parametrize(("name", "cause"), REFUSALS.items())
def test_refusals(run_case, name, cause):
    status, out, err = run_case(name)
    assert (status, out) == (2, "")
    assert cause in err
