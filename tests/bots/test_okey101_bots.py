from collections import Counter
from itertools import product
from random import Random

import pytest

from rummi.bots.okey101.easy import Attentive, Easy
from rummi.bots.okey101.hard import Hard
from rummi.core.errors import IllegalMove
from rummi.core.notation import parse_tiles
from rummi.core.tiles import Table, Tiles
from rummi.games.discard.moves import Discard, Draw, Take
from rummi.games.okey101.game import OKEY101
from tests.bots.test_discard_bots import move_of, play_round
from tests.games.discard.okey101_rounds import FIVE_PAIRS, PAIRS, SETS, WORTH_101, okey101

BOTS = [Easy(), Attentive(), Hard()]
FULL = "k1 r3 b5 o7 k9 r11 b13 o2"
STOCK = "b1 o9 o9 o10 o10 k4 k4 k6 k6"


def after_move(bot, game):
    return OKEY101.apply(game.state, move_of(bot, game))


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_misses_the_best_way_out(bot):
    game = okey101("r9 b2 b3", "o1", table="r8 o5 r10", openings=(SETS, SETS)).do("draw")
    assert after_move(bot, game).outcome.scores[0] == -202
    game = okey101("k2 k3 o13", "o1", offer="k4", openings=(SETS, SETS))
    assert move_of(bot, game) == Take()


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_stands_in_puts_back_a_discard_that_it_cannot_meld(bot):
    assert move_of(bot, okey101(FULL, "o1", offer="r7")) == Draw()
    assert move_of(bot, okey101(FULL, "o1", offer="r7").do("take")) == Draw()


@pytest.mark.parametrize("bot", BOTS)
def test_beside_a_partner_with_pairs_a_bot_waits_for_sets_until_its_last_turn(bot):
    def opens(stock, **rules):
        racks = f"{FIVE_PAIRS} o2 r12", FULL, FULL, FULL
        game = okey101(*racks, stock=stock, openings=(None, None, PAIRS), **rules).do("draw")
        return after_move(bot, game).opened[0]

    assert opens(STOCK) and not opens(STOCK, partners=True) and opens("b1 o9", partners=True)


def test_hard_holds_sets_back_from_opponents_but_lays_them_for_its_partner():
    def laid(**rules):
        racks = f"{WORTH_101} o7 o8 o9 b9 r12", FULL, FULL, FULL
        game = okey101(*racks, stock=STOCK, openings=(None, None, SETS), **rules).do("draw")
        return len(after_move(Hard(), game).table)

    assert (laid(), laid(partners=True)) == (4, 5)


def free_turn_exists(state):
    """Tries each tile at each end of each set, in every order, and then each discard."""
    seen, waiting = set(), [(state.table, state.rack)]
    while waiting:
        table, rack = waiting.pop()
        try:
            turns = [OKEY101.apply(state, Discard(tile, table)) for tile in set(rack)]
        except IllegalMove:
            continue
        if any(not each.last.penalised for each in turns):
            return True
        for tile, (at, row) in product(set(rack) if len(rack) > 1 else (), enumerate(table)):
            for grown in (Tiles((tile, *row)), Tiles((*row, tile))):
                after = Table((*table[:at], grown, *table[at + 1 :])), rack.without([tile])
                waiting += [] if after in seen else [after]
                seen.add(after)
    return False


def test_hard_pays_a_discard_penalty_only_where_brute_force_finds_no_way_round():
    random, paid = Random(7), Counter()
    tiles = parse_tiles("r1 r2 r2 r3 r3 r7 r8 r8 r9 r9 r10 r10 o5")
    for _ in range(150):
        *rack, drawn = map(str, random.sample(tiles, random.randint(3, 6)))
        table = ["r4-6", "k3 b3 o3", "k8 b8 o8", "k9 b9 o9", "k10 b10 o10", "k2 b2 o2"]
        game = okey101(
            " ".join(rack),
            FULL,
            table=", ".join(table[:1] + random.sample(table[1:], random.randint(2, 5))),
            stock=f"{drawn} {STOCK}",
            openings=(PAIRS, SETS),
            adding="two",
        ).do("draw")
        is_paid = after_move(Hard(), game).last.penalised
        assert not (is_paid and free_turn_exists(game.state)), game.state.rack
        paid[is_paid] += 1
    assert paid[False] > 100


@pytest.mark.parametrize(
    "rules",
    [
        {"partners": True, "rising_openings": True, "adding": "two"},
        {"opening_value": 0, "opening_pairs": 1, "discard_penalty": 0, "idle_circuits": 1},
        {"opening_value": 250, "opening_pairs": 10, "no_winner": "okeys", "open_piles": "none"},
    ],
)
def test_bots_play_legally_under_other_rules(rules):
    for seed in (b"x", b"y"):
        assert (
            len(play_round("okey101", [Hard(), Easy(), Attentive(), Hard()], seed, **rules).scores)
            == 4
        )


@pytest.mark.long
def test_hard_wins_half_as_often_again_as_each_of_three_easy_bots():
    wins = Counter()
    for deal, seat in product(range(400), range(4)):
        bots = [Hard() if each == seat else Easy() for each in range(4)]
        winner = play_round("okey101", bots, b"four %d" % deal).winner
        wins[None if winner is None else type(bots[winner])] += 1
    assert wins[Hard] >= 1.5 * wins[Easy] / 3
