"""Random messages: a refusal at worst, never a fault."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummi.bots.catalog import create, default_level
from rummi.core.errors import RummiError
from rummi.games.catalog import GAMES
from rummi.records.seed import hash_of
from rummi.service.rooms import turns
from rummi.service.rooms.creation import new_room
from rummi.service.rooms.room import Moment
from rummi.service.rooms.saved import read_room, write_entry, write_state
from rummi.service.rooms.updates import Changes, Viewer, full_update
from rummi.service.wire.bodies import NewRoom
from rummi.service.wire.reading import read_message
from rummi.web.i18n import translations
from tests.service.host import MemoryHost

NAMES = ["Ann", "Bob", "Cy", "Widget", "Widget 2"]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


def plausible_messages(room, chance):
    """One of each kind, each well formed and quite likely allowed."""
    seat = chance.choice([room.to_move or 0, chance.randrange(4)])
    turn = {"seat": seat, "step": room.history.step}
    move = {"do": "draw"}
    if room.to_move is not None:
        bot = create(room.game.name, default_level(room.game.name))
        move = room.game.write_move(bot.move(room.game.view(room.state, room.to_move)))
    rules = {"clock": chance.choice(["turn", "bank", "none"]), "rounds": 2}
    fields = {
        "sit": {"name": chance.choice(NAMES)},
        "rename": {"seat": seat, "name": chance.choice(NAMES)},
        "claim": {"key": chance.choice([seat.key or "" for seat in room.seats] or [""])},
        "remove": {"name": chance.choice(NAMES)},
        "hand_over": {"name": chance.choice(NAMES)},
        "take_host": {},
        "add_bot": {"seat": len(room.seats), "level": None},
        "reorder": {"names": chance.sample(room.names, len(room.seats))},
        "configure": {"rules": rules, "hints": True, "pace": chance.choice(["slow", "fast"])},
        "entropy": {"commitment": hash_of(room.next_secret), "value": chance.randbytes(8).hex()},
        "start": {"round": room.round},
        "ready": {"round": room.round},
        "pause": {"paused": chance.random() < 0.3},
        "stand_in": {"seat": seat, "on": chance.random() < 0.5},
        "chat": {"text": "hello", "seat": seat, "nonce": str(chance.random())},
        "move": {**turn, "move": move},
        "draft": {**turn, "draft": {"table": "r1 r2"}},
        "desk": {"seat": seat, "desk": {}},
        "hint": {**turn, "level": 1},
    }
    return {kind: {"type": kind, **rest} for kind, rest in fields.items()}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_after_any_commands_a_room_can_be_shown_and_reads_back_as_it_was(game, seed):
    chance = Random(seed)
    moment = Moment(0.0, lambda: chance.randbytes(8).hex(), lambda _: chance.randbytes(8).hex())
    rules = GAMES[game].rules_type.from_data({"clock": ["turn", "bank"][seed], "rounds": 2})
    room, journal = new_room("CODE", NewRoom(name="Ann", game=game), rules, "a", moment), []
    viewer = Viewer("a", translations("en"), "url")
    seen = full_update(viewer, room, 0)
    for now in range(250):
        before, moment = room, moment._replace(now=float(now))
        messages = plausible_messages(room, chance)
        message = read_message(messages[chance.choice([*messages, *["move"] * 10])])
        due = turns.next_task(room)
        if isinstance(due, turns.BotTurn):
            room = turns.bot_move(room, due, room.game.read_move(messages["move"]["move"]), now)
        elif due and chance.random() < 0.2:
            room = turns.time_out(room, due, None, moment)
            assert turns.time_out(room, due, None, moment) == room
        else:
            with suppress(RummiError):
                room = MemoryHost(room, moment).receive(chance.choice("aab"), message)
        assert sum(seat.host and not seat.bot for seat in room.seats) == bool(room.devices)
        assert len(set(room.names)) == len(room.seats)
        # The updates, one on top of the other, add up to what a newcomer is shown.
        seen |= Changes(before, room, 0).seen_by(viewer)
        full = full_update(viewer, room, 0)
        assert all(seen[part] == full[part] for part in ("room", "you", "clock", "scores"))
        journal += map(write_entry, room.unsaved)
        room = replace(room, unsaved=())
    assert room.history.step > 0
    read = read_room("CODE", write_state(room), journal, len(journal), None)
    # Sentences name people as they are called now, and not as they were then.
    named = {"log": room.history.log, "explanations": room.history.explanations}
    assert replace(read, history=read.history._replace(**named)) == room


@pytest.mark.parametrize("game", GAMES)
def test_mutated_socket_messages_are_never_a_fault(server, visitor, game):
    ann = visitor().create(game=game, companions=["Bob"], start=True).await_turn()
    templates = list(plausible_messages(server.room(ann.code), Random(0)).values())
    templates += [each for each in templates if each["type"] in ("move", "draft")] * 5

    @settings(max_examples=80, deadline=None)
    @given(st.sampled_from(templates), st.data())
    def send(template, data):
        message = json.loads(json.dumps(template))
        if "step" in message:
            message.update(ann.turn)
        place = data.draw(st.sampled_from([message, *filter(is_filled, message.values())]))
        place[data.draw(st.sampled_from(sorted(place)))] = data.draw(ANY_JSON)
        ann.socket.send(json.dumps(message))
        assert not any("server-fault" in text for text in ann.sync().received[-3:])

    send()
    assert any("malformed" in text for text in ann.received)


def is_filled(value):
    return isinstance(value, dict) and value
