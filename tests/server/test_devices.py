"""Several browsers as one person."""

import pytest
import sqlalchemy as sa

from rummi.server.limits import Limits, Rate
from rummi.server.store.schema import link_codes
from tests.server.client import DRAW, seat_two
from tests.server.running import running_server

SHEET = {"players": ["Ann", "Bob"]}


def code_of(client):
    return client.http("POST", "/api/me/link", json={"label": "Laptop"}).json()["code"]


def use(client, code):
    return client.http("POST", "/api/me/devices", json={"code": code, "label": "Phone"})


def link(first, second):
    assert use(second, code_of(first)).status_code == 204
    return second


def devices(client):
    return client.http("GET", "/api/me/devices").json()


def revoke_others(client):
    for device in devices(client):
        if not device["current"]:
            assert client.http("DELETE", f"/api/me/devices/{device['handle']}").status_code == 204


def rooms_of(client):
    return {room["code"] for room in client.http("GET", "/api/tables").json()}


def test_linked_browsers_share_the_seats_and_sheets_that_either_had(visitor):
    laptop, phone = visitor().create(), visitor().create("Annie")
    phone.join(laptop.code).do("sit", name="Annie")
    before = rooms_of(laptop) | rooms_of(phone)
    sheet = laptop.http("POST", "/api/sheets", json=SHEET).json()["code"]
    code = code_of(laptop)
    typed = "-".join([code[:4], code[4:8], code[8:]]).lower()
    offer = phone.http("POST", "/api/me/link/offer", json={"code": typed})
    assert (offer.json(), devices(phone)) == ({"name": "", "label": "Laptop"}, [])
    assert use(phone, typed).status_code == 204
    assert len(before) == 2
    assert rooms_of(laptop) == rooms_of(phone) == before
    assert [(each["label"], each["current"]) for each in devices(phone)] == [
        ("Laptop", False),
        ("Phone", True),
    ]
    you = phone.join(laptop.code)["you"]
    assert (you["seats"], you["host"]) == ([0, 1], True)
    assert phone.http("DELETE", f"/api/sheets/{sheet}").status_code == 204


def test_a_code_works_once_for_ten_minutes_and_is_stored_hashed(server, visitor):
    ann = visitor()
    earlier, code = code_of(ann), code_of(ann)
    with server.engine.connect() as connection:
        assert code not in str(connection.execute(link_codes.select()).all())
    assert use(ann, code).json()["code"] == "linked-already"
    assert [use(visitor(), each).status_code for each in (earlier, code, code)] == [404, 204, 404]
    late = code_of(ann)
    with server.engine.begin() as connection:
        connection.execute(link_codes.update().values(expires_at=link_codes.c.expires_at - 600))
    assert use(visitor(), late).json()["code"] == "no-link"


def test_guessing_codes_is_limited(tmp_path, visitor):
    with running_server(tmp_path, limits=Limits(misses=Rate(2, 0))) as server:
        code, guesser = code_of(visitor(server)), visitor(server)
        statuses = [use(guesser, each).status_code for each in ("B" * 12, "", code)]
        assert statuses == [404, 404, 429]


@pytest.mark.slow
def test_the_first_browser_is_revoked_from_the_second_in_another_process(postgres, visitor):
    database = postgres.new_database()
    with running_server(database) as one, running_server(database) as two:
        lost, friend = seat_two(visitor(one), visitor(one))
        phone = link(lost, visitor(two))
        assert lost.close_code() == 1013
        (key,) = lost.join(lost.code)["you"]["keys"].values()
        pending, heard = code_of(lost), len(lost.received)
        revoke_others(phone)
        lost.send("move", **lost.turn, move=DRAW)
        assert lost.close_code() == 1013
        assert not any('"keys"' in text for text in lost.received[heard:])
        assert (rooms_of(lost), lost.join(lost.code)["you"]["seats"]) == (set(), [])
        assert lost.refused("claim", key=key) == "wrong-key"
        assert use(visitor(one), pending).status_code == 404
        assert phone.join(lost.code).draw().step == friend.await_turn().step == 2


def test_a_revoked_browser_loses_its_open_seat_and_its_sheet_link(visitor):
    lost = visitor()
    phone = link(lost, visitor())
    sheet = "/api/sheets/" + lost.http("POST", "/api/sheets", json=SHEET).json()["code"]
    token = lost.http("POST", f"{sheet}/keeper-link").json()["link"].partition("=")[2]
    lost.create(companions=["Bob"], start=True).await_turn()
    revoke_others(phone)
    lost.send("move", **lost.turn, move=DRAW)
    assert lost.close_code() == 1013
    assert phone.join(lost.code).step == 1
    assert lost.http("POST", f"{sheet}/keepers", json={"token": token}).status_code == 404
    assert (lost.http("DELETE", sheet).status_code, devices(lost)) == (403, [])


def test_only_my_own_devices_can_be_revoked_and_never_the_last(visitor):
    ann, stranger = visitor(), visitor()
    link(ann, visitor())
    mine, other = (f"/api/me/devices/{device['handle']}" for device in devices(ann))
    statuses = [
        client.http("DELETE", path).status_code
        for client, path in ((stranger, other), (ann, other), (ann, mine))
    ]
    assert statuses == [404, 204, 404]


def test_a_watcher_that_was_linked_connects_again_and_can_then_sit(visitor):
    host, laptop = visitor().create(), visitor()
    phone = link(laptop, visitor().join(host.code))
    assert phone.close_code() == 1013
    phone.join(host.code).do("sit", name="Bob")
    assert rooms_of(laptop) == {host.code}


def test_files_and_socket_messages_do_not_look_the_person_up(server, visitor):
    ann, statements = visitor().create(companions=["Bob"], start=True).await_turn(), []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    sa.event.listen(server.engine, "before_cursor_execute", note)
    try:
        ann.draw().draw().http("GET", "/static/site/base.css")
        assert not any("browsers.id =" in statement for statement in statements)
        rooms_of(ann)
        assert sum("browsers.id =" in statement for statement in statements) == 1
    finally:
        sa.event.remove(server.engine, "before_cursor_execute", note)
