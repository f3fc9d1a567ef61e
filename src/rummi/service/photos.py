"""The tiles in a photo, from what a host's run of the model saw. Nothing here is kept."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from pydantic import Field

from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.notation import MAX_CHARACTERS, parse_tiles
from rummi.core.rules import Rules
from rummi.games.protocol import Json
from rummi.service.wire.fields import Checked
from rummi.vision.reading import read_rack, read_table
from rummi.vision.sightings import Sighting


class Subject(Checked):
    """What a photo shows, and which tiles are known to lie `elsewhere`."""

    of: Literal["table", "rack"] = "table"
    rules: Json = Field(default_factory=dict)
    elsewhere: Annotated[str, Field(max_length=MAX_CHARACTERS)] = ""


class SeenTile(TypedDict):
    tile: str
    confidence: float
    outline: list[tuple[float, float]]  # In fractions of the photo, clockwise from the top left.
    doubtful: bool
    second: str  # What else it is likeliest to be.


class Reading(TypedDict):
    rows: list[list[SeenTile]]
    picture: NotRequired[str]  # A data address, for a browser that cannot show the file.


def describe(sightings: Sequence[Sighting], size: tuple[int, int], subject: Subject) -> Reading:
    """`size` is the photo's width and height. Raises `InputError` if it shows no tile."""
    rules, elsewhere = Rules.from_data(subject.rules), parse_tiles(subject.elsewhere)
    if not sightings:
        message = Message(
            "No tiles were found in this photo. Take it from above, nearer or in better light."
        )
        raise InputError("no-tiles", message)
    rows = (read_table if subject.of == "table" else read_rack)(sightings, rules, elsewhere)
    return {"rows": [[_describe_tile(each, size) for each in row] for row in rows]}


def _describe_tile(sighting: Sighting, size: tuple[int, int]) -> SeenTile:
    across, down = (max(size) / length for length in size)
    return {
        "tile": str(sighting.first.tile),
        "confidence": round(sighting.confidence, 3),
        "outline": [(round(p.real * across, 4), round(p.imag * down, 4)) for p in sighting.corners],
        "doubtful": sighting.doubtful,
        "second": str(sighting.second.tile),
    }
