"""Rounds of Okey 101 set up from text. The okeys are the orange 5s, and `J` plays as one."""

from rummi.games.okey101.openings import Opening, Progress
from tests.games.discard.rounds import Round

SETS, PAIRS = Opening("sets", 101), Opening("pairs", 5)
WORTH_101 = "k11 k12 k13, b11 b12 b13, r2 r3 r4 r5, k5 b5 r5"
WORTH_100 = "k11 k12 k13, b11 b12 b13, r1 r2 r3 r4, k6 b6 r6"
FIVE_PAIRS = "k2 k2, k9 k9, b3 b3, o11 o11, r7 r7"


def okey101(*racks, openings=(), stock="b1 o9 o9", **more):
    """Seat 0 is to draw the blue 1. `openings` are by seat, and missing ones are None."""
    openings = (*openings, *[None] * (len(racks) - len(openings)))
    opened = [seat for seat, opening in enumerate(openings) if opening]
    game = Round("okey101", *racks, up="o4", stock=stock, opened=opened, **more)
    game.state = game.state._replace(extras=Progress(openings, (0,) * len(racks)))
    return game
