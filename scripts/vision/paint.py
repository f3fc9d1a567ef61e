"""Colours, noise and stencils. Pictures are float32 RGB from 0 to 1."""

from colorsys import hsv_to_rgb
from random import Random

import cv2
import numpy as np

Range = tuple[float, float]


def colour(
    random: Random, hue: Range = (0, 360), saturation: Range = (0, 1), value: Range = (0, 1)
) -> np.ndarray:
    hsv = random.uniform(*hue) / 360 % 1, random.uniform(*saturation), random.uniform(*value)
    return np.float32(hsv_to_rgb(*hsv))


def noise(random: Random, size: int, across: int, down: int | None = None) -> np.ndarray:
    """A smooth square of noise around 0, with so many bumps each way."""
    bumps = np.random.default_rng(random.getrandbits(32))
    grid = bumps.standard_normal((down or across, across), np.float32)
    return cv2.resize(grid, (size, size), interpolation=cv2.INTER_CUBIC)


def blur(picture: np.ndarray, radius: float) -> np.ndarray:
    return cv2.GaussianBlur(picture, (0, 0), max(radius, 0.1))


def mix(below: np.ndarray, above: np.ndarray, cover: np.ndarray) -> np.ndarray:
    """`above` over `below`, as far as `cover` says. Either may be a picture or a colour."""
    cover = np.asarray(cover, np.float32)
    return cv2.blendLinear(_fill(above, cover), _fill(below, cover), cover, 1 - cover)


def _fill(paint: np.ndarray, like: np.ndarray) -> np.ndarray:
    paint = np.asarray(paint, np.float32)
    return cv2.repeat(paint[None, None], *like.shape) if paint.ndim == 1 else paint


def stamp(
    stencil: np.ndarray, ink: np.ndarray, x: float, y: float, width: float, height: float
) -> None:
    """Add `ink`, from 0 to 255, to a stencil, centred on (x, y). All four are in pixels."""
    size = max(1, round(width)), max(1, round(height))
    left, top = round(x - size[0] / 2), round(y - size[1] / 2)
    scaled = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)[max(0, -top) :, max(0, -left) :]
    area = stencil[max(0, top) :, max(0, left) :][: scaled.shape[0], : scaled.shape[1]]
    np.maximum(area, scaled[: area.shape[0], : area.shape[1]] / np.float32(255), out=area)
