"""What the search has proved: lower bounds on the loss still to come from a state.

A bound holds for every state that its own dominates, so states are not looked up but compared.
They lie in one chain for each key, which names the number and the tiles that are spoken for.
"""

from typing import Final

from rummi.solver.kernel.native import (
    Heap,
    Int,
    c_class,
    c_nogil,
    is_missing,
    release,
    resized,
    zero_fields,
)
from rummi.solver.kernel.state import dominates

# The words of an entry.
STATE: Final = 0
KEY: Final = 1
BOUND: Final = 2
DEBT: Final = 3
NEXT: Final = 4
ENTRY_WORDS: Final = 5
MOST_WORDS: Final = 2_000_000
"""16 MB. A full memo learns nothing more, which costs time but never the answer."""


@c_class
class Memo:
    words: Heap  # The heads of the chains, then the entries.
    capacity: Int
    used: Int
    chains: Int
    unused: Int  # A chain of entries that were dropped.
    nodes: Int  # States generated or compared so far: the measure of the budget.

    def __init__(self) -> None:
        zero_fields(self)

    def __dealloc__(self) -> None:
        release(self.words)

    @c_nogil
    def clear(self, chains: Int) -> Int:
        """Start afresh with so many chains, a power of two."""
        self.chains = self.used = self.unused = 0
        if self.reserve(chains):
            for index in range(chains):
                self.words[index] = 0
            self.chains = self.used = chains
        return self.chains

    @c_nogil
    def reserve(self, more: Int) -> Int:
        if self.used + more > self.capacity:
            capacity: Int = min(4 * (self.used + more) + 1024, MOST_WORDS)
            if self.used + more > capacity:
                return False
            words: Heap = resized(self.words, capacity)
            if is_missing(words):
                return False
            self.words, self.capacity = words, capacity
        return True

    @c_nogil
    def chain(self, key: Int) -> Int:
        mixed: Int = ((key >> 4) + (key >> 31) & 0xFFF_FFFF) * 0x27D4_EB2F
        return (key + (mixed >> 24)) & (self.chains - 1)

    @c_nogil
    def bound(self, key: Int, state: Int, debt: Int, allowed: Int) -> Int:
        """A stored bound on this state's loss that exceeds `allowed`, or 0 if there is none."""
        words: Heap = self.words
        head = self.chain(key)
        link, at = head, words[head]
        compared: Int = 0
        while at:
            compared += 1
            if (
                dominates(words[at + STATE], state)
                and words[at + BOUND] > allowed
                and words[at + KEY] == key
                and words[at + DEBT] <= debt
            ):
                # What helped once tends to help again, so it moves to the front.
                words[link] = words[at + NEXT]
                words[at + NEXT] = words[head]
                words[head] = at
                self.nodes += compared
                return words[at + BOUND]
            link = at + NEXT
            at = words[link]
        self.nodes += compared
        return 0

    @c_nogil
    def store(self, key: Int, state: Int, debt: Int, bound: Int) -> Int:
        words: Heap = self.words
        head = self.chain(key)
        link, at = head, words[head]
        while at:
            self.nodes += 1
            if (
                dominates(state, words[at + STATE])
                and words[at + BOUND] <= bound
                and words[at + KEY] == key
                and debt <= words[at + DEBT]
            ):
                words[link] = words[at + NEXT]
                words[at + NEXT] = self.unused
                self.unused = at
            else:
                link = at + NEXT
            at = words[link]
        if self.unused:
            at = self.unused
            self.unused = words[at + NEXT]
        elif self.reserve(ENTRY_WORDS):
            words, at = self.words, self.used
            self.used += ENTRY_WORDS
        else:
            return False
        words[at + STATE], words[at + KEY] = state, key
        words[at + BOUND], words[at + DEBT] = bound, debt
        words[at + NEXT] = words[head]
        words[head] = at
        return True
