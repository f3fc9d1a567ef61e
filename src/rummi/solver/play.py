"""The solver's answer."""

from __future__ import annotations

from typing import Any

from rummi.core.kept import count_kept
from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.solver.steps import Step, steps_between


class Play:
    """A turn: the rack `tiles` played, and the whole `table` after it.

    `proven` is false where the search ran out of budget, so that a better play may exist.
    """

    __slots__ = ("_steps", "position", "proven", "table", "tiles")

    def __init__(self, position: Position, tiles: Tiles, table: Table, proven: bool = True) -> None:
        self.position = position
        self.tiles = tiles
        self.table = table
        self.proven = proven
        self._steps: list[Step] | None = None

    @classmethod
    def nothing(cls, position: Position, proven: bool = True) -> Play:
        return cls(position, Tiles(), position.table, proven)

    @property
    def rack(self) -> Tiles:
        """What is left on the rack."""
        return self.position.rack.without(self.tiles)

    @property
    def points(self) -> int:
        """The rack points shed, with a joker at its penalty."""
        return self.tiles.points(self.position.rules.joker_penalty)

    @property
    def kept(self) -> int:
        """How many of the old sets still lie together."""
        return count_kept(self.position.table, self.table, self.position.rules.one_after_thirteen)

    @property
    def steps(self) -> list[Step]:
        """How to get from the old table to the new, in sentences."""
        if self._steps is None:
            self._steps = steps_between(self.position, self.table)
        return self._steps

    def to_data(self) -> dict[str, Any]:
        """The answer as `rummi solve --json` prints it."""
        return {
            "tiles": len(self.tiles),
            "points": self.points,
            "kept": self.kept,
            "played": str(self.tiles),
            "table": str(self.table),
            "steps": [str(step) for step in self.steps],
            "proven": self.proven,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Play) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[Position, Table, bool]:
        return self.position, self.table, self.proven

    def __repr__(self) -> str:
        return f"<Play {self.tiles}: {self.table}{'' if self.proven else ' (not proven)'}>"

    def _repr_svg_(self) -> str:
        from rummi.core.svg import draw

        return draw(self.table, self.rack, self.tiles)
