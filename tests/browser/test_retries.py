"""A page that the server turns away for a moment waits, says so, and carries on by itself."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import press
from tests.browser.room_steps import open_room

pytestmark = pytest.mark.slow


@pytest.fixture
def spent(server, monkeypatch):
    """A set of the address's allowances that are used up, for a second at a time."""
    address = server.app.state.shared.clients.meet("127.0.0.1", "").address
    allowances = {"work": address.work, "creations": address.creations}
    allowances["misses"] = address.guesses.misses
    names = set()
    for name, allowance in allowances.items():
        monkeypatch.setattr(allowance, "wait", lambda name=name: int(name in names))
    return names


def test_a_call_waits_and_makes_one_table(server, phone, spent):
    phone.goto(server.url)
    spent.add("creations")
    phone.evaluate("""async () => {
        const { host } = await import("/static/host/current.js");
        host.rooms.create({ name: "Ann" }).then(({ path }) => location.assign(path));
    }""")
    expect(phone.locator("#toast")).to_have_text("Waiting for the server…")
    spent.clear()
    phone.wait_for_url("**/t/*")
    assert len(phone.request.get(f"{server.url}/api/tables").json()) == 1


def test_a_change_that_may_have_been_made_is_not_sent_again(server, phone):
    phone.goto(server.url)
    sent = []

    def fail(route):
        sent.append(route.request.method)
        route.fulfill(status=408, headers={"Retry-After": "1"}, json={"reason": "Too slow"})

    phone.route("**/api/sheets", fail)
    reason = phone.evaluate("""async () => {
        const { host } = await import("/static/host/current.js");
        return host.sheets.create({ players: ["A", "B"] }).catch((error) => error.message);
    }""")
    assert (reason, sent) == ("Too slow", ["POST"])


def test_a_hint_waits(server, phone, spent):
    open_room(phone, server, bots=["easy"], hints=True, start=True)
    spent.add("work")
    press(phone, "hint")
    expect(phone.locator("#toast")).to_have_text("Waiting for the server…")
    spent.clear()
    expect(phone.locator(".board-note")).to_contain_text("open")
    expect(phone.locator("#toast", has_text="Waiting")).to_be_hidden()


def test_a_page_and_its_socket_come_back(server, page, phone, spent, monkeypatch):
    code = open_room(page, server)
    spent.add("misses")
    phone.goto(f"{server.url}/t/{code}")
    expect(phone.get_by_text("This page will try again by itself.")).to_be_visible()
    address = server.app.state.shared.clients.meet("127.0.0.1", "").address
    monkeypatch.setattr(address, "quota", replace(address.quota, connections=0))
    with phone.expect_websocket():
        spent.clear()
    expect(phone.locator("#toast")).to_contain_text("Too many tables are open")
    monkeypatch.undo()
    expect(phone.get_by_label("Your name")).to_be_visible()
