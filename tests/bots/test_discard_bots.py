from collections import Counter
from random import Random

import pytest

from rummi.bots import catalog
from rummi.bots.discard.distance import DistanceSearch, pairs_prospect
from rummi.bots.discard.easy import Easy
from rummi.bots.discard.hard import Hard
from rummi.bots.discard.neighbours import uses_to_next
from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.tiles import JOKER, NUMBERED, Box, Tiles
from rummi.games.catalog import GAMES
from rummi.games.discard.moves import Declare, Discard, Draw, Take
from rummi.games.okey.twin import Show
from tests.games.discard import brute_force
from tests.games.discard.rounds import Round

NAMES = ["american", "international", "okey"]
SETS = "r3-6, kbo7, b9-12, kor2"


def unseen_by(rack):
    return Box().tiles.without(rack)


def move_of(bot, game):
    return bot.move(game.game.view(game.state, game.state.to_move))


def play_round(name, bots, seed, **rules):
    game = GAMES[name]
    state = game.start(game.rules_type.from_data(rules), len(bots), seed, 0)
    while state.outcome is None:
        state = game.apply(state, bots[state.to_move].move(game.view(state, state.to_move)))
    return state.outcome


@pytest.mark.parametrize(
    ("rack", "table", "distance", "wanted"),
    [
        (SETS, "", 0, None),
        ("r3-6, kbo7, b9-12, k2 o2 r13", "", 1, "b2 r2 J"),
        ("r3-6, kbo7, b9-12, k2 J r13", "", 1, None),
        ("r3-5, kbo7, b9-11, k12 k13, o1 r9 b4", "", 3, None),
        ("k9", "r3-5", 1, "r2 r6 J"),
        ("r7 k9", "r3-5", 1, "r6 J"),
    ],
)
def test_how_far_a_rack_is_from_winning(rack, table, distance, wanted):
    rack = parse_tiles(rack)
    prospect = DistanceSearch(rack, unseen_by(rack), parse_rows(table)).prospect(rack)
    assert prospect.distance == distance
    assert wanted in (None, str(prospect.wanted))


def test_the_tiles_wanted_are_those_that_win_by_brute_force():
    random, waiting = Random(3), 0
    for source in (SETS, "k1-4, k6-8, o2-4, o6-9", "kbor3, kbo4, kbor5, bor6") * 4:
        rack = brute_force.near_miss(parse_tiles(source), random, jokers=0)
        prospect = DistanceSearch(rack, unseen_by(rack)).prospect(rack)
        assert (prospect.distance == 0) == bool(brute_force.partings(tuple(sorted(rack))))
        if prospect.distance:
            waiting += 1
            assert set(prospect.wanted) - {JOKER} == {
                tile
                for tile in NUMBERED
                for spare in set(rack)
                if rack.count(tile) < 2
                and brute_force.partings(tuple(sorted([*rack.without([spare]), tile])))
            }
    assert waiting >= 4


def test_tiles_that_are_gone_do_not_help():
    rack = parse_tiles("r3-6, kbo7, b9-12, k2 o2 r13")
    unseen = unseen_by(Tiles(rack + parse_tiles("b2 b2 r2 J J")))
    assert DistanceSearch(rack, unseen).prospect(rack) == (1, parse_tiles("r2"), 1)
    pairs = parse_tiles("k2 k2 k9 k9 b5 b5 o3 o3 o11 o11 r7 r7 r13 b1")
    assert pairs_prospect(pairs, unseen_by(pairs)) == (1, parse_tiles("r13 b1 J"), 4)


def test_hard_keeps_the_pair_whose_tiles_are_still_to_be_had():
    rack = "r3-6, kbo7, b9-12, k1 k2 r13"
    gone = Round("okey", rack, "r1", stock="o13 k5", offer="k3 k3 b4", up="b5").do("draw")
    assert move_of(Hard(), gone).tile in parse_tiles("k1 k2")
    gone = Round("okey", rack, "r1", stock="o13 k5", offer="k13 k13 b13 b4", up="b5").do("draw")
    assert move_of(Hard(), gone).tile in parse_tiles("r13 o13")


def test_hard_takes_a_discard_only_if_it_brings_a_win_nearer():
    rack = "r3-5, kbo7, b9-11, k12 k13, o4 r9 b4"
    assert move_of(Hard(), Round("okey", rack, "r1", offer="k11")) == Take()
    assert move_of(Hard(), Round("okey", rack, "r1", offer="o11")) == Draw()


def test_hard_takes_a_discard_that_widens_its_wait():
    rack = "r3-6, kbo7, b9-12, k2 k4 r13"
    assert move_of(Hard(), Round("okey", rack, "r1", offer="k5", up="b5")) == Take()


def test_what_the_next_player_takes_and_discards_shows_what_they_want():
    def uses(tile, **seen):
        game = Round("okey", SETS, "k1 k3 k5 k9 k11 k13 b1 b3 b13 o4 o6 o10 o12 r11", up="b5")
        changes = {key: (Tiles(), parse_tiles(tiles)) for key, tiles in seen.items()}
        view = game.game.view(game.state._replace(**changes), 0)
        return uses_to_next(view)[parse_tiles(tile)[0]]

    assert uses("o11", known="o10") > uses("o11") * 1.2
    assert uses("o11", piles="o11") < uses("o11") / 2
    assert uses("k1", piles="o11") == pytest.approx(uses("k1"), rel=0.1)


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("american", [(35, -26, -9), (32, -16, -16), (127, -79, -48)]),
        ("international", [(100, -12, -30), (-14, -54, 100), (100, -36, -21)]),
        ("okey", [(0, -2, -2), (-2, 0, -2), (0, -2, -2)]),
        ("okey101", [(-101, 202, 17), (30, 23, 18), (25, 40, -101)]),
    ],
)
def test_the_yardstick_plays_as_it_did_for_the_published_figures(name, scores):
    bots = [catalog.create(name, "attentive")] * 3
    assert [play_round(name, bots, bytes([seed])).scores for seed in range(3)] == scores


@pytest.mark.parametrize("bot", [Easy(), Hard()])
def test_no_bot_misses_a_win(bot):
    swap = Round("american", "b5 r9 r10", "o1", table="b4 J b6", opened=[0, 1]).do("draw")
    assert swap.game.apply(swap.state, move_of(bot, swap)).outcome.winner == 0
    trump = move_of(bot, Round("american", "o11 o12 r4", "r1"))
    assert trump == Discard(*parse_tiles("r4"), parse_rows("o11-13"), trump=True)
    assert move_of(bot, Round("international", SETS, "r1", up="J")) == Declare(JOKER, trump=True)
    okey = Round("okey", SETS, "r1", stock="o1 k1").do("draw")
    assert move_of(bot, okey) == Declare(*parse_tiles("o1"))
    assert move_of(bot, Round("okey", "o13", "r1")) == Show()


def test_bots_win_international_in_all_three_ways():
    rounds = (play_round("international", [Hard(), Easy()], bytes([seed])) for seed in range(8))
    assert {"open", "foot", "hand"} <= {outcome.ending for outcome in rounds}


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("american", {"opening_value": 0, "trump": "never", "open_piles": "none"}),
        ("american", {"opening_value": 140, "idle_circuits": 1}),
        ("international", {"patterns": [{"name": "x", "scores": [3, 2, 1], "count": 1}]}),
        ("okey", {"double_bonus": True, "open_piles": "all"}),
    ],
)
def test_bots_play_legally_under_other_rules(name, rules):
    assert len(play_round(name, [Hard(), Easy(), Hard(), Easy()], b"x", **rules).scores) == 4


@pytest.mark.long
@pytest.mark.parametrize("name", NAMES)
def test_hard_wins_seven_decided_rounds_in_ten(name):
    wins = Counter()
    for deal in range(200):
        for bots in ([Hard(), Easy()], [Easy(), Hard()]):
            winner = play_round(name, bots, b"duel %d" % deal).winner
            wins[None if winner is None else type(bots[winner])] += 1
    assert wins[Hard] >= 0.7 * (wins[Hard] + wins[Easy])
