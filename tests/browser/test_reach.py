"""The lobby of a server that is not on the internet, and a table that everyone has left."""

import pytest
from playwright.sync_api import expect

from tests.browser.audits import assert_accessible, assert_fits
from tests.browser.room_steps import button, open_room
from tests.server.running import running_server

pytestmark = pytest.mark.slow


def test_the_lobby_leads_through_a_tunnel(phone, server):
    code = open_room(phone, server)
    button(phone, "Invite friends far away").click()
    expect(phone.get_by_text(f"cloudflared tunnel --url {server.url}")).to_be_visible()
    printed = "2026-01-01T10:00:00Z INF |  https://some-words.trycloudflare.com   |"
    phone.get_by_label("Paste the address").fill(printed)
    link = phone.get_by_label("Send your friends this link")
    expect(link).to_have_value(f"https://some-words.trycloudflare.com/t/{code}")
    assert_fits(phone)
    assert_accessible(phone)

    private = ["192.168.1.5:8613", "172.20.0.1", "10.0.0.2", "[fd00::1]", "den.local", "den"]
    public = ["rummi.example", "172.32.0.1", "10.example", "[2001:db8::1]"]
    offered = """async (hosts) => {
        const { reachButton } = await import("/static/room/reach.js");
        return hosts.filter((host) => reachButton(`http://${host}/t/CODE`));
    }"""
    assert phone.evaluate(offered, private + public) == private


def test_a_watcher_is_told_why_a_deserted_table_stands(new_page, tmp_path):
    with running_server(tmp_path, pause_after=0.2) as server:
        ann, watcher = new_page(), new_page()
        open_room(ann, server, rules={"clock": "turn"}, bots=["easy"], start=True)
        expect(ann.locator(".board-slots .tile").first).to_be_visible()
        watcher.goto(address := ann.url)
        ann.goto("about:blank")
        notice = watcher.get_by_text("Paused until a player is back.")
        expect(notice).to_be_visible()
        ann.goto(address)
        expect(notice).to_be_hidden()
        ann.close()
        watcher.close()
