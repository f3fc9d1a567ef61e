from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from benchmarks.ladder import duel
from rummi import Position, Rules, solve
from rummi.arena.contest import Contest, play_deals
from rummi.bots.catalog import create, levels, names
from rummi.core.kept import count_kept
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw
from tests.bots.sabra.rounds import played_by, states, view_of
from tests.games.test_sabra_invariants import random_match

LADDER = [level.name for level in levels("sabra")]


@pytest.mark.parametrize(
    ("table", "rack", "weakest", "played"),
    [
        ("r3-5", "r6 k9 b9 o9 k1", "easy", "k9 b9 o9 r6"),
        ("r3-7", "r5 k1", "casual", "r5"),
        ("r3-6", "k6 b6 k1", "medium", "k6 b6"),
        ("r3 J r5", "r4 k9 b9 k1", "medium", "k9 b9 r4"),
        ("r3-5, k3-5, b3-5", "o4 k13", "keen", "o4"),
    ],
)
def test_each_level_finds_more_than_the_one_below(table, rack, weakest, played):
    ladder = LADDER[LADDER.index("easy") : LADDER.index("master")]
    view = view_of(rack, table)
    for level in ladder:
        found = played_by(level, view)
        assert (found == played) == (ladder.index(level) >= ladder.index(weakest)), level


def test_the_weakest_overlook_more_as_the_table_fills():
    def noticed(level, table):
        view = view_of("r6 k1", table)
        return sum(played_by(level, view._replace(turn=turn)) == "r6" for turn in range(40))

    crowded = "r3-5, " + ", ".join(f"k{n} b{n} o{n}" for n in range(7, 14))
    assert noticed("novice", "r3-5") == 40
    assert 0 < noticed("novice", crowded) < noticed("beginner", crowded) < noticed("easy", crowded)


def test_the_master_keeps_a_useful_tile_until_it_has_drawn_for_a_while():
    view = view_of("r6 J k1 b12 o13", "r3-5, k6-8, b6-8")
    assert played_by("hard", view) == "r6"
    assert played_by("master", view) == ""
    draw = SABRA.apply(SABRA.start(Rules(), 2, b"seed", 0), Draw()).history
    assert played_by("master", view._replace(history=draw * 12)) == "r6"
    assert played_by("master", view._replace(pool_size=1)) == "r6 J"
    assert played_by("master", view_of("r6 J", "r3-5")) == "r6 J"


def test_a_level_gives_the_same_view_the_same_move():
    bots = {level: create("sabra", level) for level in LADDER}
    for state in list(states(["hard", "hard"], 0))[10::10]:
        view = SABRA.view(state, state.to_move)
        for level, bot in bots.items():
            assert bot.move(view) == create("sabra", level).move(view)


def test_hard_keeps_a_joker_until_it_pays():
    assert played_by("hard", view_of("J k1 b9", "r3-5")) == ""
    assert played_by("hard", view_of("J k1 k2 b9", "r3-5")) == "k1 k2 J"
    assert played_by("hard", view_of("J r6", "r3-5")) == "r6 J"
    assert played_by("hard", view_of("J k1 b9", "r3-5", others=[1])) == "J"


@pytest.mark.parametrize("level", ["hard", "master", "expert"])
def test_the_levels_that_search_make_tidy_plays(level):
    plays = 0
    for seed in range(2):
        *_, end = states([level, "greedy", "greedy"], seed)
        for before, event in pairwise(end.history):
            own_plays = [each for each in end.history if each.seat == 0 and each.played]
            if event in own_plays[1:]:
                tidiest = solve(Position(before.table, event.played))
                assert count_kept(before.table, event.table) == tidiest.kept
                plays += 1
    assert plays


def play_under_random_switches(seed, among):
    random = Random(seed)
    match = random_match(random)
    bots = random.choices(among, k=match.seats)
    # A penalty would hide an illegal move.
    *_, end = states(bots, seed, replace(match.rules, illegal_table="refuse"))
    assert sorted(SABRA.tiles(end)) == sorted(end.rules.box().tiles)


@pytest.mark.parametrize("seed", range(6))
def test_every_bot_obeys_every_switch(seed):
    play_under_random_switches(seed, names("sabra"))


@pytest.mark.parametrize("level", ["novice", "casual", "sharp", "master"])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 40))]
)
def test_a_table_of_one_level_obeys_every_switch(level, seed):
    play_under_random_switches(f"{level} {seed}", [level])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6, 150))
def test_every_bot_obeys_many_more_switches(seed):
    play_under_random_switches(seed, names("sabra"))


def win_rate(stronger, weaker, deals):
    played = play_deals(Contest(SABRA, Rules(), (stronger, weaker)), range(deals))
    return fmean(each.wins[0] for deal in played for each in deal)


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [
        ("easy", "novice"),
        ("medium", "easy"),
        ("sharp", "medium"),
        ("hard", "medium"),
        ("master", "keen"),
        ("expert", "hard"),
    ],
)
def test_a_level_beats_one_well_below_it(stronger, weaker):
    assert win_rate(stronger, weaker, 6) >= 8 / 12


@pytest.mark.long
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER[: LADDER.index("hard") + 1])))
def test_up_to_hard_no_step_is_a_cliff(weaker, stronger):
    assert 0.58 <= duel("sabra", stronger, weaker, 500).stronger.win_rate <= 0.78


@pytest.mark.long
def test_the_master_is_strong_and_lays_all_through_the_round():
    found = duel("sabra", "master", "hard", 500)
    assert found.stronger.win_rate >= 0.65
    assert found.laying[-1] >= 0.25
    assert min(found.laying) >= 0.2
