"""Random small positions under random switches, crowded into few numbers so that tiles interact."""

from collections import Counter

from rummi.core.position import Position
from rummi.core.rules import Rules
from rummi.core.sets import read_set
from rummi.core.tiles import JOKER, Table, Tiles, tile_of


def random_rules(random):
    return Rules(
        copies=random.randint(1, 4),
        jokers=random.choice([0, 1, 2, 2, 2, 3, 4]),
        one_after_thirteen=random.random() < 0.4,
        opening_value=random.choice([0, 10, 20, 30, 30, 50]),
        opening_table=random.choice(["closed", "open", "open"]),
        table_jokers=random.choice(["free", "locked"]),
        group_joker=random.choice(["either", "both"]),
        freed_joker=random.choice(["any-set", "new-set"]),
        joker_penalty=random.choice([0, 5, 30]),
    )


def small_position(random, most_tiles=12):
    rules = random_rules(random)
    low = random.choice([1, 5, 8, 9, 10, 10, 11])
    numbers = [(low + step - 1) % 13 + 1 for step in range(random.randint(3, 6))]
    colours = random.sample(range(4), random.choice([1, 2, 3, 3, 4, 4]))
    pool = Counter({tile_of(c, n): rules.copies for c in colours for n in numbers})
    pool[JOKER] = rules.jokers
    table = []
    for _ in range(random.randint(0, 5)):
        size = random.choice([3, 3, 3, 4, 5])
        if random.random() < 0.5:
            start, colour = random.randrange(len(numbers)), random.choice(colours)
            row = [tile_of(colour, number) for number in numbers[start : start + size]]
        else:
            number = random.choice(numbers)
            row = [tile_of(colour, number) for colour in random.sample(range(4), min(size, 4))]
        row = Tiles(JOKER if not pool[tile] or random.random() < 0.15 else tile for tile in row)
        reading = read_set(row, rules.one_after_thirteen)
        room = most_tiles - 2 - sum(map(len, table))
        if reading and Counter(row) <= pool and len(row) <= room:
            table.append(reading.tiles)
            pool -= Counter(row)
    left = list(pool.elements())
    size = min(len(left), most_tiles - sum(map(len, table)), random.randint(1, 9))
    return Position(Table(table), Tiles(random.sample(left, size)), random.random() < 0.6, rules)
