"""What a crowd is refused and what one visitor costs the others, beside an earlier release.

python -m benchmarks.crowd [--release COMMIT]
"""

import argparse
import asyncio
from pathlib import Path

import httpx

from benchmarks.crowd.scenes import SCENES, Figures
from benchmarks.load.release import BASELINE, installed
from benchmarks.load.target import serving
from rummi.server.process.runner import allow_many_connections


async def measure(release: Path | None) -> Figures:
    figures: Figures = {}
    unpooled = httpx.Limits(max_connections=None, max_keepalive_connections=0)
    with serving(release=release) as target:
        async with httpx.AsyncClient(
            base_url=target.url, trust_env=False, timeout=300, limits=unpooled
        ) as http:
            for scene in SCENES:
                figures |= await asyncio.wait_for(scene(target, http), 300)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default=BASELINE, help="the commit to compare with")
    commit = parser.parse_args().release
    allow_many_connections()
    before, now = asyncio.run(measure(installed(commit))), asyncio.run(measure(None))
    print(f"| | {commit} | Now | Ratio |\n|---|---|---|---|")
    for name, figure in now.items():
        ratio = f"{figure / before[name]:.2f}" if before[name] else ""
        print(f"| {name} | {before[name]:.0f} | {figure:.0f} | {ratio} |")


main()
