"""Which searches to run, and with what limits, to prove the best play soonest."""

from typing import Final

from rummi.solver.kernel.board import HIGH, JOKERS
from rummi.solver.kernel.native import Int, c_nogil
from rummi.solver.kernel.search import Search
from rummi.solver.kernel.state import MOST_BREAKS

SMALL_RACK: Final = 16
FIRST_TRY: Final = 5000
"""Most small racks are solved within so many nodes, before floors would pay for themselves."""
LOWEST_FLOOR: Final = 4
HIGHEST_FLOOR: Final = 11


@c_nogil
def find_heaviest(search: Search, limit: Int, offered: Int, budget: Int) -> Int:
    """Find the play of least loss, if that is `limit` or less. Returns whether it is proven."""
    search.begin(tidy=False, chains=64 if search.board.last < HIGH else 1024)
    if offered <= SMALL_RACK or limit == 0:
        search.budget = min(budget, search.nodes() + FIRST_TRY)
        search.run(1, search.board.tiles[JOKERS], limit, enough=0)
        if not search.exhausted():
            return True
        limit = search.limit
    search.budget = budget
    raise_floors(search, limit)
    jokers = search.board.tiles[JOKERS]
    least = deepen(search, 1, jokers, search.moves.floor[8 + jokers], limit)
    if not search.exhausted():
        return True
    # Deepening finds nothing until it finds the best. A loose limit finds something at once.
    search.budget = search.nodes() + budget // 4 + FIRST_TRY
    search.run(1, jokers, search.best_loss - 1 if search.found else limit, least)
    return not search.exhausted()


@c_nogil
def raise_floors(search: Search, limit: Int) -> Int:
    """Fill `floor`: the least loss from each number on, if any runs may already be open."""
    number: Int
    for number in range(HIGHEST_FLOOR, 0, -1):
        for jokers in range(search.board.tiles[JOKERS] + 1):
            at = number * 8 + jokers
            least: Int = 0
            most = limit
            if not search.board.exact:
                # More numbers cannot lose less, and one more joker cannot lose more.
                least = search.moves.floor[at + 8]
                most = min(limit, search.moves.floor[at - 1] - 1) if jokers else limit
            if number >= LOWEST_FLOOR:
                least = deepen(search, number, jokers, least, most)
            search.moves.floor[at] = least
    return 0


@c_nogil
def deepen(search: Search, number: Int, jokers: Int, least: Int, most: Int) -> Int:
    """Raise the limit from `least` until a way is found. Returns the best bound proved.

    A tight limit prunes so much that several tight searches cost less than one loose one.
    """
    failures: Int = 0
    step: Int = 0
    while least <= most:
        limit = min(most, least + step)
        bound = search.run(number, jokers, limit, least)
        if search.exhausted():
            break
        if search.limit < limit:
            return search.limit + 1
        # Finely graded weights would otherwise take a search for each grade.
        failures += 1
        step = min(most, 2 * step + min(bound, most) - least) if failures > 2 else 0
        least = bound
    return least


@c_nogil
def find_tidiest(search: Search, loss: Int, most_broken: Int, budget: Int) -> Int:
    """Find the play within `loss` that breaks fewest blocks. Returns whether it is proven."""
    jokers = search.board.tiles[JOKERS]
    search.begin(tidy=True, chains=4096)
    search.budget = budget
    for breaks in range(min(most_broken, MOST_BREAKS) + 1):
        search.breaks = breaks
        search.run(1, jokers, limit=loss, enough=loss)
        if search.found:
            return True
        if search.exhausted():
            # Keeping is always tried first, so even a search with no limit on breaks is tidy.
            search.budget = search.nodes() + budget // 4 + FIRST_TRY
            search.breaks = MOST_BREAKS
            search.run(1, jokers, limit=loss, enough=loss)
            return False
    return True
