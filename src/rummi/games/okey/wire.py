"""Okey's view as JSON."""

from rummi.games.discard import wire


class WrittenView(wire.WrittenView):
    okey: str
    winning_discards: str  # The best first. Empty unless this seat has its tile for the turn.
