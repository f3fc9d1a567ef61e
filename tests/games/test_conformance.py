"""What rooms, records and the arena rely on, for every game and head count."""

import json
import pickle
from collections import Counter
from functools import cache
from random import Random

import pytest

from rummi.bots import catalog
from rummi.core.errors import IllegalMove, InputError
from rummi.core.tiles import Box, Tiles
from rummi.games.catalog import GAMES
from rummi.games.match import Match
from rummi.games.protocol import TIMEOUT
from rummi.games.standing import gain
from rummi.records.record import Record, RoundRecord
from rummi.records.record_file import dumps, loads
from rummi.records.replay import frames, replay
from rummi.records.seed import Seed

TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.seat_counts]
LONGEST_ROUND = 2000
DRAFTS = [None, 7, "r5", [], {}, {"table": 3}, {"table": "zz"}, {"table": "r1 r9, J"}]

every_table = pytest.mark.parametrize(("name", "seats"), TABLES)


def play(name, seats, secret="conformance", rounds=2, **rules):
    """A match of bots, who let one turn in ten run out of time."""
    game, random = GAMES[name], Random(secret)
    bot = catalog.create(name, catalog.default_level(name))
    match = Match.new(game, game.rules_type.from_data({"rounds": rounds, **rules}), seats)
    recorded = []
    while not match.standing.over:
        seed, moves = Seed.new(f"{secret} {len(recorded)}"), []
        match = match.deal(seed.value)
        while match.in_round:
            assert len(moves) < LONGEST_ROUND
            state = match.state
            late = random.random() < 0.1
            moves.append(
                game.timeout(state, random.choice(DRAFTS))
                if late
                else bot.move(game.view(state, state.to_move))
            )
            match = match.apply(moves[-1])
        recorded.append(RoundRecord(seed, tuple(moves), match.state.outcome.scores))
    return Record(game, match.rules, tuple("ABCDEFGH"[:seats]), tuple(recorded))


record_of = cache(play)


@cache
def states_of(name, seats):
    return [frame.match.state for frame in frames(record_of(name, seats))]


def some_states(name, seats):
    return [state for state in states_of(name, seats)[::7] if state.outcome is None]


def reshuffled(state, seat, random):
    """Another deal of what `seat` cannot see, made without the help of the game's own view."""
    face_down = "pool" if hasattr(state, "pool") else "stock"
    others = [rack for owner, rack in enumerate(state.racks) if owner != seat]
    hidden = [tile for row in (*others, getattr(state, face_down)) for tile in row]
    random.shuffle(hidden)
    racks = tuple(
        rack if owner == seat else Tiles(hidden.pop() for _ in rack)
        for owner, rack in enumerate(state.racks)
    )
    changes = {"racks": racks, face_down: Tiles(hidden)}
    if hasattr(state, "drawn"):
        changes["seed"] = random.randbytes(32)
        changes["drawn"] = tuple(
            drawn if owner == seat else Tiles(racks[owner][: len(drawn)])
            for owner, drawn in enumerate(state.drawn)
        )
    elif state.taken is not None and state.to_move != seat:
        changes["taken"] = racks[state.to_move][0]
    return state._replace(**changes)


@every_table
def test_tiles_are_conserved(name, seats):
    states = states_of(name, seats)
    box = states[0].rules.box() if name == "sabra" else Box()
    for state in states:
        assert Counter(GAMES[name].tiles(state)) == Counter(box.tiles)


@every_table
def test_rounds_and_the_match_end(name, seats):
    match = replay(record_of(name, seats))
    assert [len(outcome.scores) for outcome in match.outcomes] == [seats, seats]
    assert match.standing.over and match.standing.winners
    with pytest.raises(IllegalMove):
        match.game.apply(match.state, match.game.read_move({"do": "draw"}))
    assert str(match.game.describe_outcome(match.outcomes[0], "ABCDEFGH")).endswith(".")


def check_explanation(game, state):
    """A score is the sum of its parts or, where it has none, the sum of the rack."""
    by_seat = game.explain_scores(state, "ABCDEFGH")
    for parts, score, rack in zip(by_seat, state.outcome.scores, state.racks, strict=True):
        assert all(str(part.reason) for part in parts)
        if parts:
            assert sum(part.points for part in parts) == score
        else:
            assert gain(state.rules, score) == -rack.points(state.rules.joker_penalty)


@every_table
def test_every_score_is_explained(name, seats):
    finished = [state for state in states_of(name, seats) if state.outcome]
    assert len(finished) == 2
    for state in finished:
        check_explanation(GAMES[name], state)


@pytest.mark.parametrize("name", ["okey", "okey101"])
def test_partners_score_and_win_together(name):
    record = play(name, 4, partners=True)
    assert loads(dumps(record)) == record
    for state in (frame.match.state for frame in frames(record)):
        if state.outcome:
            assert state.outcome.scores[:2] == state.outcome.scores[2:]
            check_explanation(GAMES[name], state)
    assert replay(record).standing.winners in ((0, 2), (1, 3), (0, 1, 2, 3))


@every_table
def test_only_timeouts_are_penalised_among_legal_moves(name, seats):
    game, moves = GAMES[name], record_of(name, seats).rounds[0].moves
    late = [game.write_move(move)["do"] == TIMEOUT for move in moves]
    states = states_of(name, seats)[: len(moves) + 1]
    assert [game.was_penalised(state) for state in states] == [False, *late]


@every_table
def test_a_round_of_nothing_but_timeouts_ends(name, seats):
    game = GAMES[name]
    state = Match.new(game, game.rules_type(), seats).deal(b"asleep").state
    while state.outcome is None:
        move = game.timeout(state, None)
        assert game.write_move(move)["do"] == TIMEOUT
        before, state = state, game.apply(state, move)
        assert before.turn < state.turn < LONGEST_ROUND
        assert game.was_penalised(state)
        assert str(game.describe_move(state, "ABCDEFGH")).startswith("Time ran out")
        assert state.outcome or state.to_move == (before.to_move + 1) % seats
    check_explanation(game, state)


@every_table
def test_a_seed_repeats_and_another_differs(name, seats):
    assert play(name, seats, rounds=1).rounds == record_of(name, seats).rounds[:1]
    game, rules = GAMES[name], GAMES[name].rules_type()
    assert game.start(rules, seats, b"a", 0).racks != game.start(rules, seats, b"b", 0).racks
    assert game.start(rules, seats, b"a", seats - 1).to_move == seats - 1


@every_table
def test_records_round_trip(name, seats):
    record = record_of(name, seats)
    read = loads(dumps(record))
    assert read == record
    assert replay(read).state == states_of(name, seats)[-1]
    assert pickle.loads(pickle.dumps(replay(record))) == replay(record)


@every_table
def test_views_and_the_log_keep_secrets(name, seats):
    game, random = GAMES[name], Random(1)
    for state in some_states(name, seats):
        for seat in (None, state.to_move, (state.to_move + 1) % seats):
            other = reshuffled(state, seat, random)
            assert other != state or seat is not None
            view, other_view = game.view(state, seat), game.view(other, seat)
            assert view == other_view
            assert json.dumps(game.write_view(view)) == json.dumps(game.write_view(other_view))
            if state.turn:
                assert game.describe_move(state, "ABCDEFGH") == game.describe_move(
                    other, "ABCDEFGH"
                )


@every_table
def test_a_draft_is_judged_as_the_move_would_be(name, seats):
    game, moves = GAMES[name], record_of(name, seats).rounds[0].moves
    for state, move in zip(states_of(name, seats), map(game.write_move, moves), strict=False):
        if move["do"] != TIMEOUT and "table" in move:
            view = game.view(state, state.to_move)
            assert game.judge_draft(view, move) is None
            assert game.judge_draft(view, {**move, "table": f"{move['table']}, r1 k9"})


@every_table
def test_a_sampled_state_fits_the_view(name, seats):
    game, random = GAMES[name], Random(2)
    for state in [*some_states(name, seats), states_of(name, seats)[-1]]:
        for seat in (None, state.to_move, (state.to_move + 1) % seats):
            view = game.view(state, seat)
            sampled = game.sample(view, random)
            assert game.view(sampled, seat) == view
            assert Counter(game.tiles(sampled)) == Counter(game.tiles(state))


@every_table
def test_racks_are_shown_only_once_the_round_is_over(name, seats):
    game = GAMES[name]
    first, last = (game.write_view(game.view(states_of(name, seats)[at], None)) for at in (0, -1))
    assert {"seat", "to_move", "turn", "starter", "rack_sizes"} <= set(first)
    assert (first["rack"], first["racks"]) == ("", None)
    assert [len(rack.split()) for rack in last["racks"]] == last["rack_sizes"]


@pytest.mark.parametrize("name", GAMES)
def test_malformed_moves_and_drafts_are_refused(name):
    game = GAMES[name]
    for data in (
        {},
        {"do": "fly"},
        {"do": ["draw"]},
        {"do": "play", "table": 5},
        {"do": "discard"},
        {"do": "discard", "tile": "r5 r6"},
        {"do": "discard", "tile": "r5", "table": ["r1"]},
        {"do": "declare", "tile": "r5", "trump": "yes"},
    ):
        with pytest.raises(InputError):
            game.read_move(data)
    for draft in DRAFTS[:-1]:
        state = states_of(name, 2)[0]
        assert game.public_draft(state, draft) is None
        with pytest.raises(InputError):
            game.judge_draft(game.view(state, state.to_move), draft)
    for seats in (game.seat_counts[0] - 1, game.seat_counts[-1] + 1):
        with pytest.raises(InputError, match="players"):
            Match.new(game, game.rules_type(), seats)
