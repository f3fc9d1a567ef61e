"""A new game fits rooms, their storage and the bots by its hooks alone."""

from dataclasses import dataclass

import pytest

from rummi.bots.discard.hard import Hard
from rummi.core.errors import IllegalMove, InputError
from rummi.core.messages import Message
from rummi.games.catalog import GAMES
from rummi.games.discard.melding_game import MeldingGame
from rummi.games.discard.rules import MeldingRules
from rummi.games.protocol import Outcome
from rummi.games.racks import describe_outcome
from rummi.records.record_file import dumps, loads
from rummi.records.replay import replay
from rummi.service.rooms import rounds, saved, seating
from tests.service.host import MemoryHost, at, opened


@dataclass(frozen=True, kw_only=True)
class PartnersRules(MeldingRules):
    @property
    def lowest_wins(self):
        return True


class Partners(MeldingGame):
    """21 tiles each. Opposite seats are both charged a point for each tile that they hold."""

    name, title, rules_type = "partners", Message("Partners"), PartnersRules
    hand_size, declares, has_trump = 21, False, False
    describe_outcome = staticmethod(describe_outcome)

    def seat_counts_under(self, rules):
        return range(4, 5)

    def winning_places(self, rules, seats):
        return 2

    def declare(self, state, move):
        raise IllegalMove("no-declaring", Message("Meld instead."))

    def go_out(self, before, after, melding):
        return after._replace(outcome=Outcome(self._scores(after), before.to_move, "out"))

    def blocked_outcome(self, state):
        return Outcome(self._scores(state), None, "blocked")

    def explain_scores(self, state, names):
        return ((),) * state.seats

    def _scores(self, state):
        return tuple(len(state.racks[seat] + state.racks[seat - 2]) for seat in range(4))


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setitem(GAMES, "partners", Partners())
    return GAMES["partners"]


def test_partners_with_21_tiles_and_penalty_points_play_a_match_in_a_room(game):
    room = opened(game="partners", rules={"rounds": 1}, companions=["Bo", "Cy"])
    assert MemoryHost(room).shown_to("ann")["room"]["min_seats"] == 4
    with pytest.raises(InputError, match="players, not 3"):
        rounds.deal(room, at(0))
    host = MemoryHost(rounds.deal(seating.sit(room, "ann", "Di", at(0)), at(0)))
    assert [len(rack) for rack in host.room.state.racks] == [21] * 4
    while (seat := host.room.to_move) is not None:
        move = game.write_move(Hard().move(game.view(host.room.state, seat)))
        host.send("ann", "move", seat=seat, step=host.room.history.step, move=move)
    scores = host.shown_to("ann")["scores"]
    best = scores["totals"].index(min(scores["totals"]))
    assert (scores["winners"], scores["lowest_wins"]) == ([best, best + 2], True)
    entries = [saved.write_entry(entry) for entry in host.room.unsaved]
    stored = saved.read_room("CODE", saved.write_state(host.room), entries, len(entries), None)
    record = loads(dumps(saved.finished_rounds(stored, entries)))
    assert list(replay(record).standing.winners) == scores["winners"]
