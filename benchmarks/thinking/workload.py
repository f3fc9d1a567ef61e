"""Runs unchanged in both Pythons, so it imports only what the site has."""

from collections import defaultdict
from hashlib import sha256
from time import perf_counter

from rummi.bots.catalog import levels
from rummi.coach import hints, puzzles
from rummi.coach.round_report import report
from rummi.games.catalog import GAMES
from rummi.records.record import Record, RoundRecord
from rummi.records.record_file import dumps
from rummi.records.seed import Seed
from rummi.service.rooms.bots import choose_move

PUZZLES = 10


def measure(rounds):
    """The seconds of each job by its kind, and a hash of each bot's records."""
    seconds, played = defaultdict(list), defaultdict(sha256)

    def timed(kind, job, *arguments):
        began = perf_counter()
        result = job(*arguments)
        seconds[kind].append(perf_counter() - began)
        return result

    for game in GAMES.values():
        for level in levels(game.name):
            bot = f"{game.name} {level.name}"
            for number in range(rounds):
                seats, rules, seed = 2 + number % 3, game.rules_type(), Seed.new(f"{bot} {number}")
                state, moves = game.start(rules, seats, seed.value, None), []
                while state.outcome is None:
                    view = game.view(state, state.to_move)
                    if game.name in hints.GAMES:
                        timed("hint", hints.hint, view, hints.LAST_LEVEL)
                    moves.append(timed(bot, choose_move, game.name, level.name, view))
                    state = game.apply(state, moves[-1])
                whole = RoundRecord(seed, tuple(moves), state.outcome.scores)
                record = Record(game, rules, tuple("ABCD"[:seats]), (whole,))
                timed("review", report, record, 1)
                played[bot].update(dumps(record).encode())
    for grade in puzzles.BROKEN_SETS:
        for number in range(PUZZLES):
            timed("puzzle", puzzles.make_puzzle, grade, number + 1)
    return seconds, {bot: digest.hexdigest() for bot, digest in played.items()}
