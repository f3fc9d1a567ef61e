"""One round as the replay page needs it: its scenes, its result and, for Sabra, its review."""

from __future__ import annotations

from rummi.coach.review import ADVICE, Mark, review
from rummi.coach.storyboard import rounds_of, scenes
from rummi.core.text_files import decode
from rummi.games.protocol import Json
from rummi.games.sabra.game import SABRA
from rummi.records.record import Record
from rummi.records.record_file import loads


def report_file(content: bytes, number: int) -> Json:
    return report(loads(decode(content)), number)


def report(record: Record, number: int) -> Json:
    """Round `number`, counted from 1, as JSON whose messages are still to be rendered."""
    game, names = record.game, record.players
    [(_, states)] = rounds_of(record, number)
    outcome = states[-1].outcome
    reviewed = review(states, names) if game is SABRA else None
    return {
        "game": game.name,
        "players": names,
        "rules": record.rules.for_seats(len(names)).to_data(),
        "round": number,
        "rounds": len(record.rounds),
        "scenes": [scene._asdict() for scene in scenes(game, states, names)],
        "ending": outcome and game.describe_outcome(outcome, names),
        "scores": outcome and outcome.scores,
        "marks": reviewed and [_write(mark) for mark in reviewed.marks],
        "caveat": reviewed and reviewed.caveat,
        "advice": ADVICE,
    }


def _write(mark: Mark) -> Json:
    return {
        "kind": mark.kind,
        "seat": mark.seat,
        "move": mark.move,
        "fact": mark.fact,
        "player": mark.player,
        "at": mark.at,
        "tiles": str(mark.tiles),
        "exercise": mark.exercise.to_json(),
    }
