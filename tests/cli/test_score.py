import json

from tests.cli.running import run

SHEET = "Round;Zoë;Bo;Cy\r\n1;0;1;2\r\n2;0;1;2\r\n3;40;30;0\r\n"


def score(tmp_path, text, *options):
    file = tmp_path / "sheet.csv"
    file.write_bytes(text.encode("cp1252"))
    return run("score", str(file), *options)


def test_json_has_the_totals_in_column_order_and_the_winners(tmp_path):
    status, out, err = score(tmp_path, SHEET, "--json")
    answer = json.loads(out)
    assert status == 0
    assert err.splitlines() == [
        "rummi: The players are Zoë, Bo and Cy. "
        "The rows were read as the leftover sums of single rounds.",
        "rummi: The file was read as Windows-1252. If a name is garbled, set the encoding.",
        "rummi: --players, --rows and --encoding change how the sheet is read.",
    ]
    assert list(answer.pop("totals").items()) == [("Zoë", -34), ("Bo", -32), ("Cy", 66)]
    assert answer == {"winners": ["Cy"]}


def test_the_rules_decide_the_winner(tmp_path):
    _, out, _ = score(tmp_path, SHEET, "--rules", "retail")
    assert out.splitlines() == [
        "Zoë    -34  2 rounds won",
        "Bo     -32  0 rounds won",
        "Cy     +66  1 round won",
        "Winner after 3 rounds: Zoë",
    ]


def test_a_level_match_is_shared_and_notices_stay_out_of_the_result(tmp_path):
    _, out, err = score(tmp_path, "A,B\n0,5\n5,0\nThe end", "--json")
    assert json.loads(out)["winners"] == ["A", "B"]
    assert "Line 4 was skipped" in err


def test_the_players_can_be_named(tmp_path):
    sheet = 'Minuutit;"Lee, Ann";Bo\n25;0;5'
    _, out, _ = score(tmp_path, sheet, "--players", '"Lee, Ann", bo', "--json")
    assert json.loads(out)["totals"] == {"Lee, Ann": 5, "Bo": -5}


def test_a_wrong_row_is_bad_input(tmp_path):
    status, out, err = score(tmp_path, "A,B\n0,5\n5,-4")
    assert (status, out) == (2, "")
    assert "Line 3 (round 2): The scores do not add up to zero" in err
