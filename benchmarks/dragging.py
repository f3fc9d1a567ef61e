"""Frames a second while a finger drags a tile over a full table on a slowed phone.

Run: python -m benchmarks.dragging [--slowdown 4] [--seconds 5]
"""

import argparse
import math
import statistics
import time
from random import Random

from benchmarks.browser import browser_and_url
from tests.browser.chromium import PHONE
from tests.browser.gestures import read_board
from tests.browser.positions import random_rack, random_sets
from tests.browser.surface import mount, open_blank

FRAME_MS = 1000 / 60

# The page moves the pointer itself, once in every frame, so that no frame is an idle one.
_CIRCLE = """([seconds, { x, y, width, height }]) => new Promise((resolve) => {
  const board = document.querySelector(".board");
  const times = [];
  const frame = (now) => {
    times.push(now);
    const clientX = x + width * (0.5 + 0.45 * Math.sin(now / 310));
    const clientY = y + height * (0.5 + 0.45 * Math.cos(now / 470));
    const event = { clientX, clientY, pointerId: window.finger, buttons: 1, bubbles: true };
    board.dispatchEvent(new PointerEvent("pointermove", event));
    if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  };
  requestAnimationFrame(frame);
})"""


def measure(page, slowdown, seconds):
    """The lengths of the frames, and the main thread's CPU time for each, in milliseconds."""
    mount(page, ", ".join(random_sets(Random(1), 90)), random_rack(Random(1), 30))
    page.wait_for_function("document.getAnimations().length === 0")
    page.evaluate("addEventListener('pointerdown', (event) => { window.finger = event.pointerId })")
    devtools = page.context.new_cdp_session(page)
    tile = read_board(page)["rack"][0]
    for kind, rise in (("touchStart", 0), ("touchMove", 40)):
        point = {"x": tile["x"], "y": tile["y"] - rise}
        event = {"type": kind, "touchPoints": [point], "timestamp": time.time()}
        devtools.send("Input.dispatchTouchEvent", event)
    page.wait_for_selector(".board-hand")

    def busy_seconds():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    felt = page.locator(".board-felt").bounding_box()
    before = busy_seconds()
    frames = page.evaluate(_CIRCLE, [seconds, felt])
    return frames, (busy_seconds() - before) * 1000 / len(frames)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--seconds", type=float, default=5)
    given = parser.parse_args()
    with browser_and_url() as (browser, url):
        page = browser.new_context(**PHONE, device_scale_factor=2).new_page()
        open_blank(page, url)
        frames, work = measure(page, given.slowdown, given.seconds)
    late = sum(length > FRAME_MS * 1.5 for length in frames)
    slowest = sorted(frames)[math.floor(len(frames) * 0.99)]
    print(f"90 tiles on the table, 30 on the rack, 360×640, CPU slowed {given.slowdown:g}×")
    print(f"{1000 / statistics.mean(frames):.1f} frames a second; {late} of {len(frames)} late")
    print(f"99th percentile frame {slowest:.1f} ms; main thread {work:.1f} ms a frame")


if __name__ == "__main__":
    main()
