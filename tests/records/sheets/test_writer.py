import csv
import io

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from rummi.core.names import is_blank, name_key, tidy
from rummi.core.rules import Rules
from rummi.core.text_files import decode
from rummi.records.sheets.reader import read_sheet
from rummi.records.sheets.sheet import Rack, Racks, Scores, Sheet
from rummi.records.sheets.writer import write_sheet

AWKWARD = [
    "Max",
    "Total",
    "Round",
    "Winner",
    "7",
    "-",
    "R1",
    "pts",
    "Name",
    "blocked",
    "# x",
    "1.2.3",
]
PIECES = st.sampled_from([*"=+-@';,\"|/ ", "---", "SUM(A1)", *AWKWARD]) | st.text(max_size=3)
NAMES = st.lists(PIECES, min_size=1, max_size=4).map("".join).map(tidy)


def played_by(names, preset="standard"):
    rounds = [Racks((Rack(laid=50), Rack(7, laid=70)), 0), Racks((Rack(3), Rack(laid=31)), 1)]
    return Sheet(tuple(names), Rules.preset(preset), tuple(rounds))


def read_back(sheet, separator=","):
    return read_sheet(decode(write_sheet(sheet, separator)), sheet.rules)


def test_the_export_is_a_plain_table():
    written = write_sheet(played_by(["Max", "=1+1"]))
    assert written.decode() == "\ufeffRound,Max,'=1+1\r\n1,7,-7\r\n2,-3,3\r\nTotal,4,-4\r\n"


@given(NAMES, NAMES, st.sampled_from(["standard", "five-hundred"]), st.sampled_from(",;"))
@example("x;=1+1", '";@cmd', "five-hundred", ",")
@example("x,=1+1", '",@cmd', "standard", ";")
@example("-", "7", "five-hundred", ",")
@example("'Total", "''=", "standard", ",")
def test_any_names_read_back_and_none_becomes_a_formula(first, second, preset, separator):
    assume(name_key(first) != name_key(second) and not (is_blank(first) or is_blank(second)))
    sheet = played_by([first, second], preset)
    back, notices, _ = read_back(sheet, separator)
    assert (back.players, back.standing(), notices) == (sheet.players, sheet.standing(), [])
    text = decode(write_sheet(sheet, separator))
    for delimiter in ",;":
        for row in csv.reader(io.StringIO(text), delimiter=delimiter):
            risky = [cell for cell in row if cell.strip().startswith(tuple("=+-@"))]
            assert all(cell[1:].isdigit() for cell in risky)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_player_named_like_part_of_the_layout_reads_back(name):
    assert read_back(played_by([name, "R2"])).sheet.players == (name, "R2")


def test_a_round_won_without_points_keeps_its_winner():
    level = Racks((Rack(numbers=(1, 3)), Rack(numbers=(4,))), None)
    sheet = Sheet(("Ann", "Bo"), Rules.preset("retail"), (level,))
    assert read_back(sheet).sheet.standing().rounds_won == (0, 1)


@pytest.mark.parametrize(
    ("rules", "entry"),
    [
        (Rules(), Scores((48, 0, 3), as_written=True)),
        (Rules(scoring="leftovers"), Scores((0, 0, 7), winner=1)),
        (Rules(scoring="leftovers"), Racks((Rack(3), Rack(2), Rack(7)), None)),
    ],
)
def test_scores_that_do_not_add_up_to_zero_read_back(rules, entry):
    sheet = Sheet(("Ann", "Bo", "Cy"), rules, (entry,), stopped=True)
    back, notices, _ = read_back(sheet)
    assert (back._replace(stopped=True).standing(), notices) == (sheet.standing(), [])


def test_an_export_that_is_read_under_other_rules_says_who_had_won():
    rounds = (Scores((1, -1)), Scores((1, -1)), Scores((-9, 9)))
    written = write_sheet(Sheet(("Ann", "Bo"), Rules.preset("retail"), rounds))
    [notice] = read_sheet(decode(written), Rules()).notices
    assert "says that Ann won" in str(notice)
