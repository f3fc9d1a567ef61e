"""One round for the replay page, from a room or from an uploaded record."""

from collections.abc import Sequence

from rummi.coach.estimates import Graph, Judgement, graph, judgement, reviewable
from rummi.coach.round_report import Report, report, report_file
from rummi.coach.storyboard import rounds_of
from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.text_files import decode
from rummi.records.record import Record
from rummi.records.record_file import loads


def round_of_record(record: Record, number: int, own_seats: Sequence[int]) -> Report:
    """The round's report, with the reader's own `seat` if they played. `number` counts from 1."""
    return report(record, number, next(iter(own_seats), None))


def round_of_file(content: bytes, number: int) -> Report:
    return report_file(content, number)


def estimate(record: Record, number: int, seat: int | None) -> Graph | Judgement:
    """One seat's decisions or, with no seat, the chances of all. Each takes seconds."""
    [(_, states)] = rounds_of(reviewable(record), number)
    if seat is None:
        return graph(states)
    if seat >= len(record.players):
        raise InputError("unknown-seat", Message("There is no such seat."))
    return judgement(states, record.players, seat)


def estimate_of_file(content: bytes, number: int, seat: int | None) -> Graph | Judgement:
    return estimate(loads(decode(content)), number, seat)
