import pytest

from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.rules import Rules
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Lay, Timeout

RESTORED = "Ann left the table illegal: it was restored, at the cost of 3 tiles. "


def after(move, *, opened=True, pool="k1-4", beside="", **switches):
    rules = Rules.from_data({"preset": "classic", **switches})
    state = SABRA.start(rules, 2, b"", 0)._replace(
        racks=(parse_tiles("o5 o11 o12 b1 b2 b3 k9"), parse_tiles("r1")),
        table=parse_rows(f"k5 b5 r5 J{beside}"),
        pool=parse_tiles(pool),
        opened=(opened, True),
    )
    return SABRA.apply(state, move)


def told(state):
    assert SABRA.was_penalised(state)
    return str(SABRA.describe_move(state, ["Ann", "Bo"]))


@pytest.mark.parametrize(
    ("table", "setting", "rule"),
    [
        ("k5 b5 r5, o11 o12 J", {}, "The joker locks k5 b5 r5 J: the set may only grow"),
        ("kbor5, k10-12 J", {"freed_joker": "new-set", "beside": ", k10-12"}, "A freed joker"),
        ("k5 b5 r5 J, o11 o12", {}, "Every tile on the table must lie in a valid set"),
        ("k5 b5 r5, b1 b2 b3", {}, "No tile may leave the table."),
        ("k5 b5 r5 J, b1 b2 b3", {"opened": False}, "An opening needs sets from the rack alone"),
        ("k5 b5 r5, o11 o12 J", {"opened": False, "opening_table": "closed"}, "The sets on the"),
    ],
)
def test_a_penalty_names_its_rule_and_no_tile_of_the_rack(table, setting, rule):
    text = told(after(Lay(table), **setting))
    assert text.startswith(RESTORED + rule)
    assert not any(word in text for word in ("o5", "o11", "o12", "b1", "b2", "b3", "orange"))
    assert told(after(Timeout(parse_rows(table)), **setting)) == f"Time ran out. {text}"


@pytest.mark.parametrize(
    ("table", "pool", "text"),
    [
        (None, "k1 k2", "Time ran out with no tile laid, so Ann had to draw one."),
        (None, "", "Time ran out with the pool empty, so Ann passed."),
        ("k5 b5 r5 J, b1-3", "k1", "Time ran out on a legal play, so it stands. Ann "),
        ("k5 b5 r5 J, k9", "", "Time ran out. Ann left the table illegal: it was restored, and"),
        ("k5 b5 r5 J, r7-9", "k1-4", f"Time ran out. {RESTORED}Tiles must come from the table"),
    ],
)
def test_a_timeout_says_what_it_cost(table, pool, text):
    assert told(after(Timeout(table and parse_rows(table)), pool=pool)).startswith(text)
