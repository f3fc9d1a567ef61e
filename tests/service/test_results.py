"""What a room leaves behind for each person."""

import pytest

from rummi.bots.catalog import create
from rummi.core.errors import RummiError
from rummi.games.sabra.moves import Draw
from rummi.service.me.results import results_due
from rummi.service.rooms.saved import read_room, write_entry, write_state
from rummi.service.rooms.turns import bot_move, next_task
from tests.service.host import MemoryHost, opened

# Two or three players leave one tile or two in the pool, and drawing the last ends the round.
BRIEF = {"copies": 1, "jokers": 1, "empty_pool": "stop", "match_end": "rounds", "clock": "none"}


class Counting(MemoryHost):
    def __init__(self, guests, rounds=2, **fields):
        size = 52 // (1 + len(guests) + len(fields.get("companions", [])))
        super().__init__(opened(rules={**BRIEF, "rounds": rounds, "rack_size": size}, **fields))
        self.due = []
        for name in guests:
            self.send(name.lower(), "sit", name=name)
        self.send("ann", "start", round=0)

    async def change(self, edit):
        self.become(edit(self.room, self.moment))

    def become(self, room):
        self.due += results_due(self.room, room, 5.0)
        self.room = room

    def as_mover(self, kind, **fields):
        seat = self.room.to_move
        device = self.room.seats[seat].device
        self.send(device, kind, seat=seat, step=self.room.history.step, **fields)
        return seat

    def play_round(self):
        if self.room.status == "between":
            self.send("ann", "start", round=self.room.round)
        while self.room.status == "playing":
            if turn := next_task(self.room):
                self.become(bot_move(self.room, turn, Draw(), 0))
            else:
                self.as_mover("move", move={"do": "draw"})
        return self


def test_the_last_move_settles_each_persons_result_and_nothing_later_does():
    host = Counting(["Bob"]).play_round()
    assert host.due == []
    host.play_round().send("ann", "chat", text="thanks")
    (ann, hers), (bob, his) = host.due
    assert (ann, bob, hers.seat, his.seat, hers.match) == ("ann", "bob", 0, 1, his.match)
    assert [each.scores for each in his.rounds] == [o.scores for o in host.room.match.outcomes]
    assert {hers.ending, his.ending} == {"won", "lost"}
    assert not (hers.shared or hers.cut_short)
    assert '"bob"' not in hers.model_dump_json()


def test_a_hint_and_a_stand_in_mark_their_round_also_after_a_replay():
    host = Counting(["Bob"], rounds=3, hints=True)
    hinted = host.as_mover("hint", level=1)
    host.play_round().send("ann", "start", round=1)
    away = host.room.to_move
    host.send(host.room.seats[away].device, "stand_in", seat=away, on=True)
    host.play_round().send(host.room.seats[away].device, "stand_in", seat=away, on=False)
    room = host.play_round().room
    assert [each.helped for each in host.due[0][1].rounds] == [(hinted,), (away,), ()]
    journal = list(map(write_entry, room.unsaved))
    replayed = read_room("CODE", write_state(room), journal, len(journal), None)
    assert results_due(None, replayed, 5.0) == host.due


def test_who_leaves_keeps_the_rounds_so_far_and_the_bots_rounds_are_not_theirs():
    host = Counting(["Bob", "Cy"]).play_round()
    host.send("bob", "remove", name="Bob")
    [(person, his)] = host.due
    assert (person, his.ending, len(his.rounds)) == ("bob", "left", 1)
    host.play_round()
    assert [person for person, _ in host.due] == ["bob", "ann", "cy"]
    hers = host.due[1][1]
    assert [each.helped for each in hers.rounds] == [(), (1,)]
    assert (hers.players[1].bot, hers.players[1].left) == (None, True)


@pytest.mark.parametrize("rounds", [0, 1])
def test_a_match_ended_early_counts_if_a_round_was_finished(rounds):
    host = Counting(["Bob"])
    if rounds:
        host.play_round()
    host.send("ann", "end_match")
    assert [result.cut_short for _, result in host.due] == [True, True] * rounds


def test_a_claimed_seat_counts_for_its_last_holder_and_a_shared_device_says_so():
    host = Counting([], rounds=1, companions=["Bob"])
    host.room = host.room.with_seats((1,), key="his")
    host.send("bob", "claim", key="his")
    host.play_round()
    assert [(person, result.shared) for person, result in host.due] == [
        ("ann", True),
        ("bob", False),
    ]


def test_the_largest_play_is_the_most_tiles_laid_in_a_turn():
    host, laid = Counting(["Bob"], rounds=1), [0, 0]
    game = host.room.game
    while host.room.status == "playing":
        seat, state = host.room.to_move, host.room.state
        move = game.read_reply(
            game.view(state, seat), create("sabra", "hard").move(game.view(state, seat))
        )
        host.as_mover("move", move=game.write_move(move))
        laid[seat] = max(laid[seat], len(state.racks[seat]) - len(host.room.state.racks[seat]))
    assert [result.largest_play for _, result in host.due] == laid
    assert max(laid) > 3


def test_a_face_is_shown_at_ones_own_seat_only():
    host = Counting(["Bob"])
    host.send("bob", "face", seat=1, face="owl")
    assert [seat["face"] for seat in host.shown_to("ann")["room"]["seats"]] == [None, "owl"]
    with pytest.raises(RummiError, match="not your seat"):
        host.send("bob", "face", seat=0, face="pig")
