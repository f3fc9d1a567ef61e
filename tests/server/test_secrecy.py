"""Everything that a seat and a watcher receive, searched for what they may not know."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from rummi.bots.catalog import create, default_level
from rummi.core.tiles import TILES
from rummi.games.catalog import GAMES
from rummi.service.rooms.updates import Viewer, full_update
from rummi.web.i18n import translations
from tests.server.client import seat_two

NOTATION = {form: str(tile) for tile in TILES for form in (str(tile), str(tile.name))}
TILE = re.compile(r"(?<![\w-])(" + "|".join(NOTATION) + r")(?![\w-])")


def tiles_in(text):
    return {NOTATION[form] for form in TILE.findall(text)}


def views_of(room, seat):
    return json.dumps(room.game.write_view(room.game.view(room.state, seat)))


def secrets_from(room, seat):
    others = [each for index, each in enumerate(room.seats) if index != seat]
    keys = [each.key for each in others] + [each.device for each in room.seats]
    return [
        room.next_secret,
        room.history.seeds[-1].secret,
        room.history.seeds[-1].value.hex(),
        *keys,
    ]


@pytest.mark.parametrize("name", GAMES)
def test_no_message_holds_more_than_the_games_view(server, visitor, name):
    players = sorted(seat_two(visitor(), visitor(), game=name), key=lambda c: c["you"]["seats"])
    clients = {0: players[0], 1: players[1], None: visitor().join(players[0].code)}
    table, bot = (
        server.app.state.shared.hub.rooms[players[0].code],
        create(name, default_level(name)),
    )
    # Rules and set phrases may name a tile, such as the joker, whatever the deal.
    known = {seat: tiles_in(json.dumps(client["room"])) for seat, client in clients.items()}
    for _ in range(20):
        room = table.room
        if room.status != "playing":
            break
        for seat, client in clients.items():
            known[seat] |= tiles_in(views_of(room, seat))
            received = " ".join(client.sync().received)
            assert tiles_in(received) <= known[seat]
            assert not any(secret in received for secret in secrets_from(room, seat))
        mover = clients[room.to_move]
        mover.do("desk", seat=room.to_move, desk={"order": mover.view["rack"]})
        mover.ask("draft", **mover.turn, draft={"table": mover.view["rack"]})
        clients[None].join(room.code)
        move = bot.move(room.game.view(room.state, room.to_move))
        mover.do("move", **mover.turn, move=room.game.write_move(move))
    assert all(len(known[seat]) < len(TILES) for seat in clients), "nothing was left to hide"


@pytest.mark.parametrize("name", GAMES)
def test_an_update_is_the_same_wherever_the_hidden_tiles_are(server, visitor, name):
    room = server.room(seat_two(visitor(), visitor(), game=name)[0].code)
    for seat, device in ((0, room.seats[0].device), (None, "a watcher")):
        state = room.game.sample(room.game.view(room.state, seat), Random(0))
        other = replace(room, history=room.history._replace(match=room.match._replace(state=state)))
        viewer = Viewer(device, translations("en"), "url")
        assert views_of(other, 1) != views_of(room, 1)
        assert full_update(viewer, other, 0) == full_update(viewer, room, 0)


def test_others_see_a_draft_with_its_rack_tiles_face_down(visitor):
    mover, other = seat_two(visitor(), visitor())
    three = " ".join(mover.view["rack"].split()[:3])
    mover.do("draft", **mover.turn, draft={"table": three, "note": three})
    assert other.sync()["draft"]["draft"] == {"table": "? ? ?"}
    mover.do("draft", **mover.turn, draft=None)
    assert other.sync()["draft"] is None


def test_pages_and_downloads_hold_nothing_of_a_round_in_play(server, visitor):
    rules = {"rack_size": 50, "empty_pool": "stop"}
    ann = visitor().create(companions=["Bob"], rules=rules, start=True).await_turn()
    record = f"/api/tables/{ann.code}/record"
    assert ann.http("GET", record).json()["code"] == "no-rounds"
    ann.draw_out_the_round().do("ready", round=1).draw()
    for _ in ("in play", "ended by the host in mid-round"):
        room = server.room(ann.code)
        paths = ["/", "/api/tables", f"/api/tables/{ann.code}", f"/t/{ann.code}", record]
        replays = [ann.http("GET", f"/api/replay/{ann.code}?round={n}") for n in (1, 2)]
        assert [reply.is_success for reply in replays] == [True, False]
        unfinished = ann.http("GET", f"/api/replay/{ann.code}/estimate?round=2")
        assert unfinished.json()["code"] == "unknown-round"
        paths += [f"/api/replay/{ann.code}?round={n}" for n in (1, 2)]
        pages = " ".join(ann.http("GET", path).text for path in paths)
        assert room.history.seeds[0].secret in pages
        racks = map(str, room.state.racks)
        assert not any(secret in pages for secret in (*secrets_from(room, None), *racks))
        ann.ask("end_match")
