"""What tiles lie on and among: wood, cloth, stone and plain tables, and other things."""

from random import Random

import cv2
import numpy as np

from scripts.vision import symbols
from scripts.vision.fonts import glyph, picture_fonts, text_fonts
from scripts.vision.paint import blur, colour, mix, noise, stamp

_THINGS = "☕🍪🍕🔑📱✏🖊👓🕶✋👆🌹🌿🍎🍋🎲⌚📎🧦🥜🦋🐟"


def surface(random: Random, size: int, plastic: np.ndarray) -> np.ndarray:
    """A table. Some are of the tiles' own colour, `plastic`."""
    patterns = (_plain, _wood, _cloth, _weave, _wicker, _stone, _checks, _spots, _scribbles)
    pattern = random.choices(patterns, (4, 5, 3, 3, 3, 2, 2, 2, 1))[0]
    base = random.choices(
        (
            colour(random, (10, 42), (0.25, 0.8), (0.2, 0.9)),
            colour(random, saturation=(0, 0.12), value=(0.55, 1)),
            plastic * random.uniform(0.85, 1.05),
            colour(random, value=(0.03, 0.9)),
        ),
        (3, 3, 1, 3),
    )[0]
    picture = pattern(random, size, base).astype(np.float32)
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), random.uniform(0, 360), 1)
    picture = cv2.warpAffine(picture, turn, (size, size), borderMode=cv2.BORDER_REFLECT)
    for _ in range(random.choice((0, 0, 1, 2, 4, 7))):
        _add_thing(random, picture)
    return picture


def _plain(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    grain = noise(random, size, random.choice((6, 40, 200)))
    return base * (1 + random.uniform(0, 0.05) * grain)[..., None]


def _wood(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    bands = noise(random, size, 3, random.randint(6, 40))
    fibres = noise(random, size, random.randint(5, 30), random.randint(100, 300))
    rings = np.sin(bands * random.uniform(2, 12))
    grain = bands + fibres * random.random() + rings * random.random()
    return base * (1 + random.uniform(0.03, 0.17) * grain)[..., None]


def _cloth(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    threads = random.randint(40, 260)
    weave = noise(random, size, threads) + noise(random, size, random.randint(2, 30), threads // 2)
    weave += random.random() * noise(random, size, threads, random.randint(2, 40))
    return base * (1 + random.uniform(0.03, 0.25) * weave)[..., None]


def _weave(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    """Coarse threads in two colours, whose knots look like small print."""
    threads = round(20 * 8 ** random.random())
    field = noise(random, size, threads, threads // random.randint(1, 6))
    field += random.random() * noise(random, size, threads // random.randint(1, 6), threads)
    wave = np.sin(np.arange(size) * threads / size * random.uniform(1, 3))
    field += random.uniform(0, 2) * random.choice((wave, wave[:, None] * wave))
    other = colour(random, saturation=(0, random.choice((0.2, 0.2, 1))))
    cover = field * random.uniform(0.2, 1.2) + random.uniform(0, 0.8)
    return mix(base, other, np.clip(cover, 0, 1))


def _wicker(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    """Bumps as large as tiles, with fibres and specks on them."""
    pitch, bumps = random.uniform(8, 45), 1
    for places in np.mgrid[:size, :size].astype(np.float32):
        bent = places / pitch + noise(random, size, round(size / pitch)) * random.uniform(0.05, 0.4)
        bumps = bumps * abs(np.sin(bent * np.pi)) ** random.uniform(0.05, 0.6)
        pitch *= random.uniform(1, 2)
    fibres = noise(random, size, random.randint(80, 250), random.randint(15, 100))
    specks = noise(random, size, random.randint(30, 110), random.randint(20, 80))
    tone = 1 - random.uniform(0.2, 0.8) * (1 - bumps) + random.uniform(0, 0.12) * fibres
    return base * (tone * np.clip(random.uniform(2, 3) - specks, 0.25, 1))[..., None]


def _scribbles(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    lines = abs(noise(random, size, random.randint(12, 70))) * random.uniform(3, 12)
    patches = noise(random, size, random.randint(10, 60)) + random.random()
    return mix(base, colour(random), np.clip(1.5 - lines, 0, 1) * (patches > 0))


def _stone(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    field = sum(noise(random, size, 3 * 3**step) * 0.35**step for step in range(4))
    veins = np.exp(-abs(field) * random.uniform(4, 30)) * random.uniform(0.2, 0.9)
    return mix(base, colour(random, saturation=(0, 0.4), value=(0.1, 0.6)), veins)


def _checks(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    def stripes() -> np.ndarray:
        return np.float32(np.arange(size) / random.uniform(8, 70) % 1 < random.uniform(0.05, 0.6))

    cover = (stripes()[:, None] + stripes() * random.choice((0, 1, 1))) / 2
    return mix(base, colour(random), np.minimum(cover * random.choice((1, 2)), 1))


def _spots(random: Random, size: int, base: np.ndarray) -> np.ndarray:
    picture = np.tile(base, (size, size, 1))
    for _ in range(random.randint(1, 3)):
        cover = noise(random, size, random.randint(8, 60)) * 6 - random.uniform(2, 8)
        picture = mix(picture, colour(random), np.clip(cover, 0, 1))
    return picture


def _add_thing(random: Random, picture: np.ndarray) -> None:
    """Writing, a card, a die or another shape that is no tile."""
    size, between = picture.shape[0], random.uniform
    side = random.randint(24, size // 2)
    body, ink = np.zeros((2, side, side), np.float32)
    kind = random.choice(("writing", "sheet", "sheet", "die", "round", "bar", "picture", "picture"))
    middle, low, high = side // 2, round(side * 0.16), round(side * 0.84)
    if kind in ("sheet", "die"):
        body[low:high, low + (side // 10 if kind == "sheet" else 0) : high] = 1
    if kind in ("writing", "sheet"):
        rows = random.randint(4, 8) if kind == "sheet" else random.randint(1, 6)
        for y in np.linspace(0.25, 0.75, rows):
            font, height = random.choice(text_fonts()), side * 0.4 / (rows + 1)
            digits = [
                glyph(font, digit) for digit in str(random.randrange(10 ** random.randint(1, 3)))
            ]
            for index, text in enumerate(
                digits if random.random() < 0.6 else [symbols.word(random)]
            ):
                width = min(height * text.shape[1] / text.shape[0], side / 2)
                stamp(ink, text, side * 0.5 + index * height * 0.8, side * y, width, height)
    elif kind == "die":
        spots = [(x, y) for x in (0.33, 0.5, 0.67) for y in (0.33, 0.5, 0.67)]
        for x, y in random.sample(spots, random.randint(1, 6)):
            cv2.circle(ink, (round(x * side), round(y * side)), side // 16, 1, -1)
    elif kind == "round":
        cv2.circle(body, (middle, middle), middle - 2, 1, -1)
        cv2.circle(
            ink, (middle, middle), round(middle * between(0.4, 0.9)), 1, random.choice((-1, 2))
        )
    elif kind == "bar":
        cv2.line(body, (low, middle), (high, middle), 1, max(2, round(side * between(0.03, 0.3))))
    else:
        thing = glyph(random.choice(picture_fonts()), random.choice(_THINGS))
        stamp(ink, thing, middle, middle, side * 0.7, side * 0.7)
    turn = cv2.getRotationMatrix2D((middle, middle), between(0, 360), 1)
    left, top = random.randrange(size - side), random.randrange(size - side)
    area = picture[top : top + side, left : left + side]
    paper = colour(random, saturation=(0, random.choice((0.15, 0.15, 1))), value=(0.6, 1))
    for stencil, paint in ((body, paper), (ink, colour(random, value=(0, 0.8)))):
        area[:] = mix(area, paint, blur(cv2.warpAffine(stencil, turn, (side, side)), 0.5))
