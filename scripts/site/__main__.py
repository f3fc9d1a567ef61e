"""Build the static site."""

import argparse
import sys
from pathlib import Path

from scripts.site.build import build_site
from scripts.site.engine import build_engine
from scripts.site.output import NotABuild


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.site", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("site"))
    folder = parser.parse_args().folder
    try:
        build_site(folder, build_engine)
    except NotABuild as error:
        parser.error(str(error))
    print(f"Built the site. Try it: python3 -m http.server -d {folder}", file=sys.stderr)


if __name__ == "__main__":
    main()
