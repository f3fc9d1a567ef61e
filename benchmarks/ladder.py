"""Play a game's levels against each other, and fit the ratings for `bots/catalog.py`.

    python -m benchmarks.ladder [GAME [DEALS]]

Each level meets the one below it in the rounds of `rummi arena A B --deals DEALS --seed 7`, and
the next below that in a fifth as many.
"""

import json
import sys
from math import log10
from typing import NamedTuple

from rummi.arena.contest import Contest, play_deals
from rummi.arena.results import Result, Tally
from rummi.bots.catalog import default_level, levels
from rummi.games.catalog import find_game

SEED = 7
ANCHOR = 1000
_ITERATIONS = 20_000


class Duel(NamedTuple):
    stronger: Result
    weaker: Result
    rounds: int
    laying: list[float]
    """For Sabra, how often the stronger bot laid tiles: in each third of a round, and in all."""


def duel(game_name, stronger, weaker, deals):
    game, is_sabra = find_game(game_name), game_name == "sabra"
    bots = (stronger, weaker)
    contest = Contest(game, game.rules_type.preset("standard"), bots, SEED, keep_records=is_sabra)
    tally, thirds = Tally(bots), ([], [], [])
    for deal in play_deals(contest, range(1, deals + 1)):
        tally.add(deal)
        for each in deal if is_sabra else ():
            own = json.loads(each.record)["rounds"][0]["moves"][each.rotation - 1 :: 2]
            for turn, move in enumerate(own):
                thirds[3 * turn // len(own)].append(move["do"] == "play")
    if tally.forfeits:
        raise RuntimeError(tally.forfeits[0])
    parts = [*thirds, [laid for third in thirds for laid in third]] if is_sabra else []
    return Duel(*tally.results(), tally.games, [sum(part) / len(part) for part in parts])


def pairings(game_name, deals):
    names = [level.name for level in levels(game_name)]
    for gap, count in ((1, deals), (2, max(deals // 5, 1))):
        for stronger, weaker in zip(names[gap:], names, strict=False):
            yield stronger, weaker, count


def fit(duels, anchor):
    """The ratings under which these results are likeliest (Bradley and Terry's model).

    Each bot is given half a win more in each duel, so that a clean sweep has a finite rating.
    """
    wins = {}
    for each in duels:
        for one, other in ((each.stronger, each.weaker), (each.weaker, each.stronger)):
            wins.setdefault(one.bot, {})[other.bot] = one.win_rate * each.rounds + 0.5
    odds = dict.fromkeys(wins, 1.0)
    for _ in range(_ITERATIONS):
        for bot, own in wins.items():
            odds[bot] = sum(own.values()) / sum(
                (own[other] + wins[other][bot]) / (odds[bot] + odds[other]) for other in own
            )
    ratings = {bot: ANCHOR + 400 * log10(odds[bot] / odds[anchor]) for bot in odds}
    return {bot: int(round(ratings[bot], -1)) for bot in sorted(ratings, key=ratings.get)}


def describe(each):
    result = each.stronger
    low, high = (100 * end for end in result.win_rate_interval)
    line = f"{result.bot:9}{each.weaker.bot:9}{result.win_rate:7.1%} ({low:.1f}, {high:.1f})"
    line += f"{result.mean_score:+6.0f} points"
    if each.laying:
        *thirds, whole = (f"{share:.0%}" for share in each.laying)
        line += f"  lays in {whole} of turns; by thirds {', '.join(thirds)}"
    return line


def main(game_name="sabra", deals=500):
    duels = []
    for pairing in pairings(game_name, int(deals)):
        duels.append(duel(game_name, *pairing))
        print(describe(duels[-1]), flush=True)
    print(json.dumps(fit(duels, default_level(game_name))))


if __name__ == "__main__":
    main(*sys.argv[1:])
