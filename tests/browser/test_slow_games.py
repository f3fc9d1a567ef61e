"""Two people play a move a day. No browser subscribes for real: the push service is on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_fits
from tests.browser.chromium import PHONE
from tests.browser.room_steps import (
    button,
    close_dialog,
    code_of,
    draw,
    from_menu,
    open_room,
    rack_tiles,
    sit_down,
)
from tests.house_rules import ONE_DRAW
from tests.server.client import eventually
from tests.server.push_service import running_push_service
from tests.server.running import running_server
from tests.server.slow import A_MOVE_A_DAY, DAY, pass_time

pytestmark = pytest.mark.slow

_STAND_INS = """if (isSecureContext) {
const asJSON = () => JSON.parse(localStorage.subscription);
const subscription = { toJSON: asJSON, unsubscribe: async () => delete localStorage.subscription };
PushManager.prototype.getSubscription = async () => localStorage.subscription ? subscription : null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.subscription = JSON.stringify(await newSubscription(applicationServerKey));
  return subscription;
};
Object.defineProperty(Notification, "permission", { get: () => localStorage.allowed ?? "default" });
Notification.requestPermission = async () => (localStorage.allowed = "granted");
navigator.setAppBadge = async (count) => { window.badge = count; };
ServiceWorkerRegistration.prototype.getNotifications = async () =>
  (localStorage.shown ? [{ tag: localStorage.shown, close: () => delete localStorage.shown }] : []);
}"""
# A headless browser shows no notifications, and opens no windows for a worker.
_WORKER_STAND_INS = """() => {
  self.done = [];
  registration.showNotification = async (title, { tag, data }) => done.push([title, tag, data]);
  navigator.setAppBadge = async (count) => done.push(count);
  clients.openWindow = async (path) => done.push(`open ${path}`);
  WindowClient.prototype.focus = async () => done.push("focus");
}"""
_FIRE = """([type, fields]) => new Promise((waitUntil) => {
  const notification = { data: fields.path, close() {} };
  const newSubscription = { toJSON: () => fields };
  dispatchEvent(Object.assign(new Event(type), { notification, newSubscription, waitUntil }));
})"""


@pytest.fixture(scope="module")
def service():
    with running_push_service() as started:
        yield started


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    settings = {"push_hosts": frozenset([service.origin]), "call_delay": 0.1}
    with running_server(tmp_path_factory.mktemp("slow"), **settings) as running:
        yield running


def stub_push(page, service):
    """Returns the list that gets an inbox for each subscription that the page makes."""
    inboxes = []

    def subscribe(key):
        inboxes.append(service.inbox(key))
        return {"endpoint": inboxes[-1].endpoint, "keys": inboxes[-1].keys}

    page.context.grant_permissions(["notifications"])
    page.context.expose_function("newSubscription", subscribe)
    page.context.add_init_script(_STAND_INS)
    return inboxes


def deliver(page, server, message):
    session, registrations = page.context.new_cdp_session(page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda e: registrations.extend(e["registrations"]),
    )
    session.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("1") and registrations)
    target = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", {**target, "data": json.dumps(message)})


def known_endpoint(page):
    return page.evaluate("async () => (await (await fetch('/api/push')).json()).endpoint")


def test_a_friend_joins_later_and_each_is_told_of_their_turn(new_page, server, service):
    ann, bob = new_page(PHONE), new_page(PHONE)
    inboxes = stub_push(ann, service)
    stub_push(bob, service)
    ann.goto(f"{server.url}/new?with=friends")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("A move in three days").check()
    assert_fits(ann)
    button(ann, "Make the table").click()
    button(ann, "Notify me").click()
    expect(ann.locator("#toast")).to_contain_text("Notifications are on")
    address, code = ann.url, code_of(ann)
    ann.goto(server.url)

    sit_down(bob, address, "Bob")
    expect(bob.locator("#banner")).to_contain_text("Ann gets a notification.")
    expect(button(bob.locator("#banner"), "Notify me")).to_be_visible()
    (message,) = inboxes[0].messages(1)
    assert message["body"] == "Sabra with Bob. You have 3 days to move."
    bob.goto(server.url)
    (worker,) = ann.context.service_workers
    worker.evaluate(_WORKER_STAND_INS)
    deliver(ann, server, message)
    eventually(lambda: worker.evaluate("done") == [["Your turn", code, f"/t/{code}"], 1])
    worker.evaluate(_FIRE, ["notificationclick", message])
    ann.evaluate("(code) => { localStorage.shown = code; }", code)
    ann.reload()
    expect(ann.locator(".room-link")).to_contain_text(re.compile(r"71\shours\sleft.*Your turn"))
    eventually(lambda: ann.evaluate("window.badge") == 1)

    assert ann.evaluate("localStorage.shown") == code
    ann.locator(".room-link").click()
    expect(rack_tiles(ann)).to_have_count(14)
    eventually(lambda: ann.evaluate("localStorage.shown") is None)
    worker.evaluate(_FIRE, ["notificationclick", message])
    assert worker.evaluate("done")[2:] == [f"open /t/{code}", "focus"]
    draw(ann)
    eventually(lambda: ann.evaluate("window.badge") == 0)
    ann.evaluate("() => { navigator.share = async (what) => { window.shared = what; }; }")
    button(ann, "Nudge").click()
    assert ann.evaluate("shared") == {"text": "Your turn in Rummi, Bob!", "url": address}

    bob.goto(address)
    expect(rack_tiles(bob)).to_have_count(14)
    expect(bob.locator("#banner")).to_be_empty()
    ann.goto("about:blank")
    inboxes[0].status = 410
    draw(bob)
    button(bob, "No, thanks").click()
    expect(button(bob, "Notify me")).to_be_hidden()

    inboxes[0].messages(2)
    eventually(lambda: bob.request.get(f"{server.url}/api/tables/{code}/notified").json() == [])
    ann.goto(address)
    eventually(lambda: known_endpoint(ann) == inboxes[-1].endpoint != inboxes[0].endpoint)
    changed = service.inbox(inboxes[0].server_key)
    fields = {"endpoint": changed.endpoint, "keys": changed.keys}
    worker.evaluate(_FIRE, ["pushsubscriptionchange", fields])
    assert known_endpoint(ann) == changed.endpoint
    from_menu(ann, "Settings")
    ann.get_by_label("Notifications").uncheck()
    eventually(lambda: known_endpoint(ann) is None)

    server.stop()
    ann.goto(address)
    expect(ann.get_by_role("heading", name="No connection")).to_be_visible()
    server.start()
    ann.get_by_role("link", name="Try again").click()
    expect(rack_tiles(ann)).to_have_count(15)


def test_a_browser_whose_data_was_deleted_does_not_subscribe_again(page, server, service):
    inboxes = stub_push(page, service)
    page.goto(server.url)
    button(page, "Settings").click()
    page.get_by_label("Notifications").check()
    expect(page.locator("#toast")).to_contain_text("Notifications are on")
    assert page.request.delete(f"{server.url}/api/me").ok
    page.reload()
    eventually(lambda: page.evaluate("localStorage.subscription") is None)
    assert (known_endpoint(page), len(inboxes)) == (None, 1)


def test_an_iphone_is_told_how_and_sees_the_round_that_it_missed(new_page, server):
    ann, bob = new_page(), new_page(PHONE)
    bob.add_init_script("delete window.PushManager; navigator.standalone = false")
    code = open_room(ann, server, rules=A_MOVE_A_DAY | ONE_DRAW)
    sit_down(bob, ann.url, "Bob")
    button(bob, "How?").click()
    expect(bob.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    bob.goto("about:blank")
    button(ann, "Start the match").click()
    eventually(lambda: server.room(code).status == "playing")
    pass_time(server.engine, code, DAY)
    button(ann.get_by_role("dialog"), "Next round").click()
    eventually(lambda: server.room(code).clock)
    pass_time(server.engine, code, 60)
    eventually(lambda: server.room(code).round == 2)

    bob.goto(ann.url)
    expect(bob.get_by_role("dialog", name="Scores")).to_contain_text("Round 1")
    close_dialog(bob)
    assert bob.evaluate("localStorage['rummi.results-seen']") == f'["{code} 1"]'
