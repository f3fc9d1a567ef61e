"""What has happened in a room. It is rebuilt from the journal, and stored in no other form."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message
from rummi.games.match import Match
from rummi.games.protocol import AnyGame, Json
from rummi.games.score_parts import Explanation
from rummi.records.seed import Seed
from rummi.service.wire.outgoing import LogKind

LINES_KEPT = 100


class LogLine(NamedTuple):
    number: int
    seat: int | None
    kind: LogKind
    message: Message
    penalty: bool = False


class ChatLine(NamedTuple):
    number: int
    name: str | None
    text: str
    nonce: str | None


class History(NamedTuple):
    """Only the latest lines are kept, so that a late move costs no more than an early one."""

    length: int = 0
    step: int = 0
    """Counts what changed the match: deals, moves, and the host ending it."""
    match: Match | None = None
    seeds: tuple[Seed, ...] = ()
    explanations: tuple[Explanation, ...] = ()
    """Of the scores of each finished round."""
    hint_level: int = 0
    """The furthest hint taken since the last move."""
    log: tuple[LogLine, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    helped: frozenset[tuple[int, int]] = frozenset()
    """Each round's index and seat with a hint, or with a move by a stand-in."""
    left: tuple[tuple[int, int], ...] = ()
    """Each seat whose person left, and how many rounds were finished by then."""
    largest_plays: tuple[tuple[int, ...], ...] = ()
    """Of each finished round."""

    def after(self, entry: Json, game: AnyGame, rules: MatchRules, names: Sequence[str]) -> Self:
        """The history with one more journal entry. Raises `RummiError` if it breaks the rules."""
        history = self._replace(length=self.length + 1)
        match entry, self.match:
            case {"kind": "chat", "name": str() | None as name, "text": str(text)}, _:
                said = ChatLine(lines_in(self.chat), name, text, entry.get("nonce"))
                return history._replace(chat=(*self.chat[1 - LINES_KEPT :], said))
            case {"kind": "deal"}, match:
                return history._dealt(match or Match.new(game, rules, len(names)), entry, names)
            case {"kind": "move", "move": move}, Match():
                return self.after_move(game.read_move(move), names, "stand_in" in entry)
            case {"kind": "stop"}, Match() as match:
                line = Message("The host ended the match.")
                return history._with_match(match.stop())._logged(None, "result", line)
            case {"kind": "hint", "seat": int(seat), "level": int(level)}, _:
                line = Message("{name} took hint {level} of 3.", name=names[seat], level=level)
                return history._replace(hint_level=level)._helped(seat)._logged(seat, "hint", line)
            case {"kind": "leave", "seat": int(seat), "removed": bool(removed)}, _:
                if removed:
                    line = Message("The host removed {name}. A bot has the seat.", name=names[seat])
                else:
                    line = Message("{name} left. A bot has the seat.", name=names[seat])
                left = (*self.left, (seat, len(self.explanations)))
                return history._replace(left=left)._logged(seat, "leave", line)
        raise ValueError("unknown journal entry")

    def after_move(self, move: object, names: Sequence[str], stand_in: bool = False) -> Self:
        """Like `after`, for a move that has been read already."""
        assert self.match is not None
        mover, match = self.match.state.to_move, self.match.apply(move)
        history = self._replace(length=self.length + 1)._with_match(match)
        if stand_in:
            history = history._helped(mover)
        game, state = match.game, match.state
        line = game.describe_move(state, names)
        history = history._logged(mover, "move", line, game.was_penalised(state))
        if (outcome := state.outcome) is None:
            return history
        explanations = (*self.explanations, game.explain_scores(state, names))
        plays = (*self.largest_plays, game.largest_plays(state))
        history = history._replace(explanations=explanations, largest_plays=plays)
        return history._logged(outcome.winner, "result", game.describe_outcome(outcome, names))

    def _dealt(self, match: Match, entry: Json, names: Sequence[str]) -> Self:
        seed = seed_of(entry)
        match = match.deal(seed.value)
        seeds, starter = (*self.seeds, seed), match.state.starter
        line = Message("Round {round}: {name} starts.", round=len(seeds), name=names[starter])
        return self._with_match(match)._replace(seeds=seeds)._logged(starter, "deal", line)

    def _helped(self, seat: int) -> Self:
        return self._replace(helped=self.helped | {(len(self.explanations), seat)})

    def _with_match(self, match: Match) -> Self:
        return self._replace(match=match, step=self.step + 1, hint_level=0)

    def _logged(
        self, seat: int | None, kind: LogKind, message: Message, penalty: bool = False
    ) -> Self:
        line = LogLine(lines_in(self.log), seat, kind, message, penalty)
        return self._replace(log=(*self.log[1 - LINES_KEPT :], line))


def lines_in(latest: Sequence[LogLine] | Sequence[ChatLine]) -> int:
    """How many lines there have been in all."""
    return latest[-1].number + 1 if latest else 0


def seed_of(deal: Json) -> Seed:
    return Seed.new(str(deal["secret"]), deal["mixed"])
