"""What the model saw: where each tile lies, and what it may be."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from rummi.core.tiles import COLOURS, TILES, Tile

SURE = 0.9
_LEAST_PRESENCE = 0.5
_LEAST_SIZE = 0.5
"""Beside the sure tiles, a doubtful one that is smaller than this is a speck in the cloth."""


class Guess(NamedTuple):
    tile: Tile
    chance: float


class Sighting(NamedTuple):
    """Points are `x + yj` in the model's square, from 0 to 1.

    `corners` go clockwise from the tile's own top left. `presence` is the chance that it is a tile.
    """

    corners: tuple[complex, ...]
    presence: float
    first: Guess
    second: Guess

    @property
    def confidence(self) -> float:
        return min(1, self.presence * self.first.chance)

    @property
    def doubtful(self) -> bool:
        """Also true of each tile that the rules changed, whose `first` is then the less likely."""
        return self.confidence < SURE

    @property
    def centre(self) -> complex:
        return (self.corners[0] + self.corners[2]) / 2

    @property
    def across(self) -> complex:
        return self.corners[1] - self.corners[0]

    def locate(self, point: complex) -> complex:
        """The point as seen from this tile's centre: in widths across, and in heights down."""
        way, down = point - self.centre, self.corners[3] - self.corners[0]
        area = _cross(self.across, down) or 1e-12
        return complex(_cross(way, down), _cross(self.across, way)) / area

    def covers(self, point: complex) -> bool:
        place = self.locate(point)
        return max(abs(place.real), abs(place.imag)) < 0.55


def read_sightings(output: Iterable[Sequence[float]]) -> list[Sighting]:
    """The tiles among the model's output. Of two in one place, the likelier is kept.

    A row has: how sure the finder is of a tile, and the reader; four corners; the chance of a joker
    and of each number; and that of each colour.
    """
    kept: list[Sighting] = []
    for row in sorted(output, key=lambda row: -row[0] * row[1]):
        new = _read_row(row)
        clashes = (old.covers(new.centre) or new.covers(old.centre) for old in kept)
        if new.presence >= _LEAST_PRESENCE and not any(clashes):
            kept.append(new)
    if all(each.confidence < _LEAST_PRESENCE for each in kept):
        return []
    widths = [abs(each.across) for each in kept if not each.doubtful]
    least = _LEAST_SIZE * median(widths or [0])
    return [each for each in kept if not each.doubtful or abs(each.across) >= least]


def _read_row(row: Sequence[float]) -> Sighting:
    found, read, numbers, colours = row[0], row[1], row[10 : -len(COLOURS)], row[-len(COLOURS) :]
    guesses = (
        Guess(tile, numbers[tile.number] * (1 if tile.is_joker else colours[tile.colour]))
        for tile in TILES
    )
    first, second, *_ = sorted(guesses, key=lambda guess: -guess.chance)
    corners = tuple(map(complex, row[2:10:2], row[3:10:2]))
    # The finder's heat is no chance: for a plain tile it is seldom above 0.8.
    return Sighting(corners, read * min(1, found / 0.5), first, second)


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag
