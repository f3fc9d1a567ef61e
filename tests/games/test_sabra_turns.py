from collections import Counter
from hashlib import sha256

import pytest

from rummi.core.errors import IllegalMove
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.rules import Rules
from rummi.core.tiles import Box
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Lay, Redeal
from rummi.games.shuffle import Shuffler


def round_with(*racks, table="r3-8", pool="k1 k2 k3 k4", opened=True, **changes):
    return SABRA.start(Rules(**changes), len(racks), b"seed", 0)._replace(
        racks=tuple(map(parse_tiles, racks)),
        table=parse_table(table),
        pool=parse_tiles(pool),
        opened=(opened,) * len(racks),
    )


def after(state, *moves):
    for move in moves:
        state = SABRA.apply(state, Draw() if move == "draw" else Lay(move))
    return state


def test_the_shuffle_is_the_specified_one():
    stream = b"".join(sha256(b"seed" + n.to_bytes(8, "big")).digest() for n in range(20))
    expected = list(Box().tiles)
    for step, index in enumerate(range(105, 0, -1)):
        other = int.from_bytes(stream[4 * step : 4 * step + 4], "big") % (index + 1)
        expected[index], expected[other] = expected[other], expected[index]
    assert list(Shuffler(b"seed").shuffle(Box().tiles)) == expected


def test_the_highest_tile_starts_and_ties_and_jokers_draw_again():
    redraws = 0
    for seed in range(100):
        state = SABRA.start(Rules(), 4, bytes([seed]), None)
        numbers = [
            [tile.number for who, tile in state.starter_draws if who == seat and not tile.is_joker]
            for seat in range(4)
        ]
        assert numbers.count(max(numbers)) == 1
        assert numbers.index(max(numbers)) == state.starter == state.to_move
        redraws += len(state.starter_draws) > 4
    assert redraws > 5


def test_each_round_starts_one_seat_further_on():
    match = Match.new(SABRA, Rules(empty_pool="stop"), 3)
    starters = []
    while not match.standing.over:
        match = match.deal(b"seed")
        starters.append(match.state.starter)
        while match.in_round:
            match = match.apply(Draw())
    assert starters == [(starters[0] + step) % 3 for step in range(3)]


@pytest.mark.parametrize(
    ("draft", "rack", "table"),
    [
        (None, "r9 b1 k1", "r3-8"),
        ({"table": "r3-8"}, "r9 b1 k1", "r3-8"),
        ({"table": "r3-5, r6-8"}, "r9 b1 k1", "r3-8"),
        ({"table": "r3-9"}, "b1", "r3-9"),
        ({"table": "r3-8, b1"}, "r9 b1 k1 k2 k3", "r3-8"),
        ({"table": "r3 r4, r5-8"}, "r9 b1 k1 k2 k3", "r3-8"),
        ({"table": ["nonsense"]}, "r9 b1 k1", "r3-8"),
    ],
)
def test_when_time_runs_out(draft, rack, table):
    state = round_with("r9 b1", "o1")
    ended = SABRA.apply(state, SABRA.timeout(state, draft))
    assert (str(ended.racks[0]), ended.table, ended.to_move) == (rack, parse_table(table), 1)


@pytest.mark.parametrize(
    ("changes", "rack"),
    [({}, "b1 k1 k2 k3"), ({"penalty_tiles": 0}, "b1 k1"), ({"pool": "k1 k2"}, "b1 k1 k2")],
)
def test_an_illegal_table_can_cost_the_penalty(changes, rack):
    ended = after(round_with("b1", "o1", illegal_table="penalty", **changes), "r3-8, b1")
    assert (str(ended.racks[0]), ended.table) == (rack, parse_table("r3-8"))


def test_an_illegal_table_is_otherwise_refused():
    with pytest.raises(IllegalMove, match="b1 is not a set"):
        after(round_with("b1", "o1"), "r3-8, b1")


@pytest.mark.parametrize(
    ("empty_pool", "moves"),
    [
        ("stop", ["draw"]),
        ("last-turn", ["draw", "r3-9", "draw"]),
        ("play-on", ["draw", "draw", "draw"]),
        ("play-on", ["draw", "r3-9", "draw", "draw"]),
    ],
)
def test_the_end_of_the_pool(empty_pool, moves):
    state = after(round_with("b1", "r9 o9", pool="k1", empty_pool=empty_pool), *moves[:-1])
    assert state.outcome is None
    assert after(state, moves[-1]).outcome[1:] == (0, "blocked")


def test_emptying_the_rack_wins():
    assert after(round_with("r9", "r5 J", "k13"), "r3-9").outcome == ((48, -35, -13), 0, "out")


@pytest.mark.parametrize(("rack", "loss"), [("kbo10", 200), ("kb10", 100)])
def test_a_tile_drawn_in_the_last_turn_could_not_have_opened(rack, loss):
    state = round_with(rack, "kbo13", pool="r10 k1", opened=False, never_opened="flat")
    assert after(state, "draw", "r3-8, kbo13").outcome.scores == (-loss, loss)


def test_a_redeal_needs_the_rule_three_pairs_and_the_first_turn():
    pairs = "r1 r1 b2 b2 J J"
    state = round_with(pairs, "o1", redeal=True)
    fresh = SABRA.apply(state, Redeal())
    assert Counter(SABRA.tiles(fresh)) == Counter(Box().tiles)
    assert fresh.racks != SABRA.start(state.rules, 2, b"seed", 0).racks
    for refused in (
        round_with(pairs, "o1"),
        round_with("r1 r1 b2 b2 k3", "o1", redeal=True),
        after(state, "draw", "draw"),
        fresh._replace(racks=state.racks),
    ):
        with pytest.raises(IllegalMove, match="three pairs"):
            SABRA.apply(refused, Redeal())


@pytest.mark.parametrize(
    ("draft", "shown"),
    [
        ("r3-9", "r3 r4 r5 r6 r7 r8 ?"),
        ("r3-8 r5", "r3 r4 r5 r6 r7 r8 ?"),
        ("r5 r3-8", "? r3 r4 r5 r6 r7 r8"),
        ("k5 b5 r5, r3-8", "? ? ?, r3 r4 r5 r6 r7 r8"),
        ("k5 b5 r5, r3-9", "? ? ?, r3 r4 r5 r6 r7 r8 ?"),
        ("r4-8, k3 r3", "r4 r5 r6 r7 r8, ? r3"),
    ],
)
def test_others_see_rack_tiles_face_down(draft, shown):
    state = round_with("r5 k5 b5 r9 k3", "o1")
    assert SABRA.public_draft(state, {"table": draft}) == {"table": shown}


def test_a_play_is_told_set_by_set():
    state = after(round_with("k1 k9 b1 b9 o1 o9 r9 r1", "o1"), "r3-9, kbo9, kbo1")
    assert str(SABRA.describe_move(state, ["North", "South"])) == (
        "North opened with red 9, black 9, blue 9, orange 9, black 1, blue 1 and orange 1."
    )
