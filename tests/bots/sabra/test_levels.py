from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from rummi import Position, Rules, solve
from rummi.arena.contest import Contest, play_deals
from rummi.bots.catalog import names
from rummi.core.kept import count_kept
from rummi.games.sabra.game import SABRA
from tests.bots.sabra.rounds import played_by, states, view_of
from tests.games.test_sabra_invariants import random_match


@pytest.mark.parametrize(
    ("table", "rack", "weakest", "played"),
    [
        ("r3-5", "r6 k9 b9 o9 k1", "easy", "k9 b9 o9 r6"),
        ("r3-7", "r5 k1", "medium", "r5"),
        ("r3-6", "k6 b6 k1", "medium", "k6 b6"),
        ("r3 J r5", "r4 k9 b9 k1", "medium", "k9 b9 r4"),
        ("r3-5, k3-5, b3-5", "o4 k13", "hard", "o4"),
    ],
)
def test_each_level_finds_more_than_the_one_below(table, rack, weakest, played):
    ladder = ["easy", "medium", "hard"]
    view = view_of(rack, table)
    for level in ladder:
        found = played_by(level, view)
        assert (found == played) == (ladder.index(level) >= ladder.index(weakest)), level


def test_hard_keeps_a_joker_until_it_pays():
    assert played_by("hard", view_of("J k1 b9", "r3-5")) == ""
    assert played_by("hard", view_of("J k1 k2 b9", "r3-5")) == "k1 k2 J"
    assert played_by("hard", view_of("J r6", "r3-5")) == "r6 J"
    assert played_by("hard", view_of("J k1 b9", "r3-5", others=[1])) == "J"


@pytest.mark.parametrize("level", ["hard", "expert"])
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


def play_under_random_switches(seed):
    random = Random(seed)
    match = random_match(random)
    bots = random.choices(names("sabra"), k=match.seats)
    # A penalty would hide an illegal move.
    *_, end = states(bots, seed, replace(match.rules, illegal_table="refuse"))
    assert sorted(SABRA.tiles(end)) == sorted(end.rules.box().tiles)


@pytest.mark.parametrize("seed", range(6))
def test_every_bot_obeys_every_switch(seed):
    play_under_random_switches(seed)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6, 150))
def test_every_bot_obeys_many_more_switches(seed):
    play_under_random_switches(seed)


@pytest.mark.parametrize(
    ("stronger", "weaker"), [("medium", "easy"), ("hard", "medium"), ("expert", "hard")]
)
def test_each_level_beats_the_one_below(stronger, weaker):
    deals = play_deals(Contest(SABRA, Rules(), (stronger, weaker)), range(6))
    assert sum(each.wins[0] for deal in deals for each in deal) >= 8
