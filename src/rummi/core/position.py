"""What one player has before them at the start of a turn."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from typing import ClassVar

from rummi.core.errors import InputError, LooseTiles
from rummi.core.messages import Message, Plural, excerpt
from rummi.core.notation import parse_table, parse_tiles
from rummi.core.rules import STANDARD, Rules
from rummi.core.tiles import Table, Tiles


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """A table of valid sets, a rack, whether its owner has opened, and the rules.

    The constructor trusts its arguments, for speed. Use `parse` for anything from outside.
    """

    table: Table
    rack: Tiles
    opened: bool = True
    rules: Rules = STANDARD

    _arrange: ClassVar[Callable[[Tiles, Rules], Table] | None] = None

    @classmethod
    def parse(
        cls,
        table: str | Table = "",
        rack: str | Tiles = "",
        opened: bool = True,
        rules: Rules | str | PathLike[str] = "standard",
    ) -> Position:
        """Read a position from the notation, or raise `InputError` with the cause.

        `rules` is a `Rules`, a preset's name or the path of a TOML file. A table given as loose
        tiles is arranged into sets, with a warning that says so.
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
            if Position._arrange is None:
                raise
            check_supply(Tiles(loose.tiles + tiles), rules)
            sets = Position._arrange(loose.tiles, rules)
            warnings.warn(f"The table's loose tiles were arranged as {sets}", stacklevel=2)
        check_supply(Tiles(sets.tiles + tiles), rules)
        return cls(sets, tiles, bool(opened), rules)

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


def arrange_loose_tables_with(arrange: Callable[[Tiles, Rules], Table]) -> None:
    """Lend `Position.parse` the search that it needs, which lives in a layer above this one."""
    Position._arrange = arrange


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
