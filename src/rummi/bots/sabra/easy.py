"""The `easy` bot."""

from __future__ import annotations

from rummi.bots.sabra import by_eye
from rummi.games.sabra.moves import Draw, Lay, Move
from rummi.games.sabra.view import View


class Easy:
    """Lays sets and adds to them, and never moves a tile that is on the table."""

    def move(self, view: View) -> Move:
        table = by_eye.find_play(view.position, (by_eye.new_sets, by_eye.additions))
        return Draw() if table is None else Lay(table)
