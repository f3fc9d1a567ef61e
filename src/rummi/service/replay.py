"""One round for the replay page, from a room or from an uploaded record."""

from collections.abc import Sequence

from rummi.coach.round_report import Report, report, report_file
from rummi.records.record import Record


def round_of_record(record: Record, number: int, own_seats: Sequence[int]) -> Report:
    """The round's report, with the reader's own `seat` if they played. `number` counts from 1."""
    return report(record, number, next(iter(own_seats), None))


def round_of_file(content: bytes, number: int) -> Report:
    return report_file(content, number)
