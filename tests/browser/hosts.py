"""The two hosts behind one face. A test that takes the `host` fixture runs against each."""

from urllib.parse import parse_qs, urlsplit

import pytest

from rummi.offline.store import Item
from rummi.offline.stored_rooms import room_of
from scripts.site.pages import file_name
from tests.browser.room_steps import code_of, open_room, room_request
from tests.site.engine_steps import in_script

site_only_in_long_runs = pytest.mark.parametrize(
    "host",
    ["server", pytest.param("site", marks=[pytest.mark.site, pytest.mark.long])],
    indirect=True,
)
"""Each test on the site must first start Python. CI spares that where the host matters little."""


class ServerHost:
    networked = True

    def __init__(self, server):
        self._server = server
        self.address = server.address

    def open_room(self, page, *arguments, **request):
        """As `room_steps.open_room`."""
        return open_room(page, self._server, *arguments, **request)

    def open_sheet(self, page, **sheet):
        body = {"players": ["Ann", "Bo"], **sheet}
        made = page.request.post(self.address("/api/sheets"), data=body)
        page.goto(self.address(f"/score/{made.json()['code']}"))

    def room(self, page):
        """The page's room as it is stored, secrets included."""
        return self._server.room(code_of(page))


class SiteHost:
    networked = False

    def __init__(self, space):
        self._root = space.url

    def address(self, path):
        """Of the English page that the server has at `path`."""
        page = urlsplit(path).path
        return f"{self._root}en/{file_name(page).removeprefix('index.html')}{path[len(page) :]}"

    def open_room(self, page, *arguments, **request):
        return self._create(page, "room", room_request(*arguments, **request))

    def open_sheet(self, page, **sheet):
        self._create(page, "sheet", {"players": ["Ann", "Bo"], **sheet})

    def room(self, page):
        [code] = parse_qs(urlsplit(page.url).query)["code"]
        item = in_script(page, "store.js", "({ get }, code) => get('room', code)", code)
        return room_of(Item(**item))

    def _create(self, page, kind, body):
        page.goto(self.address("/404"))
        create = f"""async ({{ host }}, body) => {{
          const {{ code }} = await host.{kind}s.create(body);
          return [code, new URL(host.addresses.{kind}(code), location).href];
        }}"""
        code, address = in_script(page, "host.js", create, body)
        page.goto(address)
        return code
