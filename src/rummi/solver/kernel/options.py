"""The ways in which one colour can use its tiles of one number, without dominated ones.

A move is packed like a state, and is the sum of one option of each colour. A colour's fields are
the tiles that it puts into runs (jokers included), how many of those are jokers, and the tiles
that it gives to groups.
"""

from typing import Final

from rummi.solver.kernel.board import Board
from rummi.solver.kernel.native import Int, Many, Small, c_class, c_nogil, zero_fields
from rummi.solver.kernel.state import COLOUR_BITS, FULL, field, runs_of

IN_RUNS: Final = 0
RUN_JOKERS: Final = 4
IN_GROUPS: Final = 8
# Above the colours' fields lie three sums.
CLAIMED: Final = 48
"""Jokers that are spent, or that the runs left open are certain to need."""
GROUPED: Final = 52
PLAYING: Final = 57
"""Colours that play a rack tile."""


@c_class
class Options:
    """The options of all four colours in one list. Colour `c` has `ends[c]` up to `ends[c + 1]`."""

    # A colour has at most 15 ways to share out its tiles, times 5 to add jokers.
    part: Many
    change: Many  # What the option adds to the next state.
    loss: Many
    ends: Small

    def __init__(self) -> None:
        zero_fields(self)

    @c_nogil
    def add(self, board: Board, cell: Int, runs: Int, in_hand: Int, groups: Int) -> Int:
        """List the next colour's options, and return how many there are."""
        colour, ahead = cell & 3, board.last - (cell >> 2)
        tiles, spare, entries = board.tiles[cell], board.spare[cell], board.entries[cell]
        open_runs, owed, new_runs = field(runs, 0), FULL - field(runs, 4), FULL - field(runs, 8)
        room_next = board.tiles[cell + 4] + board.entries[cell + 4]
        room_after = board.tiles[cell + 8] + board.entries[cell + 8] + board.entries[cell + 4]
        lazy: Int = not board.exact
        wanted: Int = board.weight[cell] >= 0
        at = self.ends[colour]
        for real in range(max(0, tiles - spare - groups, owed - entries - in_hand), tiles + 1):
            # Unless it ends at the last number, a run need not start with a joker: it can trail.
            most = min(in_hand, max(0, open_runs - real)) if lazy and ahead != 2 else in_hand
            for jokers in range(max(0, owed - entries - real), most + 1):
                laid = real + jokers
                started = max(0, laid - open_runs)
                owed_next = started + new_runs
                if entries:
                    owed_next -= min(new_runs, entries, open_runs + started - laid)
                if jokers and lazy and not started:
                    # On the end of a whole run, a joker is of use only as a bridge.
                    owed_next += max(0, min(jokers, laid - owed))
                claim = jokers + max(0, owed_next - room_next) + max(0, started - room_after)
                if claim > in_hand or (ahead < 2 and (started or (owed_next and not ahead))):
                    break
                going_on = min(laid + board.exits[cell + 4], room_next + in_hand - jokers)
                change = runs_of(colour, going_on, owed_next, started) - jokers * board.one_joker
                part = (laid << IN_RUNS | jokers << RUN_JOKERS) << colour * COLOUR_BITS
                most_left = min(spare, tiles - real)
                if wanted and (laid + entries < open_runs or (jokers and lazy)):
                    most_left = 0  # A run that ends here could take the tile, or a joker's place.
                for left in range(max(0, tiles - real - groups), most_left + 1):
                    grouped = tiles - real - left
                    sums = claim << CLAIMED | grouped << GROUPED | min(spare - left, 1) << PLAYING
                    self.part[at] = part | grouped << colour * COLOUR_BITS + IN_GROUPS | sums
                    self.change[at], self.loss[at] = change, board.loss(cell, left)
                    at += 1
        self.ends[colour + 1] = at
        return at - self.ends[colour]
