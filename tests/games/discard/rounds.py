"""Rounds set up from text, and moves made as a browser sends them."""

import pytest

from rummi.core.errors import IllegalMove
from rummi.core.notation import parse_rows, parse_tiles
from rummi.core.tiles import Tiles
from rummi.games.catalog import GAMES


class Round:
    """Seat 0 is to move and has yet to take a tile. `offer` is the previous player's pile."""

    def __init__(
        self, name, *racks, table="", stock="k1 k2 k3", offer="", up="o13", opened=(), **rules
    ):
        self.game = GAMES[name]
        seats = len(racks)
        self.state = self.game.start(self.game.rules_type.from_data(rules), seats, b"", 0)._replace(
            racks=tuple(map(parse_tiles, racks)),
            table=parse_rows(table),
            stock=parse_tiles(stock),
            piles=(*[Tiles()] * (seats - 1), parse_tiles(offer)),
            face_up=parse_tiles(up)[0],
            opened=tuple(seat in opened for seat in range(seats)),
            taken=None,
        )

    def do(self, word, tile=None, table=None, **more):
        move = self.game.read_move({"do": word, "tile": tile, "table": table, **more})
        self.state = self.game.apply(self.state, move)
        return self

    def refusal(self, *move, **more):
        with pytest.raises(IllegalMove) as refused:
            self.do(*move, **more)
        return refused.value

    def view(self, seat):
        return self.game.write_view(self.game.view(self.state, seat))

    @property
    def outcome(self):
        return self.state.outcome

    @property
    def told(self):
        return str(self.game.describe_move(self.state, ["Ann", "Bo", "Cy", "Di"]))

    @property
    def explained(self):
        by_seat = self.game.explain_scores(self.state, ["Ann", "Bo", "Cy", "Di"])
        return ["; ".join(f"{reason} {points:+}" for reason, points in parts) for parts in by_seat]
