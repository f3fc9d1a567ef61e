"""Hunts for the positions that take the solver longest, by climbing from random ones."""

import argparse
import resource
import time
from collections import Counter
from dataclasses import replace
from random import Random

from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.tiles import JOKER, Table, Tiles, tile_of
from rummi.solver import solve

STRICT = {"group_joker": "both", "freed_joker": "new-set", "one_after_thirteen": True}
CONTESTS = {
    "standard": (Rules.preset("standard"), True),
    "opening": (Rules.preset("standard"), False),
    "1-after-13": (Rules(one_after_thirteen=True), True),
    "classic-opening": (Rules.preset("classic"), False),
    "strict": (replace(Rules.preset("classic"), **STRICT), True),
    "xp": (Rules.preset("xp"), True),
    "double": (Rules.preset("double"), True),
    "double-opening": (Rules.preset("double"), False),
    "double-strict": (replace(Rules.preset("classic"), copies=4, jokers=4, **STRICT), False),
}


def random_set(random):
    if random.random() < 0.5:
        size = random.choice([3, 3, 3, 4, 5, 7])
        start, colour = random.randint(1, 14 - size), random.randrange(4)
        row = [tile_of(colour, number) for number in range(start, start + size)]
    else:
        number = random.randint(1, 13)
        row = [tile_of(colour, number) for colour in random.sample(range(4), random.randint(3, 4))]
    if random.random() < 0.1:
        row[random.randrange(len(row))] = JOKER
    return Tiles(row)


def changed(position, random, on_table):
    """The position with a set or a rack tile more or less."""
    table, rack = list(position.table), list(position.rack)
    pool = Counter(position.rules.box().tiles) - Counter(position.table.tiles + position.rack)
    if on_table:
        if Counter(row := random_set(random)) <= pool:
            table.append(row)
    elif (roll := random.random()) < 0.2 and table:
        row = table.pop(random.randrange(len(table)))
        rack += row if roll < 0.1 else ()
    elif roll < 0.6 and len(rack) > 1:
        rack.pop(random.randrange(len(rack)))
    elif pool:
        rack.append(random.choice(list(pool.elements())))
    return replace(position, table=Table(table), rack=Tiles(sorted(rack)))


def random_position(rules, opened, random):
    position = Position(Table(), Tiles(), opened, rules)
    for _ in range(random.randrange(rules.box().size // random.choice([1, 3]))):
        position = changed(position, random, on_table=True)
    pool = list((Counter(rules.box().tiles) - Counter(position.table.tiles)).elements())
    size = random.randint(1, min(len(pool), random.choice([30, 60, len(pool)])))
    return replace(position, rack=Tiles(sorted(random.sample(pool, size))))


def cost(position, goal, tidy):
    start = time.process_time()
    play = solve(position, goal, tidy)
    return time.process_time() - start, play is None or play.proven


def hunt(rules, opened, goal, tidy, seconds, random):
    """Spend a third of the time on random positions, and the rest on changing the slowest."""
    start = time.process_time()
    worst, tried, unproven = (0.0, True, None), 0, 0
    while (spent := time.process_time() - start) < seconds:
        if spent < seconds / 3:
            position = random_position(rules, opened, random)
        else:
            position = worst[2]
            for _ in range(random.randint(1, 4)):
                position = changed(position, random, on_table=random.random() < 0.3)
        taken, proven = cost(position, goal, tidy)
        tried, unproven = tried + 1, unproven + (not proven)
        if taken > worst[0]:
            worst = min(taken, cost(position, goal, tidy)[0]), proven, position
    return worst, tried, unproven


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contests", nargs="*", help=f"of {', '.join(CONTESTS)}; all by default")
    parser.add_argument("--seconds", type=float, default=5, help="of CPU time for each hunt")
    parser.add_argument("--goal", default="points")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print the positions")
    arguments = parser.parse_args()
    for name in arguments.contests or CONTESTS:
        for tidy in (False, True):
            random = Random(arguments.seed)
            (taken, _, position), tried, unproven = hunt(
                *CONTESTS[name], arguments.goal, tidy, arguments.seconds, random
            )
            print(
                f"{name:16} {'tidy' if tidy else 'fast'}  worst {taken * 1e3:7.1f} ms  "
                f"{unproven} of {tried} not proven  peak memory {peak_megabytes()} MB"
            )
            if arguments.show:
                print(f"    {position!r}")


def peak_megabytes():
    """Of the whole process, on Linux."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


if __name__ == "__main__":
    main()
