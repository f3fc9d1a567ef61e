from pathlib import Path

import pytest
from starlette.responses import Response

from rummi.web.scripts import STATIC_FOLDER
from tests.engines.firefox import running_firefox
from tests.engines.tab import Tab
from tests.engines.webkit import running_webkit
from tests.server.running import running_server
from tests.site.fixtures import site_folder  # noqa: F401

ENGINES = {"firefox": running_firefox, "webkit": running_webkit}
FIRST_SCRIPT = "site/outdated.js"


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """A server whose pages run faults.js first."""
    scripts = Path(__file__).with_name("faults.js"), STATIC_FOLDER / FIRST_SCRIPT
    first = Response(b"".join(map(Path.read_bytes, scripts)), media_type="text/javascript")
    with running_server(tmp_path_factory.mktemp("engines")) as running:
        app = running.app.middleware_stack

        async def watching(scope, receive, send):
            answer = first if scope["path"] == f"/static/{FIRST_SCRIPT}" else app
            await answer(scope, receive, send)

        running.app.middleware_stack = watching
        yield running


@pytest.fixture(scope="package", params=ENGINES)
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def tab(engine, server):
    """Starts at the server's origin, and fails the test if any page has a fault."""
    opened = Tab(engine, server.url)
    opened.goto("/static/site/logo.svg")
    opened.take_faults()  # Leaving the last test's page cut off what it was still loading.
    yield opened
    assert opened.take_faults() == []
