"""Run after `make site`: python -m benchmarks.thinking [--site FOLDER] [--rounds 3]"""

import argparse
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.thinking import workload
from tests.browser.chromium import find_chromium, launch
from tests.site.in_pyodide import run_in_pyodide
from tests.site.web_space import serving


def in_chromium(folder, rounds):
    source = Path(workload.__file__).read_text(encoding="utf-8")
    with (
        serving(folder) as space,
        sync_playwright() as playwright,
        closing(launch(playwright, find_chromium(playwright))) as browser,
    ):
        return run_in_pyodide(browser.new_page(), space.url, folder, source, f"measure({rounds})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--rounds", type=int, default=3, help="for each bot")
    given = parser.parse_args()
    seconds, played = in_chromium(given.site.resolve(), given.rounds)
    native_seconds, native_played = workload.measure(given.rounds)
    print("| Job | Count | Median | 95% within | Slowest | Times as long as in CPython |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind, times in seconds.items():
        figures = median(times), quantiles(times, n=20, method="inclusive")[-1], max(times)
        cells = " | ".join(f"{1000 * figure:.0f} ms" for figure in figures)
        print(f"| {kind} | {len(times)} | {cells} | {sum(times) / sum(native_seconds[kind]):.1f} |")
    differing = [bot for bot in played if played[bot] != native_played[bot]]
    print("\nBots that played other moves than in CPython:", ", ".join(differing) or "none")


if __name__ == "__main__":
    main()
