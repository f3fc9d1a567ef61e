import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummi.core.errors import InputError
from rummi.core.rules import Rules
from rummi.core.text_files import decode
from rummi.records.sheets.reader import read_sheet

TOTALS = {"Ann": 42, "Bo": -46, "Cy": 4}


def read(text, preset="standard", scoring=None, **choices):
    rules = Rules(scoring=scoring) if scoring else Rules.preset(preset)
    sheet, notices, _ = read_sheet(text, rules, **choices)
    return dict(zip(sheet.players, sheet.standing().totals, strict=True)), list(map(str, notices))


SAME_SHEET = {
    "signed": "Ann,Bo,Cy\n48,-35,-13\n-6,-11,17",
    "leftovers": "Ann,Bo,Cy\n0,35,13\n6,11,0\n",
    "both kinds": "Ann,Bo,Cy\n0,35,13\n-6,-11,+17",
    "semicolons": "Ann;Bo;Cy\n0,0;35,0;13,0\n6,00;11,00;0,00",
    "tabs": "Ann\tBo\tCy\n0\t35\t13\n6\t11\t0",
    "tabs to line up": "Ann\t\tBo\tCy\n0\t35\t\t13\n6\t11\t\t0",
    "spaces": "Ann Bo Cy\n 0 35 13\n 6 11  0",
    "spaces and labels": "Ann Bo Cy\nRound 1 0 35 13\nRound 2 6 11 0\nTotal 42 -46 4",
    "typed labels": "Ann, Bo, Cy\nRound 1: 0, 35, 13\nRound 2: 6, 11, 0\nTotal: 42, -46, 4",
    "a list": "Ann, Bo, Cy\n1. 0, 35, 13\n2. 6, 11, 0",
    "markdown": "| Ann | Bo | Cy |\n|--:|--:|--:|\n| 0 | 35 | 13 |\n| 6 | 11 | 0 |",
    "separator line": "sep=;\nAnn;Bo;Cy\n0;35;13\n6;11;0",
    "rows in one cell": '"Ann,Bo,Cy"\n"0,35,13"\n"6,11,0"',
    "quotes": '"Ann", "Bo", "Cy"\n"0", "35", "13"\n="6",\'11,0',
    "signs": "Ann,Bo,Cy\n+ 48,−35,–13\n(6),11-,17 pts",
    "scientific": "Ann,Bo,Cy\n0E+00,3.5E+01,1.30E+01\n6,11,0",
    "dash for zero": "Ann,Bo,Cy\n - ,35,13\n6,11,–",
    "odd spaces": "\u200eAnn\u00a0,Bo, Cy\n0,\u00a035,13\u200b\n6,11,0",
    "title": "Rummi night, Friday, at home, Leeds\nDate:,2024-03-01\n\nAnn,Bo,Cy\n0,35,13\n6,11,0",
    "title with numbers": "Cup;2024\n12 March 2024;;\n;;\nAnn;Bo;Cy\n0;35;13\n6;11;0",
    "title over a blank corner": "Rummi,night,Friday,home\n,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0",
    "units": "Ann,Bo,Cy\npts,pts,pts\n0,35,13\n6,11,0",
    "dashes under the names": "Ann,Bo,Cy\n,-,\n0,35,13\n6,11,0",
    "empty rows and edges": "\n,,,,\n,Ann,Bo,Cy,\n,0,35,13,\n,,,,\n\n,6,11,0,",
    "round column": "Round,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0\n3,,,\n4",
    "round column last": "Ann,Bo,Cy,#\n0,35,13,1\n6,11,0,2",
    "round labels": "Leg,Ann,Bo,Cy\nR1,0,35,13\nR2,6,11,0",
    "unknown word for round": "Kierros,Ann,Bo,Cy\n1,48,-35,-13\n2,-6,-11,17",
    "index": ",Ann,Bo,Cy\n0,0,35,13\n1,6,11,0",
    "newest first": "Game,Ann,Bo,Cy\n2,6,11,0\n1,0,35,13",
    "dates": "Datum;Runde;Ann;Bo;Cy\n01.03.2024;1;0;35;13\n;2;6;11;0",
    "dates unnamed": ",Ann,Bo,Cy\n1 Mar,0,35,13\n2024-03-08,6,11,0",
    "date serials": "Day,Ann,Bo,Cy\n45352,0,35,13\n45359,6,11,0",
    "notes": 'Round,Ann,Bo,Cy,Notes\n1,0,35,13,"total luck,\nreally"\n2,6,11,0,close, 2 tiles',
    "winner and check": "Ann,Bo,Cy,Winner,Sum\n48,-35,-13,ann,0\n-6,-11,17,Cy,0",
    "running total columns": "Ann,Ann total,Bo,Bo total,Cy\n48,48,-35,-35,-13\n-6,42,-11,-46,17",
    "totals": "Round,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0\nTotal,42,-46,4",
    "totals as written": "Runde;Ann;Bo;Cy\n1;0;35;13\n2;6;11;0\nSumme:;6;46;13",
    "totals on top": "Round,Ann,Bo,Cy\nTotal,42,-46,4\n1,0,35,13\n2,6,11,0",
    "totals without room": "Ann,Bo,Cy\n0,35,13\n6,11,0\nTotal,42,-46,4",
    "totals over a score": "Ann,Bo,Cy\n0,35,13\n6,11,0\nTOTAL,46,13",
    "totals named last": "Ann,Bo,Cy\n0,35,13\n6,11,0\n42,-46,4,Total",
    "totals as formulas": "#,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0\nΣ,=SUM(B2:B3),=SUM(C2:C3),",
    "subtotals": "#,Ann,Bo,Cy\n1,0,35,13\nSubtotal,48,-35,-13\n2,6,11,0\nSubtotal,-6,-11,17",
    "header repeated": "Ann,Bo,Cy\n0,35,13\nAnn,Bo,Cy\n6,11,0",
}


@pytest.mark.parametrize("text", SAME_SHEET.values(), ids=SAME_SHEET)
def test_the_same_sheet_written_otherwise(text):
    assert read(text) == (TOTALS, [])


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("Ann,Bo,Cy\n0,35,13\n6,11,0\n42,-46,4", "Line 4 was taken for the totals"),
        ("Ann,Bo,Cy\n0,35,13\n6,11,0\n-----\n6,46,13", "Line 5 was taken for the totals"),
        ("#,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0\nYhteensä,42,-46,4", "Line 4 was taken for the totals"),
        ("Ann,Bo,Cy\n0,35,13\n6,11,0\nGood game", "Line 4 was skipped: “Good game”"),
        ("Ann,Bo,Cy\n0,35,13\n# 1, 2, 3\n6,11,0", "Line 3 was skipped"),
        ("Ann,Bo,Cy,Mood\n0,35,13,fine\n6,11,0,", "“Mood” holds no scores"),
        ("Paikka,Ann,Bo,Cy\nPub,0,35,13,close\nInn,6,11,0,", "“Paikka” holds no scores"),
        ("Ann,Bo,Cy,Huom\n0,35,13,2 jokers\n6,11,0,total luck", "“Huom” holds no scores"),
        ("Ann,Bo,Cy,Dee\n0,35,13,\n6,11,0,", "“Dee” holds no scores"),
        ("#,Ann,Bo,Cy\n1,0,35,13\n2,6,11,0\nTotal,42,-46,4\nWins,1,0,1", "Line 5 was skipped"),
        ("Ann,Bo,Cy,Minutes\n0,35,13,20\n6,11,0,14", "“Minutes” was left out"),
        ("Di,Ed,Flo\nAnn,Bo,Cy\n0,35,13\n6,11,0", "Line 1 was skipped"),
        ("Round,Ann,Bo,Cy\n1,0,35,13\n1,6,11,0", "round 1 follows round 1"),
        ("Round,Ann,Bo,Cy\n1,0,35,13\n3,6,11,0", "round 3 follows round 1"),
    ],
)
def test_what_is_left_out_or_assumed_is_said(text, notice):
    totals, notices = read(text)
    assert totals == TOTALS
    assert len(notices) == 1
    assert notice in notices[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings(encoding, line_end):
    data = f"Jürgen;Zoë{line_end}5;–5{line_end}".encode(encoding)
    assert read(decode(data)) == ({"Jürgen": 5, "Zoë": -5}, [])


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Ann,Bo,Cy\n3,10,30,blocked", {"Ann": 34, "Bo": -7, "Cy": -27}),
        ("Ann,Bo,Cy,Blocked\n3,10,30,x", {"Ann": 34, "Bo": -7, "Cy": -27}),
        ("Ann,Bo,Cy\n0,0,0\n5,0,-5", {"Ann": 5, "Bo": 0, "Cy": -5}),
        ("Round\tMary Ann\tBo\nRound 1\t0\t5", {"Mary Ann": 5, "Bo": -5}),
        ("Ann,Bo\n0,2\n0,2\n0,1\n0,1", {"Ann": 6, "Bo": -6}),
        ("Ann,Bo,Cy\n0,5,5\n0,8,8", {"Ann": 26, "Bo": -13, "Cy": -13}),
        ("Tag,No,Bo\n0,5,9\n7,0,1", {"Tag": 7, "No": 3, "Bo": -10}),
        ("Min,Bo,Max\n0,5,9\n7,0,1", {"Min": 7, "Bo": 3, "Max": -10}),
        ("Winner,Max,Bo\nMax,0,5\nBo,1,0", {"Max": 4, "Bo": -4}),
        ("Ann,Bo,'Sum\n0,5,9", {"Ann": 14, "Bo": -5, "Sum": -9}),
        ("A,B,C\n1,-1,0\n2,-2,0\n3,0,-3", {"A": 6, "B": -3, "C": -3}),
        ("Player 1,Player 2\n0,5", {"Player 1": 5, "Player 2": -5}),
        ("May,June,Jan\n0,5,1", {"May": 6, "June": -5, "Jan": -1}),
        ("Mary Ann   Bo\n0   5", {"Mary Ann": 5, "Bo": -5}),
        ('"Lee, Ann";Bo\n0;5', {"Lee, Ann": 5, "Bo": -5}),
        ("'t Hooft,Bo\n0,5", {"'t Hooft": 5, "Bo": -5}),
        ("#,A,B\n1,10,-10\n2,5,-5\n3,15,-15", {"A": 30, "B": -30}),
        ('#,A,B\n1,600,-600\n2,500,-500\nTotal,"1,100","-1,100"', {"A": 1100, "B": -1100}),
    ],
)
def test_sheets_that_invite_a_misreading(text, totals):
    assert read(text) == (totals, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No score sheet was found"),
        ("Ann\n5\n7", "No score sheet was found"),
        ("0,35,13\n6,11,0", "Line 1: These numbers have no row of players’ names"),
        ("Ann,Bo", "Line 1: No round follows"),
        ("Round,Ann\n1,5", "2 to 8 players, and this one has 1"),
        ("Ann,ann\n0,5", "Two players have the name “ann”"),
        ("Ann,Bo,Cy\n0,0,5", r"Line 2 \(round 1\): Ann and Bo each have 0"),
        ("Ann,Bo,Cy\n0,1,2\n\n48,35,13", r"Line 4 \(round 2\): Nobody has 0"),
        ("Ann,Bo,Cy\n40,-35,-13", "Ann gains 40 and the others lose 48"),
        ("Ann,Bo,Cy\n0,-35,-13", r"Give the winner \+48"),
        ("Ann,Bo,Cy\n10,5,-15", "Ann and Bo each gain points"),
        ("Ann,Bo\n0,+5", "Bo gains 5 and the others lose 0"),
        ("Ann,Bo,Cy\n,35,13", "Ann has no number"),
        ("Ann,Bo,Cy\n0,35\n0,2", "Cy has no number"),
        ("Mary Ann Bo\n0 35\n0 2", "Bo has no number"),
        ("Ann,Bo,Cy\n0,35,abc", "Cy has “abc”"),
        ("Ann,Bo,Cy\n0,35,1O\n2,0,l3", "Cy has “1O”"),
        ("Ann,Bo\n0,5\nnil,five", "Ann has “nil”"),
        ("Ann,Bo\n0,5\n0,2.5", "Bo has “2.5”"),
        ("Ann;Bo\n0;5\n0;1.000", "Bo has “1.000”"),
        ("Ann,Bo,Cy\n0,35,13\n6,11,0\n7;0;2", r"Line 4 \(round 3\): Ann has “7;0;2”"),
        ("Ann,Bo\n0,5\n0,5,7", "Line 3: “7” stands in column 3"),
        ("Ann,,Cy\n0,5,7", "“5” stands in column 2"),
        ("Ann,Bo\n0,2024", "all the tiles together are worth only 788"),
        ("Ann,Bo\n0,5\nBo,Ann\n0,7", "Line 3 .* Ann has “Bo”"),
        ("Ann,Bo,Winner\n0,5,Bo", "Bo is named as the winner, but by the numbers Ann won"),
        ("Ann,Bo,Cy\n4,4,9,blocked", "Ann and Bo tie on 4"),
        ("#,Ann,Bo\n1,0,5\n2,0,7\nTotal,12,-13", "Line 4: The total for Bo says -13, .* -12"),
        ("#,Ann,Bo\nTotal,90,-90\n1,0,5", "Line 2: The total for Ann says 90"),
        ("Ann,Bo\n10,-10\n5,-5\n15,-15", "Line 4: This could be a round, or the totals"),
        ("#,Ann,Bo\n1,0,5\n2,0,7\nVoitot,2,0", "“Voitot, 2, 0” is neither"),
        ("#,Ann,Bo\n1,0,5\n2,0,7\nTotal,12,-12\n,2,0", "Line 5: “2, 0” is neither"),
        ("Ann,Bo\n" + "x" * 200_000, "Line 2: It is longer than"),
        ("peli,nimi,pisteet\n1,Ann,0\n1,Bo,5\n2,Ann,7\n2,Bo,0", "Give each player a column"),
        ("Player,Round,Score\nAnn,1,5\nBo,1,-5\nAnn,2,3\nBo,2,-3", "Give each player a column"),
        ("Name,1,2\nAnn,0,5\nBo,7,2", r"Column 3 \(round 2\): Nobody has 0"),
        ("Ann,Bo,Cy\n48,-35,-13\n-6,7,", "Cy has no number"),
        ("Ann Bo Cy\n48 -35 -13\n-6 6", "Cy has no number"),
        ("Ann,Bo,Cy\n5,-5,-1\n3,-3,0", "Ann gains 5 and the others lose 6"),
        ("Ann,\u3164\n0,5", "characters that can be seen"),
        ("Ann,Ann\u2800\n0,5", "Two players have the name"),
        ('Ann,Bo,Notes\n0,5,"close\n7,0,\n0,2,', "Line 2: A quotation mark is opened"),
        ("Ann,Bo\n" + "0,5\n" * 1001, "at most 1000 rounds"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_line_and_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


ROUNDS = {
    "leftovers": ["0,35,13", "6,11,0", "4,0,9", "0,2,20"],
    "signed": ["48,-35,-13", "-6,-11,17", "-4,13,-9", "22,-2,-20"],
}
AFTER_FOUR = {"Ann": 60, "Bo": -35, "Cy": -25}


@pytest.mark.parametrize("kind", ROUNDS)
@pytest.mark.parametrize("in_front", [True, False])
@pytest.mark.parametrize(
    "column",
    [
        "1 2 3 4",
        "1 2 3 1",
        "1 1 2 2",
        "4 3 2 1",
        "第1局 第2局 第3局 第4局",
        "2025 2025 2026 2026",
        "46082 46082 46089 46089",
        "2026年3月1日 2026年3月1日 2026年3月8日 2026年3月8日",
        "Ann Cy Bo Ann",
        "48 17 13 22",
    ],
)
def test_a_column_under_an_unknown_heading_is_told_by_its_cells(kind, in_front, column):
    pairs = zip(["Пункт", *column.split()], ["Ann,Bo,Cy", *ROUNDS[kind]], strict=True)
    text = "\n".join(",".join(pair if in_front else pair[::-1]) for pair in pairs)
    assert read(text)[0] == AFTER_FOUR


@pytest.mark.parametrize(
    "text",
    [
        "Min.,Ann,Bo,Cy\n25,48,-35,-13\n12,-6,-11,17",
        "Ann,Ann yht.,Bo,Bo yht.,Cy\n48,48,-35,-35,-13\n-6,42,-11,-46,17",
    ],
)
def test_signed_rows_tell_the_players_by_adding_up_to_zero(text):
    totals, notices = read(text)
    assert totals == TOTALS
    assert notices and all("was left out" in notice for notice in notices)


def test_a_column_that_stays_at_one_or_only_rises_is_not_passed_over_in_silence():
    text = "Date,Pöytä,Viikko,Ann,Bo\n1.3.26,1,9,0,5\n8.3.26,1,10,0,4\n22.3.26,1,12,14,0"
    totals, notices = read(text)
    assert list(totals) == ["Viikko", "Ann", "Bo"]
    assert "“Pöytä” was left out" in notices[0]
    assert "“Viikko” was taken for a player, but may count" in notices[1]


def test_two_rows_cannot_tell_a_count_from_a_player():
    text = "Ann,Bo,Cy\n1,0,5\n2,7,0"
    doubt = "“Ann” was taken for a player, but may count the rounds."
    assert read(text) == ({"Ann": -3, "Bo": -1, "Cy": 4}, [doubt])
    assert read(text, players=("cy", "Bo")) == ({"Bo": -2, "Cy": 2}, [])
    with pytest.raises(InputError, match="has “Ann”, “Bo” and “Cy”, but no “Di”"):
        read(text, players=("Ann", "Di"))
    assert read("0,35,13\n6,11,0", players=("Ann", "Bo", "Cy")) == (TOTALS, [])


@pytest.mark.parametrize(
    "top", ["", "Name,1,2,Total", "Pelaaja,Kierros 1,Kierros 2,Summe", ",1.3.26,8.3.26,Total"]
)
def test_a_sheet_may_run_sideways(top):
    rows = ["Ann,0,6,42", "Bo,35,11,-46", "Cy,13,0,4"]
    totals, notices = read("\n".join([top, *rows]))
    assert totals == TOTALS
    assert "sideways" in notices[0]


@pytest.mark.parametrize(
    "row", ["-6,6,", "-6,6", "-6,6,pausiert", "-6,6,–", "6,0,", "6,0,x", "6,0,-", "6,0,n/a"]
)
def test_a_player_may_sit_out_a_round_that_is_whole_without_them(row):
    assert read(f"Ann,Bo,Cy\n0,35,13\n{row}") == (
        {"Ann": 42, "Bo": -29, "Cy": -13},
        ["Line 3 (round 2): Cy sat out."],
    )


@pytest.mark.parametrize(
    ("rows", "text", "totals"),
    [
        ("totals", "A,B\n10,-10\n5,-5\n15,-15", {"A": 15, "B": -15}),
        ("totals", "A,B,C\n48,0,0\n48,17,\nTotal,48,17,0", {"A": 48, "B": 17, "C": 0}),
        ("scores", "A,B\n48,35\n-2,7", {"A": 46, "B": 42}),
        ("leftovers", "A,B,C\n0,-35,-13\n3,10,30", {"A": 82, "B": -42, "C": -40}),
    ],
)
def test_the_rows_are_read_as_told(rows, text, totals):
    assert read(text, rows=rows)[0] == totals


def test_where_leftovers_score_each_is_charged_their_own_rack():
    text = "A,B,C\n0,2,90\n4,4,9\n-5,12,-7\n0,-1,-1"
    assert read(text, scoring="leftovers") == ({"A": 9, "B": 7, "C": 107}, [])


def test_where_melds_score_the_numbers_are_scores():
    assert read("Ann,Bo\n120,35\n-8,90", "five-hundred") == ({"Ann": 112, "Bo": 125}, [])
    with pytest.raises(InputError, match="look like leftover sums"):
        read("Ann,Bo\n0,35\n8,0", "five-hundred")


PIECES = ["Ann", "Bo", "Round", "Total", "Winner", "0", "1", "2", "-5", "5", "", " ", '"', "---"]
ROWS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=5)


@settings(max_examples=300)
@given(st.lists(ROWS, max_size=5), st.sampled_from(",;\t "), st.sampled_from(["", "A,B\n0,1\n"]))
def test_any_text_is_refused_or_gives_a_balanced_sheet(rows, mark, start):
    with contextlib.suppress(InputError):
        totals, _ = read(start + "\n".join(mark.join(row) for row in rows))
        assert sum(totals.values()) == 0
