"""Finds Chromium, opens pages in it, and notices what goes wrong in them."""

import os
import shutil
from pathlib import Path

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
# Under its own names, loopback is trusted as if it had TLS.
INSECURE_LOOPBACK = "rummi.test"

# A refusal and a stopped server are part of the product, but Chromium logs both as errors.
_EXPECTED = ("the server responded with a status of 4", "net::ERR_", "WebSocket connection to")


def find_chromium(playwright):
    """The path in RUMMI_CHROMIUM, else a Chromium on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get("RUMMI_CHROMIUM"):
        return chosen
    # The headless shell has no browser interface to draw, and so runs the tests a third faster.
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if found := shutil.which(name):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch(playwright, path):
    flags = [
        "--disable-gpu",
        "--mute-audio",
        f"--host-resolver-rules=MAP {INSECURE_LOOPBACK} 127.0.0.1",
    ]
    return playwright.chromium.launch(executable_path=path, args=flags)


def watch_for_faults(context, faults):
    """Collects uncaught errors, missing files and console errors, which include CSP violations."""

    def on_console(message):
        if message.type == "error" and not any(text in message.text for text in _EXPECTED):
            faults.append(f"{message.text} ({message.location['url']})")

    def on_response(response):
        if response.status == 404 and "/static/" in response.url:
            faults.append(f"Missing file: {response.url}")

    context.on("console", on_console)
    context.on("response", on_response)
    context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
