from random import Random

import pytest

from rummi.arena.results import mean_interval, rate_interval


@pytest.mark.parametrize(("deals", "t"), [(2, 12.706), (6, 2.571), (10, 2.262), (1000, 1.962)])
def test_the_score_has_students_interval(deals, t):
    low, high = mean_interval([-1, 1] * (deals // 2))
    assert -low == high == pytest.approx(t / (deals - 1) ** 0.5, rel=1e-3)


def test_one_deal_gives_no_interval_for_the_score():
    assert mean_interval([12]) is None


def test_a_clean_sweep_still_leaves_doubt():
    assert rate_interval([1] * 100, 200) == pytest.approx((0.963, 1), abs=1e-3)


@pytest.mark.parametrize("shared_luck", [False, True])
def test_the_interval_for_wins_covers_the_truth_nineteen_times_in_twenty(shared_luck):
    random = Random(1)

    def deal():
        first = random.random() < 0.7
        return (first + (first if shared_luck else random.random() < 0.7)) / 2

    intervals = [rate_interval([deal() for _ in range(50)], 100) for _ in range(600)]
    assert 0.93 < sum(low <= 0.7 <= high for low, high in intervals) / 600 < 0.98
