from pathlib import Path

import pytest

from rummi.core.errors import RummiError
from rummi.core.rules import STANDARD
from rummi.records.sheets.sheet import Scores, Sheet
from rummi.server.store.schema import keepers, sheets
from rummi.server.store.sheets import SheetStore
from rummi.service.scorepad.document import FORMAT, dump, load

NAMES = ("Ann", "Bo'); --")
BLANK, PLAYED = dump(Sheet(NAMES, STANDARD)), dump(Sheet(NAMES, STANDARD, (Scores((5, -5)),)))


def refusal(call, *arguments):
    with pytest.raises(RummiError) as caught:
        call(*arguments)
    return caught.value.code


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_sheet_of_each_format_opens(version):
    sheet = load(Path(__file__).with_name(f"format-{version}.json").read_text(encoding="utf-8"))
    assert sheet.players == ("Ann", "Zoë", "Cy")
    assert (sheet.rules.preset_name, sheet.starter(3)) == ("tournament", 1)
    assert sheet.standing() == ((244, -15, -229), (1, 2, 0), True, (1,))


def test_a_stored_sheet_opens_with_names_that_are_now_refused():
    stored = dump(Sheet(("Ann", "Ann\u2800", "\u3164"), STANDARD))
    assert load(stored).players == ("Ann", "Ann\u2800", "Player 3")


def test_an_export_is_parted_as_excel_expects_it_in_the_pages_language(visitor):
    ann = visitor()
    sheet = {"players": ["A", "B"], "rounds": [{"scores": [5, -5]}]}
    address = f"/score/{ann.http('POST', '/api/sheets', json=sheet).json()['code']}/sheet.csv"
    assert "Round,A,B" in ann.http("GET", address).text
    german = ann.http("GET", address, headers={"Accept-Language": "de-DE"})
    assert "Round;A;B" in german.text
    as_file = {"Content-Type": "application/octet-stream"}
    back = ann.http("POST", "/api/sheet-files", content=german.content, headers=as_file).json()
    assert back["standing"]["totals"] == [5, -5]


def test_a_sheet_from_first_round_to_deletion(engine):
    ann, bo = SheetStore(engine, "ann"), SheetStore(engine, "bo")
    stored = ann.create(BLANK)
    assert ann.replace(stored, 1, PLAYED).version == 2
    assert ann.replace(stored, 1, PLAYED).version == 2, "a repeated change is no new one"
    assert refusal(ann.replace, stored, 1, BLANK) == "stale-sheet"

    watched = bo.find(stored.code.lower())
    assert (watched.body, watched.is_keeper, bo.mine()) == (PLAYED, False, [])
    assert refusal(bo.replace, watched, 2, BLANK) == "not-keeper"
    assert refusal(bo.delete, watched) == refusal(bo.new_token, watched) == "not-keeper"
    assert refusal(bo.claim, watched, "") == "no-token"

    replaced, token = ann.new_token(stored), ann.new_token(stored)
    watched = bo.find(stored.code)
    assert token not in watched
    assert refusal(bo.claim, watched, replaced) == "no-token"
    assert bo.replace(bo.claim(watched, token), 2, BLANK).body == BLANK
    assert [each.code for each in bo.mine()] == [stored.code]

    ann.delete(stored)
    assert refusal(bo.find, stored.code) == "no-sheet"
    with engine.connect() as connection:
        assert connection.execute(keepers.select()).all() == []


def test_a_newer_or_damaged_sheet_is_left_untouched_and_hides_no_other(server, visitor):
    ann = visitor()
    bodies = {'{"format": 99}': "newer-sheet", '{"format": 1, "pla': "damaged-sheet"}
    sound, *codes = [
        ann.http("POST", "/api/sheets", json={"players": ["A", "B"]}).json()["code"]
        for _ in range(3)
    ]
    for code, (body, expected) in zip(codes, bodies.items(), strict=True):
        with server.engine.begin() as connection:
            connection.execute(sheets.update().where(sheets.c.code == code).values(body=body))
        change = {"version": 1, "sheet": {"players": ["A", "B"]}}
        assert ann.http("PUT", f"/api/sheets/{code}", json=change).json()["code"] == expected
        assert SheetStore(server.engine, "").find(code).body == body
    assert sound in ann.http("GET", "/score").text


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"players": ["Ann"]}, "2 to 8 players"),
        ({"players": ["Ann", " ann\u200b"]}, "Two players have the name"),
        ({"players": ["Ann", "x" * 61]}, "1 to 60 characters"),
        ({"players": ["A", "B"], "rules": {"preset": "/etc/hosts"}}, "There is no preset"),
        ({"players": ["A", "B"], "rounds": [{}]}, "Round 1: It does not have one entry"),
        ({"players": ["A", "B"], "rounds": [{"scores": [5, -4]}]}, "do not add up to zero"),
    ],
)
def test_an_impossible_sheet_is_not_stored(visitor, sheet, cause):
    response = visitor().http("POST", "/api/sheets", json=sheet)
    assert response.status_code == 400
    assert cause in response.json()["reason"]
