"""The static site's sizes and starting times in Chromium, beside the same pages on a server.

Run: python -m benchmarks.site [--site FOLDER] [--runs 5] [--slowdown 4]
"""

import argparse
import gzip
import statistics
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from scripts.site.build import build_site
from scripts.site.engine import build_engine
from tests.browser.chromium import PHONE, find_chromium, launch
from tests.browser.room_steps import rack_tiles
from tests.server.running import running_server
from tests.site.web_space import SUB_PATH, serving

_RUN_SECONDS = 0.005
_PATIENCE_MS = 300_000
_ENGINE = ("/engine/", "/worker.js", "/boot.js")


def browser_processes():
    """Those of the Chromium that this process started."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in process.name().lower() or "headless" in process.name().lower():
                found.append(process)
    return found


def cpu_seconds():
    used = {}
    for process in browser_processes():
        with suppress(psutil.Error):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


@contextmanager
def slowed(factor):
    """Lets the whole browser run for one part in `factor`. DevTools cannot slow a worker."""
    done = threading.Event()

    def each(processes, act):
        for process in processes:
            with suppress(psutil.Error):
                act(process)

    def cycle():
        while factor > 1 and not done.is_set():
            # Looking for new processes takes time too, so it is done while the others stand.
            processes = browser_processes()
            for _ in range(20):
                began = time.perf_counter()
                each(processes, psutil.Process.resume)
                time.sleep(_RUN_SECONDS)
                each(processes, psutil.Process.suspend)
                ran = time.perf_counter() - began
                time.sleep(ran * (factor - 1))
        each(browser_processes(), psutil.Process.resume)

    thread = threading.Thread(target=cycle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def timed(act):
    """Seconds on the clock, and of the browser's CPU."""
    before, began = cpu_seconds(), time.perf_counter()
    act()
    wall = time.perf_counter() - began
    return wall, sum(used - before.get(pid, 0) for pid, used in cpu_seconds().items())


def play_now(page):
    page.locator("#play-now").click()
    rack_tiles(page).first.wait_for()


def open_home(page, home):
    page.goto(home)
    page.locator("#quick-match span").first.wait_for()


def journey(page, home):
    """Each step starts from the cache. Play now is tapped as soon as the page takes taps."""
    open_home(page, home)
    times = {"Play now, to a rack": timed(lambda: play_now(page))}
    table = page.url
    times["On to the first page"] = timed(lambda: open_home(page, home))
    times["Back to the match, to a rack"] = timed(
        lambda: (page.goto(table), rack_tiles(page).first.wait_for())
    )
    return times


def measure(playwright, home, runs, slowdown):
    """The median times of each step, by its name and the slowdown."""
    with TemporaryDirectory() as profile:
        # With a profile on disk, as people have it: otherwise storage is memory.
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(playwright), locale="en-GB", **PHONE
        )
        with closing(context):
            context.set_default_timeout(_PATIENCE_MS)
            page = context.new_page()
            open_home(page, home)
            medians = {("First visit: Play now, on loopback", 1): timed(lambda: play_now(page))}
            open_home(page, home)
            page.wait_for_selector("#caching[data-state=ready], #join")
            for factor in (1, slowdown):
                with slowed(factor):
                    journeys = [journey(page, home) for _ in range(runs)]
                for step in journeys[0]:
                    times = zip(*(each[step] for each in journeys), strict=True)
                    medians[step, factor] = tuple(map(statistics.median, times))
    return medians


def sizes(playwright, space, folder):
    """Gzipped bytes of all that is asked for, with no service worker fetching ahead."""

    def gzipped(paths):
        files = {folder / path.removeprefix(SUB_PATH).partition("?")[0] for path in paths}
        files = {file / "index.html" if file.is_dir() else file for file in files}
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    with closing(launch(playwright, find_chromium(playwright))) as browser:
        page = browser.new_page(service_workers="block", **PHONE)
        page.set_default_timeout(_PATIENCE_MS)
        page.goto(space.url + "en/")
        first = [path for path in space.requests if not any(part in path for part in _ENGINE)]
        play_now(page)
    whole = [str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()]
    parts = {"First page": first, "All that a match needs": space.requests, "Whole site": whole}
    return {name: gzipped(paths) for name, paths in parts.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="a folder that is built already")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--slowdown", type=int, default=4)
    given = parser.parse_args()
    with TemporaryDirectory() as temporary:
        folder = given.site or Path(temporary, "site")
        if not given.site:
            build_site(folder, build_engine)
        with (
            running_server(Path(temporary)) as server,
            serving(folder) as space,
            sync_playwright() as playwright,
        ):
            for name, size in sizes(playwright, space, folder).items():
                print(f"{name}: {size / 1000:,.0f} kB", flush=True)
            site = measure(playwright, space.url + "en/", given.runs, given.slowdown)
            baseline = measure(playwright, server.url, given.runs, given.slowdown)
    print("\n| Step | Slowed | Site | Server | Browser's CPU, site | Browser's CPU, server |")
    print("|---|---|---|---|---|---|")
    for (step, factor), (wall, cpu) in site.items():
        server_wall, server_cpu = baseline[step, factor]
        cells = " | ".join(f"{value:.1f} s" for value in (wall, server_wall, cpu, server_cpu))
        print(f"| {step} | {factor}× | {cells} |")


if __name__ == "__main__":
    main()
