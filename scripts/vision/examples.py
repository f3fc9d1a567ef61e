"""Batches for the two networks, cut from drawn scenes."""

from collections.abc import Iterator, Sequence
from random import Random

import cv2
import numpy as np

from rummi.core.tiles import TILES
from scripts.vision.layouts import turn
from scripts.vision.networks import (
    CROP_HEIGHT,
    CROP_MARGIN,
    CROP_WIDTH,
    LONGEST,
    NO_TILE,
    STRIDE,
    UPRIGHT,
    UPSIDE_DOWN,
    USUAL_LENGTH,
)
from scripts.vision.scenes import CUT_OFF, FACE_DOWN, SIZE, Scene

IGNORED = -100
_PATCH = 160
_TOO_LONG = 76
"""Between `LONGEST` and this, the finder may say what it likes."""
_CELLS = (np.mgrid[: _PATCH // STRIDE, : _PATCH // STRIDE][::-1] + 0.5) * STRIDE - 0.5

Batch = tuple[np.ndarray, np.ndarray]


def finder_batches(scenes: Sequence[Scene], random: Random) -> Iterator[Batch]:
    """Patches, and for each cell: heat, the other seven channels, and whether it counts."""
    while True:
        patches = [_patch(scene, random) for scene in random.sample(scenes, 16)]
        pixels, targets = map(np.stack, zip(*patches, strict=True))
        yield pixels, targets


def reader_batches(scenes: Sequence[Scene], random: Random) -> Iterator[Batch]:
    """Crops, each with its answer for every head."""
    while True:
        crops = [crop for scene in random.sample(scenes, 256) for crop in _crops(scene, random)]
        random.shuffle(crops)
        for start in range(0, len(crops) - 127, 128):
            pixels, answers = map(np.stack, zip(*crops[start : start + 128], strict=True))
            yield pixels, answers


def _axes(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A tile's centre, and the way across it and down it."""
    a, b, c, d = corners
    return (a + b + c + d) / 4, (b - a + c - d) / 2, (d - a + c - b) / 2


def _patch(scene: Scene, random: Random) -> Batch:
    close_up = random.random() < 0.12
    side = random.randint(50, _PATCH) if close_up else random.randint(_PATCH + 20, SIZE)
    left, top = (random.randint(0, SIZE - side) for _ in range(2))
    cut = scene.pixels()[top : top + side, left : left + side]
    method = cv2.INTER_LINEAR if close_up else cv2.INTER_AREA
    pixels = cv2.resize(cut, (_PATCH, _PATCH), interpolation=method)
    corners = (scene.corners - (left, top) + 0.5) * _PATCH / side - 0.5
    for _ in range(random.randrange(4)):
        pixels = np.rot90(pixels)
        corners = np.stack([corners[..., 1], _PATCH - 1 - corners[..., 0]], -1)
    # A photo is made square with black.
    bottom = random.randint(_PATCH // 2, _PATCH) if random.random() < 0.1 else _PATCH
    pixels = np.pad(pixels[:bottom], ((0, _PATCH - bottom), (0, 0), (0, 0)))
    target = np.zeros((9, *_CELLS.shape[1:]), np.float32)
    target[8] = 1
    centres = corners.mean(1)
    near = (centres > -12).all(1) & (centres < (_PATCH + 12, bottom + 12)).all(1)
    for index in np.flatnonzero(near & (scene.codes != FACE_DOWN)):
        inside = (centres[index] > 2).all() and (centres[index] < (_PATCH - 3, bottom - 3)).all()
        _mark(target, corners[index], counts=inside and scene.codes[index] != CUT_OFF)
    return pixels, target


def _mark(target: np.ndarray, corners: np.ndarray, counts: bool) -> None:
    centre, across, down = _axes(corners)
    length = np.hypot(*down)
    if length > _TOO_LONG:
        return
    x, y = down / length
    width, shear = across @ (y, -x), across @ (x, y)
    way = centre[:, None, None] - _CELLS
    heat = np.exp(-(way**2).sum(0) / (2 * max(2.2, 0.15 * min(width, length)) ** 2))
    if not counts or length > LONGEST:
        target[8][heat > 0.05] = 0
        return
    heat /= heat.max()
    own = heat > np.maximum(target[0], 0.01)
    shape = (
        x * x - y * y,
        2 * x * y,
        *np.log(np.array([length, width]) / USUAL_LENGTH),
        shear / width,
    )
    target[0][own], target[1:3, own] = heat[own], way[:, own] / STRIDE
    target[3:8, own] = np.array(shape)[:, None]


def _crops(scene: Scene, random: Random) -> Iterator[Batch]:
    pixels = scene.pixels()
    seen = np.flatnonzero((abs(scene.corners.mean(1) - SIZE / 2) < SIZE / 2).all(1))
    for _ in range(2):
        if box := _elsewhere(scene, pixels, random):
            yield _crop(pixels, *box), np.array([NO_TILE, IGNORED, IGNORED])
    for index in random.sample(list(seen), min(len(seen), 14)):
        centre, across, down = _axes(scene.corners[index])
        code, kind, error = scene.codes[index], random.random(), random.choice((0.025, 0.04, 0.07))
        answer = [NO_TILE, IGNORED, IGNORED]
        if kind < 0.04:
            centre = centre + random.choice((across, down, -down)) * random.uniform(0.45, 0.55)
        elif kind < 0.055:
            centre = centre - down * random.uniform(0, 0.2)
            across, down = np.array([across, down]) * random.choice((0.3, 0.4, 0.5, 0.55, 2, 2.5))
        elif kind < 0.08:
            across, down = np.array([across, down]) @ turn(random.uniform(0.7, np.pi - 0.7))
        elif code >= 0:
            tile = TILES[code]
            answer = [UPRIGHT, tile.number, IGNORED if tile.is_joker else tile.colour]
            if kind > (0.6 if tile.number in (6, 9) else 0.78):
                across, down, answer[:2] = -across, -down, (UPSIDE_DOWN, IGNORED)
        # The finder's errors: of place, turn, size and shear.
        x, y, twist, size, *skew = (random.gauss(0, error) for _ in range(7))
        centre = centre + across * x + down * y
        across, down = (
            across * (1 + size + skew[0]) + down * twist,
            down * (1 + size + skew[1]) - across * (twist * 2 + skew[2]),
        )
        yield _crop(pixels, centre, across, down), np.array(answer)


def _elsewhere(scene: Scene, pixels: np.ndarray, random: Random) -> tuple[np.ndarray, ...] | None:
    """A box on no tile. Of several places it takes the busiest, as the finder would."""
    places = np.array([[random.randrange(8, SIZE - 8) for _ in "xy"] for _ in range(4)])
    distances = np.linalg.norm(places[:, None] - scene.corners.mean(1), axis=2)
    lengths = np.linalg.norm(scene.corners[:, 3] - scene.corners[:, 0], axis=1)
    free = places[(distances > 0.55 * lengths).all(1)]
    if not len(free):
        return None
    centre = max(free, key=lambda at: pixels[at[1] - 8 :, at[0] - 8 :][:16, :16, 1].std())
    axes = np.diag([1, random.uniform(1, 1.6)]) @ turn(random.uniform(0, 7))
    return centre, *axes * 10 * 6 ** random.random()


def _crop(
    pixels: np.ndarray, centre: np.ndarray, across: np.ndarray, down: np.ndarray
) -> np.ndarray:
    """As the model cuts it: sampled at twice the size, and then halved."""
    size = np.array([CROP_WIDTH, CROP_HEIGHT]) * 2
    steps = np.stack([across, down], 1) * CROP_MARGIN / size
    warp = np.column_stack([steps, centre - steps @ (size - 1) / 2])
    large = cv2.warpAffine(
        pixels, warp, size.tolist(), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    )
    return cv2.resize(large, (CROP_WIDTH, CROP_HEIGHT), interpolation=cv2.INTER_AREA)
