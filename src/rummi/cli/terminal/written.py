"""What `rummi replay` and `rummi review` print, as JSON. See docs/programmers/library.md."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import Any

from rummi.cli.terminal.estimates import estimate_round
from rummi.cli.terminal.replay import BESIDE_THE_TABLE
from rummi.coach.review import review
from rummi.coach.storyboard import rounds_of, scenes
from rummi.games.protocol import Json
from rummi.records.record import Record


def print_match(record: Record, only: int | None) -> None:
    def moves(states: list[Any]) -> Json:
        written = [
            {
                "move": number,
                "seat": scene.mover,
                "text": scene.caption,
                "racks": scene.racks,
                **_only(scene.view, "table", *BESIDE_THE_TABLE),
            }
            for number, scene in enumerate(scenes(record.game, states, record.players))
        ]
        return {"moves": written}

    _print_rounds(record, only, moves)


def print_review(record: Record, only: int | None, facts_only: bool) -> None:
    def findings(states: list[Any]) -> Json:
        reviewed = review(states, record.players)
        marks = [
            {
                **_only(mark._asdict(), "kind", "seat", "move", "moves", "fact"),
                "tiles": str(mark.tiles),
            }
            for mark in reviewed.marks
        ]
        facts = {"marks": marks, "unsettled": reviewed.unsettled}
        return facts if facts_only else {**facts, **_estimates(states, record)}

    _print_rounds(record, only, findings)


def _estimates(states: list[Any], record: Record) -> Json:
    estimates = estimate_round(states, record.players)
    figures = "chance_made", "chance_better", "margin"
    return {
        "chances": [
            {"move": point["at"], "chances": point["chances"]}
            for point in estimates.graph["points"]
        ],
        "decisions": [
            {
                "seat": seat["seat"],
                **_only(each, "move", "laid", *figures, "reason"),
                "better": each["tiles"],
            }
            for seat in estimates.seats
            for each in seat["decisions"]
        ],
        "luck": estimates.luck_decided,
    }


def _print_rounds(record: Record, only: int | None, write: Callable[[list[Any]], Json]) -> None:
    rounds = []
    for number, states in rounds_of(record, only):
        outcome = states[-1].outcome
        result = {"scores": outcome and outcome.scores, "winner": outcome and outcome.winner}
        rounds.append({"round": number, **result, **write(states)})
    match = {"game": record.game.name, "players": record.players, "rounds": rounds}
    print(json.dumps(match, default=str))


def _only(fields: Mapping[str, object], *keys: str) -> Json:
    return {key: fields[key] for key in keys if key in fields}
