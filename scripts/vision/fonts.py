"""Open typefaces for drawing scenes. They are fetched from npm, and none is shipped."""

import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

FOLDER = Path(__file__).parents[2] / "build" / "fonts"

# All have figures of equal height, as tiles do.
_FAMILIES = """
abril-fatface alfa-slab-one anton archivo archivo-narrow arimo arvo asap baloo-2 barlow
barlow-condensed bebas-neue bitter bodoni-moda bree-serif cabin caprasimo chivo comic-neue
concert-one courier-prime dosis exo-2 fira-sans fjalla-one francois-one fredoka inter jost kanit
lato league-gothic league-spartan libre-baskerville libre-franklin lilita-one lora montserrat
noto-serif nunito old-standard-tt open-sans oswald overpass passion-one paytone-one poppins pt-sans
pt-sans-narrow pt-serif quicksand rammetto-one righteous roboto roboto-condensed roboto-slab rokkitt
rubik russo-one saira secular-one signika suez-one teko tinos titan-one ubuntu ultra varela-round
work-sans yanone-kaffeesatz
"""
_PICTURES = "noto-emoji"
_TEXT_FILE = re.compile(r".*-latin-(400|700|900)-normal\.woff")
_PICTURE_FILE = re.compile(r".*-emoji-(400|700)-normal\.woff")


def fetch() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    wanted = [*_FAMILIES.split(), _PICTURES]
    missing = [name for name in wanted if not any(FOLDER.glob(f"{name}-[le]*.woff"))]
    if missing:
        packages = [f"@fontsource/{name}@5" for name in missing]
        subprocess.run(
            ["npm", "pack", "--silent", *packages],
            cwd=FOLDER,
            check=True,
            stdout=subprocess.DEVNULL,
        )
    for package in FOLDER.glob("*.tgz"):
        pattern = _PICTURE_FILE if _PICTURES in package.name else _TEXT_FILE
        with tarfile.open(package) as archive:
            for member in archive:
                if pattern.fullmatch(member.name) and (content := archive.extractfile(member)):
                    (FOLDER / Path(member.name).name).write_bytes(content.read())
        package.unlink()


@cache
def text_fonts() -> list[Path]:
    return sorted(path for path in FOLDER.glob("*.woff") if _PICTURES not in path.name)


@cache
def picture_fonts() -> list[Path]:
    return sorted(FOLDER.glob(f"{_PICTURES}-*.woff"))


@cache
def glyph(font: Path, text: str) -> np.ndarray:
    """The text's ink from 0 to 255, cut to its bounds."""
    image = Image.new("L", (110 * len(text) + 60, 170))
    ImageDraw.Draw(image).text((20, 20), text, fill=255, font=_load(font))
    return np.asarray(image.crop(image.getbbox()))


@cache
def _load(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 80)
