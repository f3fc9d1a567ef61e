"""Counts the hands without jokers that split wholly into sets, a figure known from elsewhere.

Hands grow one number at a time, and only the solver says which to pursue and which to count, so a
wrong yes or a wrong no changes the total.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import factorial, prod

import pytest

from rummi.solver import arrangeable, best_counts

EACH_COSTS_ONE = (-1,) * 53


@cache
def columns(kinds, room):
    """The counts of one number, up to swapping colours that have been alike so far."""
    return [
        (column, tuple(map(sorted(set(pairs)).index, pairs)))
        for column in product(range(3), repeat=4)
        if 0 < sum(column) <= room
        for pairs in [list(zip(kinds, column, strict=True))]
        if pairs == sorted(pairs)
    ]


@cache
def next_two_numbers(number):
    return bytes(2 * (code < 52 and number < code % 13 + 1 <= number + 2) for code in range(53))


def count_hands(room, hand=None, last=0, kinds=(0, 0, 0, 0), whole=True):
    hand = hand or bytearray(53)
    total = 0
    for number in range(last + 1, 14 if whole else last + 2):
        for column, new_kinds in columns(kinds, room):
            hand[number - 1 : 52 : 13] = column
            left = room - sum(column)
            if not left:
                colourings = 24 // prod(map(factorial, Counter(new_kinds).values()))
                total += colourings * arrangeable(hand)
            elif best := best_counts(hand, next_two_numbers(number), EACH_COSTS_ONE, least=-left):
                total += count_hands(left, hand, number, new_kinds, whole=best[0] == 0)
        hand[number - 1 : 52 : 13] = bytes(4)
    return total


@pytest.mark.parametrize(
    ("size", "hands"),
    [(3, 96), (6, 4_656), (9, 151_728), pytest.param(14, 10_232_524, marks=pytest.mark.long)],
)
def test_hands_that_split_into_sets(size, hands):
    assert count_hands(size) == hands
