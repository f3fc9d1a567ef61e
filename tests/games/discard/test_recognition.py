from collections import Counter
from random import Random

import pytest

from rummi.core.tiles import JOKER, NUMBERED, Tiles
from rummi.games.discard.declaring import left_over_refusal, spare_tiles
from rummi.games.discard.indicator import Wilds
from rummi.games.discard.rules import DiscardRules
from rummi.games.international.pattern_table import OUR_PATTERNS
from rummi.games.international.patterns import best_hand
from rummi.games.okey.hands import winning_hand
from tests.games.discard import brute_force

PATTERNS = OUR_PATTERNS.patterns


def check_against_brute_force(random, repeats):
    seen = Counter()
    for source in PATTERNS:
        for jokers, count in enumerate(repeats):
            for _ in range(count):
                hand = brute_force.near_miss(source.example.tiles, random, jokers)
                seen[check_hand(hand, random)] += 1
        brute_force.partings.cache_clear()
    return seen


def check_hand(hand, random):
    meanings = list(brute_force.substitutions(hand))
    in_sets = [tiles for tiles in meanings if brute_force.partings(tiles)]
    in_pairs = [tiles for tiles in meanings if brute_force.in_pairs(tiles)]
    formed = [p for p in PATTERNS if any(brute_force.forms(t, p) for t in in_sets + in_pairs)]

    assert [pattern for pattern in PATTERNS if best_hand(hand, [pattern])] == formed, hand
    best = best_hand(hand, PATTERNS)
    scores = [pattern.scores[hand.count(JOKER)] for pattern in formed]
    assert (best and best.score) == max(scores, default=None), hand

    wilds = Wilds.under(random.choice(NUMBERED))
    shown = winning_hand(wilds.swap_all(hand), wilds)
    assert (shown and shown.pairs) == (True if in_pairs else False if in_sets else None), hand

    assert (left_over_refusal(DiscardRules(), hand) is None) == bool(in_sets), hand
    extra = random.choice([tile for tile in NUMBERED if hand.count(tile) < 2])
    assert (extra in spare_tiles(Tiles((*hand, extra)))) == bool(formed), hand
    return best and best.pattern.name


def test_hands_near_every_pattern_are_read_as_brute_force_reads_them():
    seen = check_against_brute_force(Random(1), repeats=(7, 3, 1))
    assert seen[None] > 30 and len(seen) == len(PATTERNS) + 1


@pytest.mark.long
def test_many_more_hands_are_read_as_brute_force_reads_them():
    assert check_against_brute_force(Random(2), repeats=(200, 100, 20))[None] > 1000
