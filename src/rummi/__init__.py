"""Rummi: the rules of the rummy tile game, and an exact solver. `__all__` is the public surface."""

from rummi.core.errors import IllegalMove, InputError, RummiError
from rummi.core.rules import Rules
from rummi.core.turn import check
from rummi.games.round import Round
from rummi.games.sabra.moves import Draw, Lay
from rummi.games.sabra.view import View
from rummi.library import bot, load
from rummi.solver import Play, Position, arrange, plays, solve, winning_draws

__all__ = [
    "Draw",
    "IllegalMove",
    "InputError",
    "Lay",
    "Play",
    "Position",
    "Round",
    "Rules",
    "RummiError",
    "View",
    "arrange",
    "bot",
    "check",
    "load",
    "plays",
    "solve",
    "winning_draws",
]
