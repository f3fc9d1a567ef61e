"""What one player has before them at the start of a turn."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from os import PathLike
from typing import Self

from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message, Plural, excerpt
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.rules import STANDARD, Rules
from rummi.core.tiles import Table, Tiles


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Position:
    """A table of valid sets, a rack, whether its owner has opened, and the rules.

    The constructor trusts its arguments, for speed. Use `parse` for anything from outside.
    """

    table: Table
    rack: Tiles
    opened: bool = True
    rules: Rules = STANDARD

    @classmethod
    def parse(
        cls,
        table: str | Table = "",
        rack: str | Tiles = "",
        opened: bool = True,
        rules: Rules | str | PathLike[str] = "standard",
    ) -> Self:
        """Read a position from the notation, or raise `InputError` with the cause.

        `rules` is a `Rules`, a preset's name or the path of a TOML file. A table given as loose
        tiles takes a search: `rummi.Position` arranges it, with a warning that says so, while the
        class in `core` raises `LooseTiles`.
        """
        if opened not in (True, False):
            message = Message("“opened” is true or false, not “{text}”.", text=excerpt(opened))
            raise InputError("bad-opened", message)
        rules = Rules.load(rules)
        tiles = rack if isinstance(rack, Tiles) else parse_tiles(rack, rules.one_after_thirteen)
        try:
            text = str(table) if isinstance(table, Table) else table
            sets = parse_table(text, rules.one_after_thirteen)
        except LooseTiles as loose:
            check_supply(Tiles(loose.tiles + tiles), rules)
            sets = cls._sets_from(loose, rules)
        check_supply(Tiles(sets.tiles + tiles), rules)
        return cls(sets, tiles, bool(opened), rules)

    @staticmethod
    def _sets_from(loose: LooseTiles, rules: Rules) -> Table:
        raise loose

    # A dataclass's own comparison would tell this class from its subclass.
    def __eq__(self, other: object) -> bool:
        return self._values() == other._values() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values())

    def _values(self) -> tuple[Table, Tiles, bool, Rules]:
        return self.table, self.rack, self.opened, self.rules

    def __repr__(self) -> str:
        parts = [f"table={str(self.table)!r}", f"rack={str(self.rack)!r}"]
        if not self.opened:
            parts.append("opened=False")
        if self.rules != STANDARD:
            parts.append(f"rules={self.rules.preset_name or self.rules!r}")
        return f"Position.parse({', '.join(parts)})"

    def _repr_svg_(self) -> str:
        from rummi.core.svg import draw

        return draw(self.table, self.rack)


def check_supply(tiles: Tiles, rules: Rules) -> None:
    """Refuse more copies of a tile than the game has."""
    box = rules.box()
    for tile, count in Counter(tiles).items():
        if count > box.holds(tile):
            message: Message = Plural(
                "There is {n} {tile}, but a game of {size} tiles has {copies}.",
                "There are {n} copies of {tile}, but a game of {size} tiles has only {copies}.",
                count,
                tile=tile,
                size=box.size,
                copies=box.holds(tile),
            )
            raise InputError("too-many-copies", message, [tile] * count)
