"""Where tiles lie: in sets, in blocks, loose, or on a rack. Lengths are in widths of a tile."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

_CELLS = 8
"""The cells to a tile's width in the map of what is taken."""


class Layout(NamedTuple):
    """Four corners for each thing, clockwise from its top left. Later tiles lie on top."""

    tiles: list[np.ndarray]
    racks: list[np.ndarray]


def rectangle(centre: np.ndarray, angle: float, width: float, height: float) -> np.ndarray:
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)
    return centre + corners @ turn(angle)


def lay_out(random: Random, reach: float, height: float) -> Layout:
    """Tiles up to `reach` from the origin."""
    layout, cells = Layout([], []), round(2 * (reach + 2) * _CELLS)
    taken = np.zeros((cells, cells), np.uint8)

    def claim(tiles: list[np.ndarray]) -> bool:
        wanted = np.zeros_like(taken)
        for corners in tiles:
            cv2.fillConvexPoly(wanted, np.int32((corners + reach + 2) * _CELLS), 1)
        if (wanted & taken).any():
            return False
        taken[:] |= cv2.erode(wanted, np.ones((2, 2), np.uint8))
        return True

    style = random.choices(("sets", "loose", "block", "rack"), (45, 22, 15, 18))[0]
    facing, spread = random.uniform(0, 7), random.choice((0.03, 0.15, 7))
    if style in ("block", "rack"):
        centre = np.array([random.uniform(-1, 1), random.uniform(-1, 1)])
        rows, count = random.randint(2, 3 if style == "rack" else 5), random.randint(4, 13)
        pitch = height * (random.uniform(0.8, 1.3) if style == "rack" else random.uniform(1, 1.1))
        board = rectangle(centre, facing, count + 1.2, rows * pitch + 0.7)
        claim([board])
        layout.racks.extend([board] if style == "rack" else [])
        kept = random.choice((0.5, 0.8, 1))
        for row in range(rows):
            shift = np.array([random.uniform(-0.5, 0.5), (row - (rows - 1) / 2) * pitch])
            tiles = _row(random, centre + shift @ turn(facing), facing, count, height)
            layout.tiles.extend(tile for tile in tiles if random.random() < kept)
    tries = reach**2 * random.uniform(0.1, 1) * {"sets": 1.2, "loose": 3}.get(style, 0.3)
    for _ in range(min(round(tries) + 2, 120)):
        centre = np.array([random.uniform(-reach, reach), random.uniform(-reach, reach)])
        count = 1 if style == "loose" else random.choice((1, 2, 3, 3, 3, 4, 4, 5, 7))
        angle = facing + random.gauss(0, 7 if count == 1 else spread)
        tiles = list(_row(random, centre, angle, count, height))
        if claim(tiles):
            layout.tiles.extend(tiles)
    return layout


def turn(angle: float) -> np.ndarray:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def _row(
    random: Random, centre: np.ndarray, angle: float, count: int, height: float
) -> Iterator[np.ndarray]:
    untidiness, x = random.choice((0.005, 0.02, 0.05, 0.09)), -(count - 1) / 2
    for _ in range(count):
        place = centre + np.array([x, random.gauss(0, untidiness)]) @ turn(angle)
        upside_down = np.pi if random.random() < 0.06 else 0
        yield rectangle(place, angle + random.gauss(0, untidiness / 2) + upside_down, 1, height)
        x += 1 + abs(random.gauss(0, untidiness * 1.5))
