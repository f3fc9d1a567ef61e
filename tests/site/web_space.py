"""The plainest web space, on loopback: files, no rewrites, and the site's own 404.html.

By hand: python -m tests.site.web_space FOLDER [--port P]
"""

import argparse
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/games/rummi/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, space, *arguments):
        self.space = space
        with suppress(ConnectionError):  # A page that is left drops its requests.
            super().__init__(*arguments)

    def translate_path(self, path):
        self.space.requests.append(path)
        mount = max(filter(path.startswith, self.space.folders), key=len, default=None)
        self.directory = str(self.space.folders.get(mount, ""))
        return super().translate_path("/" + path.removeprefix(mount)) if mount else ""

    def send_head(self):
        # Dates go by whole seconds, so an update that is built at once would pass for unchanged.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def do_PUT(self):
        length = int(self.headers["Content-Length"])
        content = self.rfile.read(length)
        taken = self.space.takes_uploads and len(content) == length
        if taken:
            Path(self.translate_path(self.path)).write_bytes(content)
        self.send_response(204 if taken else 405)
        self.end_headers()

    def end_headers(self):
        self.send_header("Cache-Control", self.space.cache_control)
        super().end_headers()

    def send_error(self, code, *arguments):
        page = Path(self.directory, "404.html")
        if code == 404 and page.exists():
            self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
        super().send_error(code, *arguments)

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class WebSpace:
    """`folders` says what is served under which path, and may be changed while it runs."""

    def __init__(self, folder, port=0):
        self.folders = {SUB_PATH: folder}
        self.cache_control = "max-age=600"  # As on GitHub Pages.
        self.takes_uploads = False
        self.requests = []
        self.port = port

    @property
    def origin(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def url(self):
        """Of the site's root, with a slash at its end."""
        return self.origin + SUB_PATH

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def serving(folder, port=0):
    space = WebSpace(folder, port)
    space.start()
    try:
        yield space
    finally:
        space.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--port", type=int, default=0)
    given = parser.parse_args()
    with serving(given.folder, given.port) as space:
        print(space.url, flush=True)
        threading.Event().wait()


if __name__ == "__main__":
    main()
