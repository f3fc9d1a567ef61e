"""From the state in which a round has ended to its scores."""

from __future__ import annotations

from collections.abc import Sequence

from rummi.games.protocol import Outcome
from rummi.games.sabra.scoring import Leftover, explain_round, score_round
from rummi.games.sabra.state import State
from rummi.games.score_parts import Explanation
from rummi.solver import can_open


def outcome(state: State, went_out: int | None) -> Outcome:
    return score_round(state.rules, _leftovers(state), went_out, state.starter)


def explain_scores(state: State, names: Sequence[str]) -> Explanation:
    assert state.outcome is not None
    return explain_round(state.rules, _leftovers(state), state.outcome)


def _leftovers(state: State) -> list[Leftover]:
    return [
        Leftover(
            points=rack.points(state.rules.joker_penalty),
            tiles=len(rack),
            opened=state.opened[seat],
            could_have_opened=_could_have_opened(state, seat),
            laid=sum(event.played.points(joker=0) for event in state.history if event.seat == seat),
        )
        for seat, rack in enumerate(state.racks)
    ]


def _could_have_opened(state: State, seat: int) -> bool:
    if state.opened[seat] or state.rules.never_opened == "rack":
        return False
    had_a_turn = any(event.seat == seat and event.kind != "redeal" for event in state.history)
    return had_a_turn and can_open(state.racks[seat].without(state.drawn[seat]), state.rules)
