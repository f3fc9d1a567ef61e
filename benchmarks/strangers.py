"""Opponents in styles that the expert was neither fitted on nor models.

rummi arena expert benchmarks.strangers:Whim --deals 250 --seed 2027
"""

from __future__ import annotations

import random
from itertools import islice

import rummi

_CHOICES = 30


class Whim:
    """Goes out if it can. Otherwise it draws or lays by the toss of a coin, and picks at random."""

    def move(self, view: rummi.View) -> rummi.Play | None:
        plays = list(islice(rummi.plays(view.position), _CHOICES))
        if plays and not plays[0].rack:
            return plays[0]
        return random.choice(plays) if plays and random.random() < 0.5 else None


class Skimmer:
    """Lays only tiles from 10 up, to keep its rack cheap, until it can go out or the pool ends."""

    def move(self, view: rummi.View) -> rummi.Play | None:
        play = rummi.solve(view.position, tidy=False)
        if play is None or not play.rack or not view.pool_size or not view.position.opened:
            return play
        low = " ".join(str(tile) for tile in view.rack if tile.number < 10)
        return rummi.solve(view.position, tidy=False, keep=low)
