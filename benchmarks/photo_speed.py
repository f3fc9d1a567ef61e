"""Time and memory for a 12-megapixel photo of 60 tiles, beside only decoding it with Pillow.

Run: python -m benchmarks.photo_speed [--site FOLDER]
"""

import argparse
import resource
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from PIL import Image

from rummi.service.photos import Subject, describe
from rummi.vision.model import find_tiles
from rummi.vision.photo import open_photo
from tests.vision.drawing import SIXTY, draw_photo, saved, saved_sideways

RUNS = 5


def draw() -> dict[str, bytes]:
    photo = draw_photo(SIXTY, (4000, 3000), columns=3)
    # Without a camera's grain, the files would be small and quick to decode.
    photo = Image.blend(photo, Image.effect_noise(photo.size, 40).convert("RGB"), 0.1)
    return {"JPEG": saved(photo, quality=92), "HEIC": saved_sideways(photo, "HEIF")}


def decode(content: bytes) -> None:
    Image.open(BytesIO(content)).load()


def read(content: bytes) -> None:
    photo = open_photo(content)
    assert sum(map(len, describe(find_tiles(photo), photo.size, Subject())["rows"])) == 60


def timed(job, *arguments) -> tuple[float, float]:
    """The first run, and the median of the later ones."""
    seconds = []
    for _ in range(1 + RUNS):
        began = perf_counter()
        job(*arguments)
        seconds.append(perf_counter() - began)
    return seconds[0], median(seconds[1:])


def on_one_core(job, content: bytes) -> tuple[float, float, float]:
    psutil.Process().cpu_affinity([0])
    return *timed(job, content), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def in_browser(site: Path, content: bytes) -> tuple[float, float]:
    """From choosing the file to seeing its tiles. The first run also loads the model."""
    from playwright.sync_api import sync_playwright

    from tests.browser.chromium import PHONE, find_chromium, launch
    from tests.browser.test_photos import choose
    from tests.site.visits import visit
    from tests.site.web_space import serving

    def scan() -> None:
        page.get_by_label("Photo of the table").dispatch_event("click")
        choose(page, content)
        page.locator(".scan-photo polygon").nth(59).wait_for()
        page.keyboard.press("Escape")

    with serving(site) as space, sync_playwright() as playwright:
        page = launch(playwright, find_chromium(playwright)).new_page(**PHONE)
        visit(page, space.url)
        page.goto(f"{space.url}en/solver.html?table=r3-5&rack=r2#answer")
        page.get_by_role("button", name="I played that").click()
        return timed(scan)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site, to time the browser too")
    site = parser.parse_args().site
    print("| Where | First | Later | Times decoding | Peak memory |\n|---|---|---|---|---|")
    # Each job has a process of its own, so that the peak is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for kind, content in pool.submit(draw).result().items():
            baseline = pool.submit(on_one_core, decode, content).result()[1]
            rows = {"Python": pool.submit(on_one_core, read, content).result()}
            if site and kind == "JPEG":
                rows["Chromium"] = in_browser(site, content)
            for where, (first, later, *peak) in rows.items():
                cells = f"{first:.2f} s | {later:.2f} s | {later / baseline:.1f}"
                print(f"| {where}, {kind} | {cells} |", *(f"{mb:.0f} MB" for mb in peak), "|")


if __name__ == "__main__":
    main()
