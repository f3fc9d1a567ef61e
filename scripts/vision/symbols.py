"""What tiles show besides numbers: jokers, small signs and makers' names, as ink from 0 to 255."""

from random import Random
from string import ascii_lowercase

import cv2
import numpy as np

from scripts.vision.fonts import glyph, picture_fonts, text_fonts

_JOKERS = "😀😁😃😄😉😊😋😎😏😜😝🙂🤡🤠🤩🥳😈😺🌞🌝🌛🌜🌚☀☺🎭👑🃏🎩🍀☘⭐🌟🦁🐵🐯👺🤴🧙🎅🌸🌼⚜🤹👸"
_SIGNS = "♥♦♣♠⭐🍀⚜🔶🔺⚫"
_SIZE = 96


def joker(random: Random) -> np.ndarray:
    kind = random.random()
    if kind < 0.45:
        return _face(random)
    if kind < 0.92:
        return glyph(random.choice(picture_fonts()), random.choice(_JOKERS))
    return glyph(random.choice(text_fonts()), "J") if kind < 0.95 else _star(random)


def sign(random: Random) -> np.ndarray:
    kind = random.random()
    if kind < 0.35:
        return glyph(random.choice(picture_fonts()), random.choice(_SIGNS))
    if kind < 0.5:
        return _star(random)
    ink = np.zeros((_SIZE, _SIZE), np.uint8)
    if kind < 0.65:
        for x in (28, 68):
            cv2.circle(ink, (x, 30), 25, 255, -1)
        return cv2.fillPoly(ink, [np.int32([(6, 42), (90, 42), (48, 94)])], 255)
    return cv2.circle(ink, (48, 48), 40, 255, random.choice((-1, -1, 8, 14)))


def word(random: Random) -> np.ndarray:
    letters = "".join(random.choices(ascii_lowercase, k=random.randint(4, 9)))
    text = letters.upper() if random.random() < 0.3 else letters.title()
    # Not through the cache, which would keep every word.
    return glyph.__wrapped__(random.choice(text_fonts()), text)


def _star(random: Random) -> np.ndarray:
    corners = 2 * random.choice((4, 5, 5, 6, 8))
    radii = np.resize([47, random.uniform(16, 28)], corners)
    angles = np.arange(corners) * 2 * np.pi / corners
    points = np.int32(48 + radii[:, None] * np.stack([np.sin(angles), -np.cos(angles)], 1))
    return cv2.fillPoly(np.zeros((_SIZE, _SIZE), np.uint8), [points], 255)


def _face(random: Random) -> np.ndarray:
    """The left half of a face, mirrored."""
    ink, between = np.zeros((_SIZE, _SIZE), np.uint8), random.randint
    line = between(2, 6)
    if random.random() < 0.85:
        cv2.ellipse(ink, (48, 48), (between(38, 44), 44), 0, 0, 360, 255, line)
    eye = between(26, 35), between(33, 44)
    cv2.ellipse(ink, eye, (between(4, 10), between(2, 7)), 0, 0, 360, 255, random.choice((-1, 3)))
    if random.random() < 0.7:
        cv2.ellipse(ink, eye, (between(8, 14), between(8, 15)), 0, 200, 340, 255, line)
    if random.random() < 0.7:
        cv2.line(ink, (between(42, 47), 40), (between(39, 46), between(52, 60)), 255, line)
    mouth = between(10, 28), between(4, 16)
    cv2.ellipse(ink, (48, between(60, 68)), mouth, 0, 0, 180, 255, random.choice((-1, line, line)))
    for _ in range(between(0, 4)):
        spot, size = (between(10, 46), between(8, 88)), (between(2, 12), between(2, 8))
        cv2.ellipse(ink, spot, size, between(0, 180), 0, between(100, 300), 255, between(2, 4))
    ink[:, 48:] = ink[:, 47::-1]
    if random.random() < 0.12:
        return cv2.circle(np.zeros_like(ink), (48, 48), 46, 255, -1) & ~ink
    return ink
