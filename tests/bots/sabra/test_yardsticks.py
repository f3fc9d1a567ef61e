from hashlib import sha256
from random import Random

import pytest

from rummi import Rules
from rummi.bots.sabra import yardsticks
from rummi.bots.sabra.fixed_layout import fixed_layout
from rummi.core.tiles import JOKER, Table
from rummi.core.turn import check_turn
from tests.bots.sabra.rounds import played_by, states, view_of
from tests.solver.brute_force import tidiest_turns
from tests.solver.small_positions import small_position


@pytest.mark.parametrize(
    ("name", "rack", "setting", "played"),
    [
        ("greedy", "r10 r11 r12 k1 k2 k3 J b7", {"opened": False}, "k1 k2 k3 r10 r11 r12 J"),
        ("greedy", "r1 r2 r3 k7", {"opened": False}, ""),
        ("greedy", "k4 k5 k6 b6 o6 r1", {}, "k6 b6 o6"),
        ("hoarder", "r10 r11 r12 r13 k1 k2 k3 b7", {"opened": False}, "r11 r12 r13"),
        ("hoarder", "r13 J k13 k4 k5 k6 b4 b5 b6", {"opened": False}, "k4 k5 k6 b4 b5 b6"),
        ("hoarder", "r2 r6 k1", {"table": "r3-5"}, ""),
        ("hoarder", "r2 r6", {"table": "r3-5"}, "r2 r6"),
        ("hoarder", "r2 r6 k1", {"table": "r3-5", "pool": 0}, "r2 r6"),
        ("patient", "r2 r6 k1", {"table": "r3-5"}, ""),
        ("patient", "r2 r6 r7 J k1", {"table": "r3-5", "pool": 0}, "r6"),
        ("patient", "k1 k2 k3 k4 b9", {"table": "r7-9", "pool": 0}, "k2 k3 k4"),
        ("patient", "r2 r6", {"table": "r3-5", "pool": 0}, "r2 r6"),
    ],
)
def test_a_yardstick_plays_as_stated(name, rack, setting, played):
    assert played_by(name, view_of(rack, **setting)) == played


@pytest.mark.parametrize("room", [1 << 41, 6])
def test_ties_go_to_the_highest_tiles_however_long_the_tie_break(room, monkeypatch):
    monkeypatch.setattr(yardsticks, "_TIE_BREAK_RANGE", room)
    order = yardsticks._PREFERENCE
    ties = 0
    for seed in range(60):
        position = small_position(Random(seed), most_tiles=9)
        plays = set(tidiest_turns(position))
        for merit in (yardsticks._MOST_TILES, yardsticks._FEWEST_JOKERS_THEN_TILES):
            worth = {play: sum(merit[tile] for tile in play) for play in plays}
            tied = [play for play in plays if worth[play] == max(worth.values())]
            expected = max(tied, key=lambda play: list(map(play.count, order)), default=None)
            found = yardsticks._best(position, merit)
            assert (found and found.tiles) == expected, position
            ties += len(tied) > 1
    assert ties > 10


def test_every_legal_choice_of_tiles_has_a_fixed_layout_whatever_the_order_of_the_table():
    laid = 0
    for seed in range(70):
        position = small_position(Random(seed), most_tiles=9)
        if position.rules.table_jokers == "free":
            continue
        turned = type(position)(
            Table(position.table[::-1]), position.rack, position.opened, position.rules
        )
        for played in set(tidiest_turns(position)):
            table = fixed_layout(position, played)
            assert table is not None, (position, played)
            assert check_turn(position, table).played == played
            assert with_jokers(fixed_layout(turned, played)) == with_jokers(table)
            laid += 1
    assert laid > 50


def with_jokers(table):
    return sorted(row for row in table if JOKER in row)


@pytest.mark.parametrize(
    ("preset", "digest"), [("standard", "af6b85b8efca8773"), ("classic", "5e0a522df2c85159")]
)
def test_their_play_never_changes(preset, digest):
    """Published figures rest on these players. If this fails, mend the change, not the digest."""
    turns = []
    for seed in range(4):
        *_, end = states(["greedy", "hoarder", "patient"], seed, Rules.preset(preset))
        for event in end.history[:-1]:
            turns.append((event.played, with_jokers(event.table) if preset == "classic" else ()))
    assert sha256(str(turns).encode()).hexdigest()[:16] == digest
