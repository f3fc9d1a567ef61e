"""Made-up editions of the game: each has its own plastic, inks, typeface and layout."""

from random import Random

import cv2
import numpy as np

from rummi.core.tiles import JOKER, Tile
from scripts.vision import symbols
from scripts.vision.fonts import glyph, text_fonts
from scripts.vision.paint import blur, colour, mix, noise, stamp


class Edition:
    """Draws faces `width` pixels wide. Other lengths are in widths of a tile."""

    def __init__(self, random: Random, width: int) -> None:
        self._random, self._width = random, width
        between = random.uniform
        self.height = between(1.22, 1.6)
        self.thickness = between(0.08, 0.33)
        self.body = _plastic(random)
        self._shape = round(width * self.height), width
        self._inks = _inks(random)
        self._font = random.choice(text_fonts())
        centred = random.random() < 0.27
        self.number_y = self.height * (between(0.45, 0.51) if centred else between(0.27, 0.4))
        self._number_height = min(between(0.36, 0.74), 2 * self.number_y - 0.18)
        self._widest, self._stretch = between(0.58, 0.88), between(0.75, 1.15)
        self._tracking, self._boldness = random.randint(0, 9), random.choice((0, 0, 0, 2, 3, 5))
        self._slant = between(0.05, 0.2) if random.random() < 0.05 else 0
        has_mark = centred or random.random() < 0.3
        self._mark = random.choice(("dot", "dot", "line", "line", "stop")) if has_mark else None
        self._mark_size = between(0.06, 0.11)
        self._relief = self._blank()
        self._ornament, self._print = self._blank(), self._blank()
        self._decorate()
        self._ornament_ink = colour(random, value=(0.1, 0.8)) if random.random() < 0.15 else None
        self._print_ink = colour(random, saturation=(0, 0.9), value=(0.1, 0.8))
        self.cover, self._slopes, self._tone = self._mould(self._relief)
        self._stencils: dict[int, np.ndarray] = {}

    def face(self, tile: Tile | None, light: np.ndarray) -> np.ndarray:
        """A tile, or for None its back. `light` is the way to the lamp, across and down."""
        random = self._random
        picture = self._tone * (self.body * random.uniform(0.96, 1.03))
        if tile is None:
            picture = mix(picture, random.choice(self._inks), self._back())
        else:
            ink = self._inks[random.choice((0, 0, 1, 2, 3, 3, 3)) if tile == JOKER else tile.colour]
            picture = mix(picture, self._print_ink, self._print)
            if tile == JOKER:
                picture = self._with_joker(picture, ink)
            else:
                second_ink = ink if self._ornament_ink is None else self._ornament_ink
                picture = mix(picture, second_ink, self._ornament)
                picture = mix(picture, ink, self._number(tile.number) * self._wear())
        return picture * (1 + self._slopes @ light)[..., None]

    def _blank(self) -> np.ndarray:
        return np.zeros(self._shape, np.float32)

    def _stamp(self, stencil: np.ndarray, ink: np.ndarray, *box: float) -> np.ndarray:
        stamp(stencil, ink, *(length * self._width for length in box))
        return stencil

    def _decorate(self) -> None:
        """A dimple or a ring around the number, and a sign or a name beneath it."""
        random, between = self._random, self._random.uniform
        disc = cv2.circle(np.zeros((96, 96), np.uint8), (48, 48), 47, 255, -1)
        ring = cv2.circle(np.zeros((96, 96), np.uint8), (48, 48), 45, 255, random.randint(2, 5))
        if random.random() < 0.5:
            size = between(0.7, 0.9)
            self._stamp(self._relief, disc, 0.5, self.number_y, size, size)
        elif random.random() < 0.15:
            self._stamp(self._ornament, ring, 0.5, self.number_y, 0.92, 0.92)
            self._widest, self._number_height = 0.6, min(self._number_height, 0.48)
        top = self.number_y + self._number_height / 2 + (0.17 if self._mark else 0.05)
        room = self.height - 0.06 - top
        if room < 0.1:
            return
        y, kind = top + room * between(0.45, 0.6), random.random()
        if kind < 0.45:
            size = min(room * 0.85, between(0.14, 0.42))
            if random.random() < 0.4:
                self._stamp(self._relief, disc, 0.5, y, size * 1.5, size * 1.5)
            self._stamp(self._ornament, symbols.sign(random), 0.5, y, size, size)
        elif kind < 0.8:
            target = random.choice((self._relief, self._relief, self._print, self._ornament))
            size = between(0.5, 0.82), min(room * 0.8, between(0.1, 0.22))
            self._stamp(target, symbols.word(random), 0.5, y, *size)

    def _mould(self, relief: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """How much of each pixel the tile covers, its slopes across and down, and its tone."""
        between, (rows, columns) = self._random.uniform, self._shape
        radius = between(0.02, 0.16) * columns
        y, x = np.mgrid[:rows, :columns].astype(np.float32)
        beyond = (
            abs(x - (columns - 1) / 2) - columns / 2 + radius,
            abs(y - (rows - 1) / 2) - rows / 2 + radius,
        )
        outside = np.hypot(*np.maximum(beyond, 0)) + np.minimum(np.maximum(*beyond), 0)
        inside = radius - outside
        bevel = np.clip(inside / (between(0.02, 0.1) * columns), 0, 1)
        dent = blur(relief, between(0.005, 0.02) * columns)
        down, across = np.gradient(bevel * between(0.3, 1) - dent * between(0.1, 0.6))
        rim = between(0, self._random.choice((0.15, 0.15, 0.15, 0.6)))
        tone = 1 - rim * (1 - bevel) - between(-0.04, 0.1) * dent
        slopes = np.stack([across, down], -1) * columns / 50
        return np.clip(inside + 0.5, 0, 1), slopes, tone[..., None]

    def _number(self, number: int) -> np.ndarray:
        if number not in self._stencils:
            ink, height = self._lettering(str(number)), self._number_height
            width = min(self._widest, height * self._stretch * ink.shape[1] / ink.shape[0])
            stencil = self._stamp(self._blank(), ink, 0.5, self.number_y, width, height)
            if number in (6, 9) and self._mark:
                size, foot = self._mark_size, self.number_y + height / 2
                box = {
                    "dot": (0.5, foot + 0.04 + size / 2, size, size),
                    "line": (0.5, foot + 0.08, width, size * 0.6),
                    "stop": (0.53 + (width + size) / 2, foot - size / 2, size, size),
                }[self._mark]
                self._stamp(stencil, np.full((2, 2), 255, np.uint8), *box)
            self._stencils[number] = stencil
        return self._stencils[number]

    def _lettering(self, digits: str) -> np.ndarray:
        parts = [glyph(self._font, digit) for digit in digits]
        parts = [cv2.resize(part, (part.shape[1], parts[0].shape[0])) for part in parts]
        gap = (0, 0), (0, self._tracking + self._boldness)
        ink = np.pad(np.hstack([np.pad(part, gap) for part in parts]), 16)
        if self._boldness:
            pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (self._boldness,) * 2)
            ink = cv2.dilate(ink, pen)
        if self._slant:
            lean = np.float32([[1, -self._slant, 45 * self._slant], [0, 1, 0]])
            ink = cv2.warpAffine(ink, lean, ink.shape[::-1])
        left, top, width, height = cv2.boundingRect(ink)
        return ink[top : top + height, left : left + width]

    def _wear(self) -> np.ndarray | float:
        """How much of the ink is left, or shows through a reflection."""
        random = self._random
        if random.random() < 0.85:
            return random.uniform(0.9, 1)
        patches = noise(random, self._shape[0], random.choice((4, 8, 20)))[:, : self._width]
        return np.clip(random.uniform(0.7, 1) + 0.2 * patches, 0.25, 1)

    def _with_joker(self, picture: np.ndarray, ink: np.ndarray) -> np.ndarray:
        random, between = self._random, self._random.uniform
        shape, width = symbols.joker(random), between(0.55, 0.88)
        width *= min(1, 1.15 * shape.shape[1] / shape.shape[0])
        height = min(between(0.95, 1.3) * width * shape.shape[0] / shape.shape[1], 1.05)
        y = max(self.number_y, height / 2 + 0.07)
        stencil = self._stamp(self._blank(), shape, 0.5, y, width, height)
        if random.random() < 0.25:
            self._stamp(stencil, glyph(self._font, "JOKER"), 0.5, y + height / 2 + 0.14, 0.7, 0.15)
        if random.random() < 0.2:
            patches = noise(random, self._shape[0], 5)[:, : self._width]
            ink = mix(ink, colour(random, saturation=(0.6, 1), value=(0.4, 1)), patches > 0)
        return mix(picture, ink, stencil)

    def _back(self) -> np.ndarray:
        random, stencil = self._random, self._blank()
        if random.random() < 0.55:
            return stencil
        name, middle = symbols.word(random), self.height / 2
        if random.random() < 0.5:
            self._stamp(stencil, name, 0.5, middle, 0.8, random.uniform(0.14, 0.28))
        else:
            self._stamp(stencil, np.rot90(name).copy(), 0.5, middle, random.uniform(0.2, 0.35), 1.1)
        return stencil * random.choice((0.15, 0.3, 1))


def _plastic(random: Random) -> np.ndarray:
    white, cream = ((0, 360), (0, 0.05), (0.85, 1)), ((35, 56), (0.05, 0.28), (0.82, 1))
    yellow, wood = ((42, 56), (0.28, 0.55), (0.85, 1)), ((28, 40), (0.25, 0.45), (0.72, 0.92))
    return colour(random, *random.choices((white, cream, yellow, wood), (28, 52, 15, 5))[0])


def _inks(random: Random) -> list[np.ndarray]:
    """Black, blue, orange and red. Blue may be teal, violet or green, and orange may be yellow."""
    blue = random.choices(((198, 232), (168, 200), (232, 280), (125, 170)), (55, 22, 17, 6))[0]
    orange = random.choices(((22, 38), (36, 52)), (60, 40))[0]
    return [
        colour(random, saturation=(0, 0.25), value=(0.03, 0.24)),
        colour(random, blue, (0.55, 1), (0.42, 0.92)),
        colour(random, orange, (0.7, 1), (0.78, 1)),
        colour(random, (-20, 9), (0.68, 1), (0.58, 0.98)),
    ]
