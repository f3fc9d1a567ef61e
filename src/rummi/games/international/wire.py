"""International's view as JSON."""

from rummi.games.discard import wire


class WrittenView(wire.MeldingView):
    our_patterns: bool  # False where the host has replaced the table of patterns.
    winning_discards: str  # The best first. Empty unless this seat has its tile for the turn.
    trump_discards: str  # The same if it took the trump. Empty unless it may take that now.
