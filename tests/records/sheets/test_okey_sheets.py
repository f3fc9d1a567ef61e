import json

import pytest

from rummi.core.errors import InputError
from rummi.records.sheets.reader import read_sheet
from rummi.records.sheets.sheet import find_rules
from rummi.records.sheets.writer import write_sheet
from rummi.service.scorepad.document import SheetDocument, dump, load

NAMES = ["Ann", "Bo", "Cy", "Di"]
WORKED = [{}, {"numbers": [5, 13]}, {"points": 11, "pairs": True}, {"opened": False}]


def sheet(game, *rounds, players=NAMES, **rules):
    return SheetDocument(players=players, game=game, rules=rules, rounds=list(rounds)).read()


def scores(game, entry, **rules):
    return sheet(game, entry, **rules).outcomes()[0].scores


def test_the_worked_scores_of_okey_101():
    assert scores("okey101", {"winner": 0, "racks": WORKED}) == (-101, 18, 22, 202)
    doubled = {"winner": 0, "racks": WORKED, "okey_discard": True}
    assert scores("okey101", doubled) == (-202, 36, 44, 404)
    assert scores("okey101", {"winner": 0, "racks": WORKED}, partners=True) == (-101, 220) * 2


def test_okeys_and_penalties_are_never_doubled():
    racks = [{"penalties": 1}, {"okeys": 1}, *WORKED[2:]]
    entry = {"winner": 0, "racks": racks, "okey_discard": True}
    assert scores("okey101", entry) == (-101, 101, 44, 404)


def test_okey_counts_down_from_20_until_a_pair_is_at_0():
    entry = {"winner": 1, "pairs": True, "shown_by": 0}
    assert sheet("okey", entry).standing().totals == (16, 19, 15, 15)
    assert scores("okey", {"shown_by": 2}) == (-1, -1, 0, -1)
    assert sheet("okey", *[entry] * 5, partners=True).standing() == (
        (0, 15, 0, 15),
        (0, 5, 0, 5),
        True,
        (1, 3),
    )


@pytest.mark.parametrize(
    ("game", "entry", "more", "words"),
    [
        ("okey101", {"winner": 1, "racks": WORKED}, {}, "Ann did not go out"),
        ("okey101", {"winner": 0, "racks": WORKED, "at_once": True}, {}, "Bo had opened"),
        ("okey101", {"winner": 0, "racks": [{"opened": False}] * 4}, {}, "so has opened"),
        ("okey101", {"racks": [{"okeys": 1}] * 4}, {}, "only two okeys"),
        ("okey101", {"racks": [{"numbers": [7] * 3}] * 4}, {}, "tiles that the game lacks"),
        ("okey101", {"racks": [{"points": 999}] * 4}, {}, "no rack passes 273"),
        ("okey101", {"racks": WORKED[1:]}, {}, "one entry for each"),
        ("okey101", {"scores": [1, 2, 3, 4]}, {"partners": True}, "Ann and Cy are partners"),
        ("okey", {"winner": 0, "shown_by": 4}, {}, "one entry for each"),
        ("okey", {"winner": 0}, {"players": NAMES[:3], "partners": True}, "need four players"),
        ("okey", {"winner": 0}, {"players": [*NAMES, "Ed"]}, "2 to 4 players"),
        ("american", {"winner": 0}, {}, "Its games: sabra, okey, okey101"),
    ],
)
def test_what_cannot_have_happened_is_refused(game, entry, more, words):
    with pytest.raises(InputError, match=words):
        sheet(game, entry, **more)


SHEETS = [
    sheet("okey", {"winner": 1, "okey_discard": True}, {"shown_by": 0}, {}, partners=True),
    sheet("okey", {"winner": 3, "shown_by": 0}, {"shown_by": 0}),
    sheet("okey101", {"winner": 0, "racks": WORKED}, {"racks": [{"points": 9}, *WORKED[1:]]}),
    sheet("okey101", {"winner": 0, "racks": [{"penalties": 3}, *WORKED[1:]]}, partners=True),
]


@pytest.mark.parametrize("kept", SHEETS)
def test_a_sheet_is_stored_whole_and_its_export_reads_back(kept):
    assert load(dump(kept)) == kept
    read = read_sheet(write_sheet(kept).decode("utf-8-sig"), kept.rules)
    assert (read.sheet.standing(), read.notices) == (kept.standing(), [])


def test_a_stored_round_of_each_game_opens():
    racks = [{"opened": True, "pairs": True, "penalties": 1}, {"numbers": [4], "okeys": 1}]
    stored = {"format": 2, "players": ["Ann", "Bo"], "game": "okey101"}
    entry = {"winner": 0, "racks": racks, "okey_discard": True, "at_once": False}
    assert load(json.dumps(stored | {"rounds": [entry]})).standing().totals == (-303, 117)
    entry = {"winner": 0, "pairs": True, "okey_discard": False, "shown_by": 1}
    assert load(json.dumps(stored | {"game": "okey", "rounds": [entry]})).standing().totals == (
        19,
        16,
    )


def test_a_paper_sheet_of_okey_is_read_as_running_totals_once_that_is_said():
    text, rules = "Ann,Bo,Cy\n20,18,18\n16,18,14\n", find_rules("okey", {})
    with pytest.raises(InputError, match="running totals"):
        read_sheet(text, rules)
    standing = read_sheet(text, rules, rows="totals").sheet.standing()
    assert (standing.totals, standing.rounds_won) == ((16, 18, 14), (1, 1, 0))
