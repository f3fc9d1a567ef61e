from rummi.core.rules import Rules
from rummi.service.rooms.clock import clock_for_round

BANK = Rules(clock="bank", bank_seconds=100, delay_seconds=10)


def test_no_clock():
    assert clock_for_round(Rules(clock="none"), 2, 0, now=0) is None


def test_each_turn_has_the_whole_limit():
    rules = Rules()
    clock = clock_for_round(rules, 2, 1, now=1000)
    assert (clock.seat, clock.left(1030), clock.left(2000)) == (1, 90, 0)
    assert clock.passed_to(0, rules, 1030).left(1030) == 120


def test_the_bank_runs_down_only_after_the_delay():
    clock = clock_for_round(BANK, 2, 0, now=0).passed_to(1, BANK, now=35)
    assert clock.banks == (75, 100)
    clock = clock.passed_to(0, BANK, now=44)
    assert (clock.banks, clock.left(44)) == ((75, 100), 85)


def test_an_empty_bank_leaves_the_delay():
    clock = clock_for_round(BANK, 2, 0, now=0).passed_to(1, BANK, 500).passed_to(0, BANK, 501)
    assert (clock.banks, clock.left(501)) == ((0, 100), 10)


def test_a_pause_costs_nothing():
    paused = clock_for_round(Rules(), 2, 0, now=0).stopped(20)
    assert paused.left(5000) == 100
    assert paused.forgiving(10, 5000) == paused
    assert paused.started(5000).left(5010) == 90


def test_an_outage_costs_nothing():
    clock = clock_for_round(Rules(), 2, 0, now=100)
    assert clock.forgiving(130, now=9000).left(9000) == 90
    assert clock.forgiving(50, now=9000).left(9000) == 120
