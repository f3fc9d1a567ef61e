"""`rummi scan`: read the tiles in a photo."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from rummi.cli.options import JsonOption


def command(
    file: Annotated[
        Path, typer.Argument(metavar="PHOTO", help="A JPEG, PNG, WebP or HEIC photo of tiles.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Read the tiles in a photo, and print them as a table for `rummi solve`."""
    from rummi.core.text_files import read_bytes
    from rummi.service.photos import Subject, describe
    from rummi.vision.limits import MOST_BYTES
    from rummi.vision.model import find_tiles
    from rummi.vision.photo import open_photo

    photo = open_photo(read_bytes(file, MOST_BYTES))
    rows = describe(find_tiles(photo), photo.size, Subject())["rows"]
    written = [" ".join(each["tile"] for each in row) for row in rows]
    table = ", ".join(written)
    if as_json:
        keys = ("tile", "confidence", "outline")
        tiles = [{key: dict(each)[key] for key in keys} for row in rows for each in row]
        print(json.dumps({"table": table, "tiles": tiles}))
        return
    print(table)
    for row, text in zip(rows, written, strict=True):
        for each in (each for each in row if each["doubtful"]):
            typer.echo(f"Check {each['tile']} in “{text}”: it may be {each['second']}.", err=True)
