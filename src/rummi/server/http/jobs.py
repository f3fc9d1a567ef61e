"""Jobs for worker processes that return a finished answer, which the server only passes on."""

from collections.abc import Callable, Sequence
from typing import TypeVarTuple

from pydantic_core import to_json

from rummi.records.record_file import dumps
from rummi.service.replay import estimate, round_of_record
from rummi.service.rooms.room import Room
from rummi.service.rooms.saved import finished_rounds
from rummi.service.wire.writing import translate
from rummi.web.i18n import translations

_Arguments = TypeVarTuple("_Arguments")


def as_json(
    language: str, function: Callable[[*_Arguments], object], *arguments: *_Arguments
) -> bytes:
    return to_json(translate(function(*arguments), translations(language)))


def report_without_seat(room: Room, journal: Sequence[str], number: int) -> dict[str, object]:
    report = round_of_record(finished_rounds(room, journal), number, ())
    return {name: value for name, value in report.items() if name != "seat"}


def estimate_of_room(room: Room, journal: Sequence[str], number: int, seat: int | None) -> object:
    return estimate(finished_rounds(room, journal), number, seat)


def record_file(room: Room, journal: Sequence[str]) -> bytes:
    return dumps(finished_rounds(room, journal)).encode()
