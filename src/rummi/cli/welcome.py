"""Telling whoever started the server where to find it."""

from __future__ import annotations

import os
import sys
import threading
import webbrowser

import segno


def welcome(own_url: str, shared_url: str | None, database: str, lan: bool) -> None:
    print(f"Rummi is running at {own_url}")
    if shared_url:
        print(f"Others join at {shared_url}")
    if shared_url and lan:
        # Half blocks make the code square, where the terminal can show them.
        segno.make_qr(shared_url).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    elif lan:
        print("No network address was found, so other devices cannot join.", file=sys.stderr)
    print(f"Games are saved in {database}\nPress Ctrl+C to stop.", flush=True)


def open_browser(url: str) -> None:
    # Without a desktop, Python would start a text browser in this very terminal.
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, wanted)):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
