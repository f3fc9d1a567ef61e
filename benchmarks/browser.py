"""A server and a Chromium for the benchmarks that run in a page."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import find_chromium, launch
from tests.server.running import running_server


@contextmanager
def browser_and_url() -> Iterator[tuple[Browser, str]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_server(Path(folder)) as server,
        sync_playwright() as playwright,
        closing(launch(playwright, find_chromium(playwright))) as browser,
    ):
        yield browser, server.url
