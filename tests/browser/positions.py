"""Seeded tables and racks of any size, for tests of looks. They respect no box."""


def random_sets(random, size):
    """Valid sets of `size` tiles in all, about as long as those of real games."""
    sets = []
    while size:
        length = random.choice([3, 3, 3, 3, 4, 4, 4, 5, 6])
        length = size if size - length < 3 else length
        if length <= 4 and random.random() < 0.5:
            number = random.randint(1, 13)
            tiles = [f"{colour}{number}" for colour in random.sample("kbor", length)]
        else:
            colour, first = random.choice("kbor"), random.randint(1, 14 - length)
            tiles = [f"{colour}{first + step}" for step in range(length)]
        sets.append(" ".join(tiles))
        size -= length
    return sets


def random_rack(random, size):
    return " ".join(f"{random.choice('kbor')}{random.randint(1, 13)}" for _ in range(size))
