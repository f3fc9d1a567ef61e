"""Reaching the site's own host from a test."""

from tests.browser.room_steps import rack_tiles


def in_script(page, script, function, value=None):
    """What `function(module, value)` gives for a script in static/offline."""
    address = f"new URL('{script}', document.querySelector('[href$=\"engine.css\"]').href)"
    return page.evaluate(f"async (it) => ({function})(await import({address}), it)", value)


def start_match(page, url, companions=(), **rules):
    """Against a quick bot, unless there are companions."""
    request = {"name": "Ann", "companions": companions, "bots": [] if companions else [None]}
    request |= {"rules": {"clock": "none", **rules}, "pace": "fast", "start": True}
    page.goto(url + "en/")
    made = in_script(page, "host.js", "({ host }, it) => host.rooms.create(it)", request)
    page.goto(f"{url}en/table.html?code={made['code']}")
    if not companions:
        rack_tiles(page).first.wait_for()


def stored_moves(page):
    """The length of the journal of the page's room."""
    read = "({ get }) => get('room', new URLSearchParams(location.search).get('code'), 0)"
    return len(in_script(page, "store.js", read)["body"]["journal"])
