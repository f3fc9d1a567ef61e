import pytest

from rummi.core.errors import InputError
from rummi.core.rules import STANDARD, Rules
from rummi.service.solver import Question, arrange_table, best_play, read_text


def entered(table, rack="", rules=STANDARD):
    return Question(table=table, rack=rack, rules=rules.to_data())


@pytest.mark.parametrize(
    ("typed", "table", "arranged"),
    [
        ("R5-3; kbo7", "r3 r4 r5, k7 b7 o7", False),
        ("r3-5, k7 b7", "r3 r4 r5, k7 b7", False),
        ("r3 r9 r4 r8 r5 r7", "r3 r4 r5, r7 r8 r9", True),
        ("r3 k13 r4 b1 r5 r6", "r3 r4 r5 r6, k13 b1", True),
    ],
)
def test_text_is_kept_even_where_it_is_no_valid_table(typed, table, arranged):
    answer = read_text(entered(typed, "2 red, *"))
    assert answer == {
        "table": table,
        "rack": "r2 J",
        "arranged": arranged,
        "keep": "",
        "must_play": "",
    }


def test_arranging_leaves_sets_alone_and_ignores_the_rules_of_a_turn():
    locked = Rules.preset("classic")
    table = arrange_table(
        entered("b1 b2 b3, o1 o2 o3, k1 k2 k3, r3 r4 J r6, b6, o6", rules=locked)
    )["table"]
    assert sorted(table.split(", ")) == ["b1 b2 b3", "b6 o6 r6", "k1 k2 k3", "o1 o2 o3", "r3 r4 J"]


def test_arranging_names_the_fewest_misfits():
    with pytest.raises(InputError, match="b9 is left over"):
        arrange_table(entered("r3 r4, r5 b9"))


def test_a_row_that_is_no_set_is_never_arranged_unasked():
    with pytest.raises(InputError) as caught:
        best_play(entered("r3 r4 r5 k7 b7 o7", "r6"))
    assert caught.value.code == "invalid-set"
