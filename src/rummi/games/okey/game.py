"""Okey behind the Game protocol."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message
from rummi.core.tiles import Tiles
from rummi.games.discard import steps
from rummi.games.discard.declaring import left_over_refusal
from rummi.games.discard.indicator import WHAT_OKEYS_ARE, IndicatorGame, Wilds, refuse_indicator
from rummi.games.discard.moves import Declare, Discard
from rummi.games.discard.narration import WHAT_SETS_ARE
from rummi.games.discard.state import Event, State
from rummi.games.discard.view import View
from rummi.games.discard.wire import WrittenMove
from rummi.games.okey import scoring, twin
from rummi.games.okey.hands import winning_discards, winning_hand
from rummi.games.okey.rules import OkeyRules
from rummi.games.okey.wire import WrittenView
from rummi.games.protocol import Game, Outcome, Standing
from rummi.games.standing import totals


class Okey(IndicatorGame):
    name = "okey"
    title = Message("Okey")
    blurb = Message("The Turkish favourite: draw and discard until all 14 tiles fit, then show.")
    how_to_play: tuple[Message, ...] = (
        Message("Each turn, draw or take the previous player's discard. Then discard one tile."),
        WHAT_SETS_ARE,
        WHAT_OKEYS_ARE,
        Message("Declare when your 14 tiles are all in sets, or are seven identical pairs."),
        Message(
            "A win costs each opponent points: more with pairs, or with an okey as the "
            "last discard."
        ),
    )
    rules_type = OkeyRules
    hand_size = 14

    explain_scores = staticmethod(scoring.explain_scores)

    def start(self, rules: OkeyRules, seats: int, seed: bytes, starter: int | None) -> State:
        return super().start(rules, seats, seed, starter)._replace(extras=twin.Twin())

    def apply(self, state: State, move: object) -> State:
        if move == twin.Show() and state.outcome is None:
            return twin.show(state)
        return super().apply(state, move)

    def take_refusal(self, state: State) -> IllegalMove | None:
        if state.stock:
            return super().take_refusal(state)
        rack = Tiles((*state.rack, *state.piles[state.previous][-1:]))
        if winning_discards(rack, Wilds.under(state.face_up)):
            return None
        message = Message("The stock is empty, so the last discard may be taken only to win.")
        return IllegalMove("stock-empty", message)

    def discard(self, state: State, move: Discard) -> State:
        refuse_indicator(move)
        steps.require_discardable(state, move.tile)
        if move.table:
            raise IllegalMove("no-melding", Message("In Okey nothing is melded."))
        after = steps.discard(state, Event(state.to_move, "discard", move.tile))
        took_last_discard = not state.stock and state.idle_turns > 0
        return after._replace(outcome=self.blocked_outcome(after)) if took_last_discard else after

    def declare(self, state: State, move: Declare) -> State:
        refuse_indicator(move)
        steps.require_discardable(state, move.tile)
        wilds, tiles = Wilds.under(state.face_up), state.rack.without([move.tile])
        hand = winning_hand(tiles, wilds)
        if hand is None:
            refusal = left_over_refusal(state.rules, wilds.swap_all(tiles), wilds.swap)
            assert refusal is not None
            raise refusal
        ending = scoring.ending_of(pairs=hand.pairs, okey_discard=move.tile == wilds.okey)
        return steps.discard(state, Event(state.to_move, "declare", move.tile))._replace(
            outcome=_outcome(state, state.to_move, ending),
            shown_hand=hand.sets,
        )

    def blocked_outcome(self, state: State) -> Outcome:
        return _outcome(state, None, "blocked")

    def free_moves(self, state: State) -> tuple[object, ...]:
        return (twin.Show(),) if twin.may_show(state) else ()

    def pairs_win(self, seen: View) -> bool:
        return True

    def read_move(self, data: Mapping[str, object]) -> object:
        return twin.Show() if data.get("do") == "show" else super().read_move(data)

    def write_move(self, move: object) -> WrittenMove:
        return {"do": "show"} if move == twin.Show() else super().write_move(move)

    def write_view(self, seen: View) -> WrittenView:
        wilds = Wilds.under(seen.face_up)
        winning = winning_discards(seen.rack, wilds) if seen.taken else Tiles()
        shared = super().write_view(seen)
        return {**shared, "okey": str(wilds.okey), "winning_discards": str(winning)}

    def standing(
        self, rules: OkeyRules, seats: int, outcomes: Sequence[Outcome], stopped: bool = False
    ) -> Standing:
        points = tuple(rules.starting_points + total for total in totals(seats, outcomes))
        stopped = stopped or (rules.match_end == "zero" and min(points) <= 0)
        return super().standing(rules, seats, outcomes, stopped)._replace(totals=points)

    def winning_places(self, rules: OkeyRules, seats: int) -> int:
        return 1 if rules.partners else rules.winners or (2 if seats == 4 else 1)

    def describe_move(self, state: State, names: Sequence[str]) -> Message:
        if state.last is not None and state.last.kind == "show":
            return Message("{name} showed the indicator's twin.", name=names[state.last.seat])
        return super().describe_move(state, names)

    def describe_outcome(self, outcome: Outcome, names: Sequence[str]) -> Message:
        if outcome.winner is None:
            return Message("The stock ran out, so the round has no winner.")
        name = names[outcome.winner]
        return {
            "sets": Message("{name} won with every tile in a set.", name=name),
            "pairs": Message("{name} won with seven pairs.", name=name),
            "okey": Message("{name} won by discarding an okey.", name=name),
            "pairs-and-okey": Message("{name} won with seven pairs and an okey spare.", name=name),
        }[outcome.ending]


def _outcome(state: State, winner: int | None, ending: str) -> Outcome:
    return scoring.outcome(state.rules, state.seats, winner, ending, state.extras.shown_by)


OKEY: Game[OkeyRules, State, object, View] = Okey()
