"""Seeded bot matches under random switches."""

from collections import Counter
from random import Random

import pytest

from rummi import InputError, Rules, solve
from rummi.bots.catalog import create
from rummi.core.sets import read_set
from rummi.core.tiles import Table, Tiles
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Lay, Redeal, Timeout
from rummi.records.record import Record, RoundRecord
from rummi.records.record_file import dumps, loads
from rummi.records.replay import replay
from rummi.records.seed import Seed
from tests.games.test_conformance import check_explanation

NUMBERS = {
    "copies": [None, None, 1, 2, 3, 4],
    "jokers": [None, 0, 1, 2, 3, 4],
    "rack_size": [1, 7, 14, 14, 20],
    "opening_value": [0, 21, 30, 50],
    "joker_penalty": [0, 25, 30, 100],
    "penalty_tiles": [0, 3, 10],
    "rounds": [1, 2],
    "target": [1, 60],
}


def random_match(random):
    while True:
        values = {key: random.choice(options) for key, options in NUMBERS.items()}
        for key, switch in Rules.switches().items():
            if switch.kind in ("choice", "flag"):
                values[key] = random.choice(list(switch.choices) or [False, True])
        try:
            return Match.new(SABRA, Rules(**values), random.randint(2, 8))
        except InputError:
            continue


def random_move(view, random):
    if view.may_redeal:
        return Redeal()
    if random.random() < 0.05:
        return Timeout(Table([*view.table, Tiles(view.rack[:1])]))
    if random.random() < 0.3:
        return create("sabra", "easy").move(view)
    play = solve(view.position, random.choice(["tiles", "points"]), tidy=False)
    return Lay(play.table) if play else Draw()


def check_move(before, after):
    rules = after.rules
    assert Counter(SABRA.tiles(after)) == Counter(rules.box().tiles)
    assert all(read_set(row, rules.one_after_thirteen).tiles == row for row in after.table)
    event = after.history[-1]
    if event.kind != "redeal":
        assert Counter(before.table.tiles + event.played) == Counter(after.table.tiles)
        assert event.played or event.drew or not before.pool


@pytest.mark.parametrize("seed", range(40))
def test_every_invariant_holds(seed):
    random = Random(seed)
    match = random_match(random)
    rounds = []
    while not match.standing.over and len(rounds) < 2:
        dealt = Seed.new(f"{seed}/{len(rounds)}")
        match, moves = match.deal(dealt.value), []
        while match.in_round:
            assert len(moves) < 3000, "the round does not end"
            before = match.state
            moves.append(random_move(SABRA.view(before, before.to_move), random))
            match = match.apply(moves[-1])
            check_move(before, match.state)
            assert match.state.history[-1].kind != "penalty" or isinstance(moves[-1], Timeout)
        scores = match.outcomes[-1].scores
        assert match.rules.scoring != "racks" or sum(scores) == 0
        assert match.rules.scoring != "leftovers" or min(scores) >= 0
        check_explanation(SABRA, match.state)
        rounds.append(RoundRecord(dealt, tuple(moves), scores))
    record = Record(SABRA, match.rules, tuple("ABCDEFGH"[: match.seats]), tuple(rounds))
    assert replay(loads(dumps(record))) == match


@pytest.mark.parametrize("seed", range(10))
def test_a_view_does_not_change_when_the_hidden_tiles_are_reshuffled(seed):
    random = Random(seed)
    state = SABRA.start(Rules(), 3, bytes([seed]), None)
    for _ in range(25):
        seat = random.choice([None, 0, 1, 2])
        view = SABRA.view(state, seat)
        reshuffled = SABRA.sample(view, random)
        assert reshuffled.pool != state.pool
        assert Counter(SABRA.tiles(reshuffled)) == Counter(SABRA.tiles(state))
        assert SABRA.view(reshuffled, seat) == view
        state = SABRA.apply(state, random_move(SABRA.view(state, state.to_move), random))
        if state.outcome:
            break
