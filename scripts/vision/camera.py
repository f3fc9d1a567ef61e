"""What light, lens and compression do to a scene."""

from random import Random

import cv2
import numpy as np

from scripts.vision.paint import blur, mix, noise

_COARSE = 64


def photograph(random: Random, picture: np.ndarray) -> bytes:
    """A JPEG file."""
    between, size = random.uniform, picture.shape[0]
    light, glare = (cv2.resize(each, (size, size)) for each in (_light(random), _glare(random)))
    picture = picture * light
    picture = cv2.scaleAdd(glare, 1, picture * (1 - glare))
    grey = np.tile(np.float32([0.3, 0.59, 0.11]), (3, 1))
    saturation = between(0.7, 1.25)
    picture = cv2.transform(picture, saturation * np.eye(3) + (1 - saturation) * grey)
    picture = _lens(random, picture)
    grain = noise(random, size, size // random.choice((1, 2))) * between(0, 0.17) ** 2
    levels = np.clip((picture + grain[..., None]) * 255, 0, 255).astype(np.uint8)
    ramp = np.linspace(0, 1, 256) ** between(0.75, 1.35)
    curve = ramp + between(-0.2, 0.6) * (ramp * ramp * (3 - 2 * ramp) - ramp)
    levels = cv2.LUT(levels, np.uint8(np.clip(curve * 255, 0, 255)))
    quality = cv2.IMWRITE_JPEG_QUALITY, random.randint(50, 95)
    return cv2.imencode(".jpg", cv2.cvtColor(levels, cv2.COLOR_RGB2BGR), quality)[1].tobytes()


def _tint(warmth: float, green: float = 0) -> np.ndarray:
    gains = np.exp(np.float32([0.33 * warmth, green, -0.67 * warmth]))
    return gains / gains.max()


def _light(random: Random) -> np.ndarray:
    between = random.uniform
    warmth = random.choice((between(-0.15, 0.15), between(-0.28, 0.55)))
    lamp = _tint(warmth, random.gauss(0, 0.025)) * random.triangular(0.45, 1.2, 1)
    light = lamp * np.exp(between(0, 0.16) * noise(random, _COARSE, 3))[..., None]
    if random.random() < 0.45:
        edge = noise(random, _COARSE, random.randint(2, 5)) - between(0, 0.8)
        shade = light * _tint(between(-0.3, 0.3)) * between(0.35, 0.85)
        light = mix(light, shade, np.clip(edge * random.choice((1, 3, 20)), 0, 1))
    return np.float32(light)


def _glare(random: Random) -> np.ndarray:
    glare = np.full((_COARSE, _COARSE), random.uniform(0, 0.3) ** 2, np.float32)
    y, x = np.mgrid[:_COARSE, :_COARSE]
    for _ in range(random.choice((0, 0, 1, 1, 3))):
        away = np.hypot(x - random.randrange(_COARSE), y - random.randrange(_COARSE))
        glare += random.uniform(0.1, 0.65) * np.exp(-((away / random.uniform(2, 22)) ** 2))
    return np.minimum(glare, 0.72)[..., None] * _tint(random.uniform(-0.15, 0.15))


def _lens(random: Random, picture: np.ndarray) -> np.ndarray:
    kind = random.random()
    if kind < 0.1:
        shake = np.zeros((5, 5), np.float32)
        x, y = random.randint(0, 4), random.randint(0, 1)
        cv2.line(shake, (x, y), (4 - x, 4 - y), 1)
        return cv2.filter2D(picture, -1, shake / shake.sum())
    if kind < 0.4:
        gain = random.uniform(0.2, 1)
        return cv2.addWeighted(picture, 1 + gain, blur(picture, random.uniform(0.8, 2)), -gain, 0)
    return blur(picture, random.triangular(0.2, 1.4, 0.4))
