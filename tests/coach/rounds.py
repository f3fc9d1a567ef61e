"""Rounds for the coach to look at: set up by hand, or played by bots."""

from itertools import accumulate

from rummi.bots.catalog import create, default_level
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.rules import STANDARD
from rummi.games.catalog import find_game
from rummi.games.match import Match
from rummi.games.sabra.game import SABRA
from rummi.records.record import Record, RoundRecord
from rummi.records.seed import Seed

NAMES = ("Ann", "Bo", "Cy", "Di")


def states_after(moves, *, table="", racks, pool="k1 k1 o1 o1", opened=True, rules=STANDARD):
    """The states from a given position on, Ann moving first."""
    start = SABRA.start(rules, len(racks), b"", 0)._replace(
        table=parse_table(table),
        racks=tuple(map(parse_tiles, racks)),
        pool=parse_tiles(pool),
        opened=(opened,) * len(racks),
    )
    return list(accumulate(moves, SABRA.apply, initial=start))


def lost_to_the_expert():
    """A round in which Ann lays all that she can, and Bo holds back and wins."""
    bots, seed, moves = [create("sabra", "hard"), create("sabra", "expert")], Seed.new("lost 1"), []
    match = Match.new(SABRA, STANDARD, 2).deal(seed.value)
    while match.in_round:
        moves.append(bots[match.state.to_move].move(SABRA.view(match.state, match.state.to_move)))
        match = match.apply(moves[-1])
    played = RoundRecord(seed, tuple(moves), match.state.outcome.scores)
    return Record(SABRA, STANDARD, NAMES[:2], (played,))


def bot_record(game_name="sabra", bot=None, *, rounds=1, names=NAMES[:2], preset="standard"):
    game = find_game(game_name)
    rules = game.rules_type.preset(preset)
    player = create(game_name, bot or default_level(game_name))
    match, played = Match.new(game, rules, len(names)), []
    for number in range(rounds):
        seed, moves = Seed.new(f"coach {number}"), []
        match = match.deal(seed.value)
        while match.in_round:
            moves.append(player.move(game.view(match.state, match.state.to_move)))
            match = match.apply(moves[-1])
        played.append(RoundRecord(seed, tuple(moves), match.state.outcome.scores))
    return Record(game, rules, tuple(names), tuple(played))
