"""What the sweep carries from one number to the next, packed into one integer.

Each colour has three fields of four bits: how many runs are open, and (counted down from 7) how
many must reach the next number and the one after it. Above the colours lie the jokers in hand, the
jokers spent where an exact count matters, and the table sets that may still be broken. In every
field more is better and the top bit is clear, so one subtraction compares all of them.
"""

from typing import Final

from rummi.solver.kernel.native import Int, c_nogil

ONE: Final = 1
FULL: Final = 7
COLOUR_BITS: Final = 12
IN_HAND: Final = 48
SPENT: Final = 52
BREAKS: Final = 56
MOST_BREAKS: Final = 63
GUARDS: Final = 0x4088_8888_8888_8888
NO_RUNS: Final = 0x770_770_770_770
ANY_RUNS: Final = 0x777_777_777_777
"""Runs arrive in any number and need nothing more: this dominates all real runs."""
ALL: Final = 0x3F77_7777_7777_7777
LOW_FIELDS: Final = 0x0F0F_0F0F_0F0F
NEVER: Final = 0x1000_0000_0000_0000
"""The cost of what cannot be done."""


@c_nogil
def dominates(better: Int, worse: Int) -> Int:
    """Whether every way to finish from `worse` also works from `better`."""
    return ((better | GUARDS) - worse) & GUARDS == GUARDS


@c_nogil
def runs_of(colour: Int, open_runs: Int, owed_next: Int, owed_after: Int) -> Int:
    fields: Int = min(open_runs, FULL) | (FULL - owed_next) << 4 | (FULL - owed_after) << 8
    return fields << colour * COLOUR_BITS


@c_nogil
def field(state: Int, shift: Int) -> Int:
    return state >> shift & 15


@c_nogil
def freedom(state: Int) -> Int:
    """The colours' fields added up: a rough measure of how easy a state is to finish."""
    pairs: Int = (state & LOW_FIELDS) + (state >> 4 & LOW_FIELDS)
    pairs += pairs >> 24
    return (pairs + (pairs >> 8) + (pairs >> 16)) & 255
