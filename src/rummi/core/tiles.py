"""Tiles, rows of tiles and tables. Each prints as the notation."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from rummi.core.messages import InContext, Message, listing

COLOUR_LETTERS = "kbor"
HIGHEST = 13
_JOKER_CODE = len(COLOUR_LETTERS) * HIGHEST
_text_of = attrgetter("_text")


class Tile(int):
    """A kind of tile. Copies are indistinguishable, so a tile tells nothing about the shuffle.

    As an integer it is `colour * 13 + number - 1`, and 52 for the joker, whose `colour` is 4 and
    whose `number` is 0.
    """

    colour: int
    number: int
    _text: str

    def __new__(cls, code: int) -> Tile:
        tile = super().__new__(cls, code)
        tile.colour = code // HIGHEST
        tile.number = 0 if code == _JOKER_CODE else code % HIGHEST + 1
        tile._text = f"{COLOUR_LETTERS[tile.colour]}{tile.number}" if tile.number else "J"
        return tile

    @property
    def is_joker(self) -> bool:
        return self == _JOKER_CODE

    @property
    def name(self) -> Message:
        """The tile in words, such as "red 5"."""
        if self.is_joker:
            return Message("joker")
        return _TILE_NAMES[self.colour].with_values(number=self.number)

    def __bool__(self) -> bool:
        return True  # The black 1 has code 0.

    def __repr__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _interned, (int(self),)


TILES = tuple(Tile(code) for code in range(_JOKER_CODE + 1))
JOKER = TILES[_JOKER_CODE]
NUMBERED = TILES[:_JOKER_CODE]
COLOURS = range(len(COLOUR_LETTERS))
COLOUR_NAMES = (Message("black"), Message("blue"), Message("orange"), Message("red"))
_TILE_NAMES = (
    Message("black {number}"),
    Message("blue {number}"),
    Message("orange {number}"),
    Message("red {number}"),
)


def _interned(code: int) -> Tile:
    return TILES[code]


def tile_of(colour: int, number: int) -> Tile:
    return TILES[colour * HIGHEST + number - 1]


def in_list(name: Message) -> Message:
    # Translators: one tile among those that fill {tiles}. Give it its article, if it needs one.
    return InContext("in a list", "{tile}", tile=name)


def tile_list(names: Iterable[Message]) -> Message:
    """Names of tiles joined as "red 5, blue 5 and joker"."""
    return listing(map(in_list, names))


class Tiles(tuple[Tile, ...]):
    """Tiles in a row: a set, a rack or the tiles played."""

    __slots__ = ()

    def without(self, tiles: tuple[Tile, ...] | list[Tile]) -> Tiles:
        """This row less one copy of each of `tiles`. Raises `ValueError` if it lacks one."""
        rest = list(self)
        for tile in tiles:
            rest.remove(tile)
        return Tiles(rest)

    def points(self, joker: int) -> int:
        """The face values added up, with each joker counting `joker`."""
        return sum([tile.number or joker for tile in self])

    def __str__(self) -> str:
        return " ".join(map(_text_of, self))

    def __repr__(self) -> str:
        return f"<Tiles {self}>"

    def _repr_svg_(self) -> str:
        from rummi.core.svg import draw

        return draw(Table([self]))


class Table(tuple[Tiles, ...]):
    """The sets on the table."""

    __slots__ = ()

    @property
    def tiles(self) -> Tiles:
        return Tiles(chain.from_iterable(self))

    def __str__(self) -> str:
        return ", ".join(map(str, self))

    def __repr__(self) -> str:
        return f"<Table {self}>"

    def _repr_svg_(self) -> str:
        from rummi.core.svg import draw

        return draw(self)


class Box(NamedTuple):
    """The tiles in play: so many copies of each numbered tile, and so many jokers."""

    copies: int = 2
    jokers: int = 2

    @property
    def tiles(self) -> Tiles:
        """Every tile, in the order that the shuffle starts from."""
        return Tiles(NUMBERED * self.copies + (JOKER,) * self.jokers)

    @property
    def size(self) -> int:
        return len(NUMBERED) * self.copies + self.jokers

    def holds(self, tile: Tile) -> int:
        """How many copies of the tile are in play."""
        return self.jokers if tile.is_joker else self.copies
