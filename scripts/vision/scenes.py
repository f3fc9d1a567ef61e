"""A drawn photo of tiles, with the truth about each."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from rummi.core.tiles import JOKER, NUMBERED, TILES
from scripts.vision.camera import photograph
from scripts.vision.editions import Edition
from scripts.vision.layouts import lay_out
from scripts.vision.paint import blur, colour, mix
from scripts.vision.surfaces import surface

SIZE = 384
FACE_DOWN = -1
CUT_OFF = -2
"""The code of a tile whose number lies outside the picture."""

# Jokers differ most between editions, and 6 and 9 are the hardest to tell apart.
_BOX = (*TILES, *[JOKER] * 4, *(tile for tile in NUMBERED if tile.number in (6, 9)))


class Scene(NamedTuple):
    """`corners` has each tile's four, in pixels, clockwise from its own top left."""

    jpeg: bytes
    corners: np.ndarray
    codes: np.ndarray

    def pixels(self) -> np.ndarray:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)


def draw_scene(seed: int) -> Scene:
    random = Random(seed)
    width = 21 * 3 ** random.random()
    edition = Edition(random, round(width * 1.4))
    project, upward = _viewpoint(random, width)
    layout = lay_out(random, SIZE / width * 0.62, edition.height)
    picture = surface(random, SIZE, edition.body)
    for rack in layout.racks:
        paint = colour(random, (10, 40), (0, 0.7), (0.03, random.choice((0.2, 0.9))))
        cv2.fillConvexPoly(picture, np.int32(_apply(project, rack)), paint.tolist())
    outlines = [_apply(project, corners) for corners in layout.tiles] if seed % 16 else []
    outlines = [each for each in outlines if _in_picture(each.mean(0), margin=width * 0.7)]
    lamp = np.float32([random.gauss(0, 1), random.gauss(0, 1)])
    sides = -upward * edition.thickness
    picture = _with_sides(random, picture, outlines, edition.body, sides, lamp * width, width)
    backs, codes = random.choice((0, 0, 0.05, 0.3)), []
    for corners in outlines:
        tile = None if random.random() < backs else random.choice(_BOX)
        axes = np.float32([corners[1] - corners[0], corners[3] - corners[0]])
        light = axes @ lamp / np.linalg.norm(axes, axis=1) * 0.45
        _paste(picture, edition.face(tile, light), edition.cover, corners)
        number = corners[:2].mean(0) + axes[1] * edition.number_y / edition.height
        shown = _in_picture(number, margin=-width * 0.08)
        codes.append(FACE_DOWN if tile is None else int(tile) if shown else CUT_OFF)
    corners = np.float32(outlines).reshape(-1, 4, 2)
    return Scene(photograph(random, picture), corners, np.int8(codes))


def _viewpoint(random: Random, width: float) -> tuple[np.ndarray, np.ndarray]:
    """The projection of the table, and where in the picture a step straight up leads."""
    tilt = np.radians(random.choice((random.uniform(0, 25), random.uniform(0, 58))))
    distance, roll = SIZE / width * random.uniform(1.3, 3), random.uniform(0, 2 * np.pi)
    cos, sin = np.cos(roll) * width, np.sin(roll) * width
    to_pixels = np.array([[cos, -sin, SIZE / 2], [sin, cos, SIZE / 2], [0, 0, 1]])
    lean = np.array([[1, 0, 0], [0, np.cos(tilt), 0], [0, -np.sin(tilt) / distance, 1]])
    return to_pixels @ lean, np.array([sin, -cos]) * np.sin(tilt)


def _apply(projection: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.float32(cv2.perspectiveTransform(points[None], projection)[0])


def _in_picture(point: np.ndarray, margin: float) -> bool:
    return bool((abs(point - SIZE / 2) < SIZE / 2 + margin).all())


def _with_sides(
    random: Random,
    picture: np.ndarray,
    outlines: list[np.ndarray],
    plastic: np.ndarray,
    sides: np.ndarray,
    lamp: np.ndarray,
    width: float,
) -> np.ndarray:
    """Add the tiles' shadows and sides, which also show as seams between them."""

    def swept(shift: np.ndarray, scale: float) -> np.ndarray:
        cover = np.zeros((SIZE, SIZE), np.uint8)
        for corners in outlines:
            face = corners.mean(0) + (corners - corners.mean(0)) * scale
            hull = cv2.convexHull(np.int32(np.vstack([face, face + shift]) * 16))
            cv2.fillConvexPoly(cover, hull, 255, cv2.LINE_AA, 4)
        return cover / np.float32(255)

    between = random.uniform
    shadow = blur(swept(sides + lamp * between(0, 0.12), 1), width * between(0.01, 0.09))
    picture *= (1 - shadow * between(0.1, 0.7))[..., None]
    return mix(picture, plastic * between(0.55, 1), swept(sides, between(0.9, 0.98)))


def _paste(picture: np.ndarray, face: np.ndarray, cover: np.ndarray, corners: np.ndarray) -> None:
    low = np.clip(np.int32(corners.min(0)) - 1, 0, SIZE)
    high = np.clip(np.int32(corners.max(0)) + 3, 0, SIZE)
    if (high <= low).any():
        return
    rows, columns = cover.shape
    edges = np.float32([(0, 0), (columns, 0), (columns, rows), (0, rows)]) - 0.5
    warp, size = (
        cv2.getPerspectiveTransform(edges, np.float32(corners - low)),
        (high - low).tolist(),
    )
    face = cv2.warpPerspective(np.float32(face), warp, size, borderMode=cv2.BORDER_REPLICATE)
    area = picture[low[1] : high[1], low[0] : high[0]]
    area[:] = mix(area, face, cv2.warpPerspective(np.float32(cover), warp, size))
