"""A score sheet: who plays, by which rules, and how each round ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rummi.core.errors import InputError
from rummi.core.messages import Message, excerpt, listing
from rummi.core.names import is_blank, name_key
from rummi.core.rules import Rules
from rummi.core.tiles import COLOURS, Box
from rummi.games.match import Match
from rummi.games.okey.game import OKEY
from rummi.games.okey101.game import OKEY101
from rummi.games.protocol import AnyGame, Outcome, Standing
from rummi.games.sabra import scoring
from rummi.games.sabra.game import SABRA
from rummi.games.standing import gain
from rummi.records.sheets import okey_rounds
from rummi.records.sheets.okey_rounds import Racks101, Win

MAX_ROUNDS = 1000
MAX_NAME = 60
JOKER_NUMBER = 0

GAMES: dict[str, AnyGame] = {game.name: game for game in (SABRA, OKEY, OKEY101)}
"""Those that a sheet can score."""


class Rack(NamedTuple):
    """What a player was left with: the `numbers` on the tiles, or else only their sum."""

    points: int = 0
    numbers: tuple[int, ...] = ()
    opened: bool = True
    could_have_opened: bool = False
    laid: int = 0

    def leftover(self, rules: Rules) -> scoring.Leftover:
        points = sum(number or rules.joker_penalty for number in self.numbers) or self.points
        return scoring.Leftover(
            points, len(self.numbers), self.opened, self.could_have_opened, self.laid
        )


class Racks(NamedTuple):
    """A round given by its racks. `went_out` is None where nobody finished."""

    racks: tuple[Rack, ...]
    went_out: int | None


class Scores(NamedTuple):
    """A round that was scored elsewhere. If `winner` is None, it is the seat with the best score.

    Scores `as_written` follow a custom of their own, and need not add up to zero.
    """

    scores: tuple[int, ...]
    winner: int | None = None
    as_written: bool = False


Round = Racks | Scores | Win | Racks101


class Sheet(NamedTuple):
    """Its `rules` are those of one of the `GAMES`, and its rounds are that game's or `Scores`."""

    players: tuple[str, ...]
    rules: Any
    rounds: tuple[Round, ...] = ()
    first_starter: int = 0
    stopped: bool = False

    @property
    def game(self) -> AnyGame:
        return next(game for game in GAMES.values() if isinstance(self.rules, game.rules_type))

    @property
    def scoring(self) -> str | None:
        """Sabra's way to score a round. None in the other games."""
        return str(self.rules.scoring) if self.game is SABRA else None

    def starter(self, index: int) -> int:
        """The seat that starts the round with this index."""
        return (self.first_starter + index) % len(self.players)

    def outcome(self, entry: Round, index: int) -> Outcome:
        """The scores and the winner of one round. Raises `InputError` if it cannot be right."""
        _check_seats(len(self.players), entry)
        if isinstance(entry, Win):
            return okey_rounds.win_outcome(self.rules, len(self.players), entry)
        if isinstance(entry, Racks101):
            return okey_rounds.racks_outcome(self.rules, self.players, entry)
        if isinstance(entry, Scores) and self.game is not SABRA:
            return okey_rounds.scores_outcome(self.rules, self.players, entry.scores, entry.winner)
        if isinstance(entry, Scores):
            return _check_scores(self, entry)
        _check_racks(self, entry)
        leftovers = [rack.leftover(self.rules) for rack in entry.racks]
        return scoring.score_round(self.rules, leftovers, entry.went_out, self.starter(index))

    def outcomes(self) -> list[Outcome]:
        outcomes = []
        for index, entry in enumerate(self.rounds):
            try:
                outcomes.append(self.outcome(entry, index))
            except InputError as error:
                message = Message("Round {number}: {cause}", number=index + 1, cause=error.message)
                raise InputError(error.code, message) from None
        return outcomes

    def standing(self, outcomes: Sequence[Outcome] | None = None) -> Standing:
        """Giving the `outcomes` saves scoring the rounds again."""
        outcomes = self.outcomes() if outcomes is None else outcomes
        return self.game.standing(self.rules, len(self.players), outcomes, self.stopped)


def find_rules(game: str, data: dict[str, Any]) -> Any:
    """The rules for a sheet of this game, or `InputError`."""
    if game not in GAMES:
        message = Message(
            "The score pad has no game “{name}”. Its games: {known}.",
            name=excerpt(game),
            known=", ".join(GAMES),
        )
        raise InputError("unknown-game", message)
    return GAMES[game].rules_type.from_data(data)


def check_head_count(sheet: Sheet) -> None:
    """Refuse more or fewer players than an Okey game takes. Sabra's are `check_players`'s."""
    if sheet.game is not SABRA:
        Match.new(sheet.game, sheet.rules, len(sheet.players))


def _check_seats(seats: int, entry: Round) -> None:
    if isinstance(entry, Win):
        count, named = seats, [entry.winner, entry.shown_by]
    else:
        count = len(entry.scores if isinstance(entry, Scores) else entry.racks)
        named = [entry.went_out if isinstance(entry, Racks) else entry.winner]
    if count != seats or any((seat or 0) not in range(seats) for seat in named):
        raise InputError("bad-round", Message("It does not have one entry for each player."))


def too_many_rounds() -> InputError:
    return InputError("too-long", Message("A sheet has at most {limit} rounds.", limit=MAX_ROUNDS))


def check_players(names: Sequence[str], key: Callable[[str], str] = name_key) -> None:
    """Refuse a head count that cannot play, a blank name, and names with the same `key`."""
    if len(names) not in SABRA.seat_counts:
        message = Message(
            "A sheet is for {least} to {most} players, and this one has {count}.",
            least=SABRA.seat_counts[0],
            most=SABRA.seat_counts[-1],
            count=len(names),
        )
        raise InputError("head-count", message)
    seen = set()
    for name in names:
        if is_blank(name) or len(name) > MAX_NAME:
            message = Message(
                "A name has 1 to {limit} characters that can be seen.", limit=MAX_NAME
            )
            raise InputError("bad-name", message)
        if key(name) in seen:
            message = Message("Two players have the name “{name}”.", name=excerpt(name))
            raise InputError("duplicate-name", message)
        seen.add(key(name))


@lru_cache(maxsize=16)
def _most_points(box: Box, joker_penalty: int) -> int:
    return max(box.tiles.points(joker_penalty), scoring.COULD_HAVE_OPENED)


def _check_size(sheet: Sheet, name: str, points: int) -> None:
    most = _most_points(sheet.rules.box(len(sheet.players)), sheet.rules.joker_penalty)
    if points > most:
        message = Message(
            "{name} has {points}, but all the tiles together are worth only {most}.",
            name=name,
            points=points,
            most=most,
        )
        raise InputError("impossible-score", message)


def _check_scores(sheet: Sheet, entry: Scores) -> Outcome:
    """The outcome of scores that can be right by the sheet's rules."""
    rules, scores = sheet.rules, entry.scores
    is_free = entry.as_written or rules.scoring == "melds"
    gains = [gain(rules, score) for score in scores]
    if not is_free and rules.lowest_wins and min(scores) < 0:
        # Signed scores also tell the racks: they are what the losers lost.
        if max(scores) > 0:
            _check_balance(sheet.players, entry)
        scores, gains = tuple(max(-score, 0) for score in scores), list(scores)
    for name, score, gained in zip(sheet.players, scores, gains, strict=True):
        _check_size(sheet, name, abs(score) if is_free else -gained)
    if not is_free and not rules.lowest_wins:
        _check_balance(sheet.players, entry)
    leaders = [seat for seat, gained in enumerate(gains) if gained == max(gains)]
    winner = leaders[0] if entry.winner is None and len(leaders) == 1 else entry.winner
    return Outcome(scores, winner, "scored")


def _check_balance(names: Sequence[str], entry: Scores) -> None:
    """Refuse scores unless one winner gains exactly what the others lose."""
    gainers = [name for name, score in zip(names, entry.scores, strict=True) if score > 0]
    gained = sum(score for score in entry.scores if score > 0)
    lost = gained - sum(entry.scores)
    if len(gainers) > 1:
        message = Message(
            "{names} each gain points, but by these rules only the winner of a round does.",
            names=listing(gainers),
        )
    elif lost and not gainers:
        message = Message(
            "Nobody gains the {lost} points that are lost. Give the winner +{lost}, "
            "or write the leftover sums without a minus.",
            lost=lost,
        )
    elif gained != lost:
        message = Message(
            "The scores do not add up to zero: {name} gains {gained} and the others lose {lost}.",
            name=gainers[0],
            gained=gained,
            lost=lost,
        )
    elif gainers and entry.winner is not None and names[entry.winner] != gainers[0]:
        raise wrong_winner(names[entry.winner], gainers[0])
    else:
        return
    raise InputError("unbalanced-scores", message)


def wrong_winner(named: str, by_numbers: str) -> InputError:
    message = Message(
        "{named} is named as the winner, but by the numbers {actual} won.",
        named=named,
        actual=by_numbers,
    )
    return InputError("wrong-winner", message)


def _check_racks(sheet: Sheet, entry: Racks) -> None:
    rules = sheet.rules
    if entry.went_out is None and rules.blocked_round == "no-score":
        return
    for seat, (name, rack) in enumerate(zip(sheet.players, entry.racks, strict=True)):
        _check_size(sheet, name, max(rack.leftover(rules).points, rack.laid))
        holds_tiles = bool(rack.numbers or rack.points)
        pays_flat = entry.went_out is not None and rules.never_opened == "flat" and not rack.opened
        if seat == entry.went_out and holds_tiles:
            message = Message("{name} went out, and so has no tiles left.", name=name)
            raise InputError("bad-round", message)
        if seat != entry.went_out and not holds_tiles and not pays_flat:
            message = Message("{name} did not go out, and so has tiles left.", name=name)
            raise InputError("bad-round", message)
    _check_supply(sheet, [number for rack in entry.racks for number in rack.numbers])
    if entry.went_out is None:
        _check_tie(sheet, entry)


def _check_supply(sheet: Sheet, numbers: list[int]) -> None:
    box = sheet.rules.box(len(sheet.players))
    for number, count in sorted(Counter(numbers).items()):
        most = box.jokers if number == JOKER_NUMBER else box.copies * len(COLOURS)
        if count > most:
            message = Message(
                "The racks hold {count} × {tile}, but the game has only {most}.",
                count=count,
                tile=number or Message("joker"),
                most=most,
            )
            raise InputError("too-many-copies", message)


def _check_tie(sheet: Sheet, entry: Racks) -> None:
    """Refuse equal lowest sums: the number of tiles decides, and a sum does not tell it."""
    sums = [rack.leftover(sheet.rules).points for rack in entry.racks]
    lowest = [seat for seat, points in enumerate(sums) if points == min(sums)]
    if len(lowest) > 1 and not all(entry.racks[seat].numbers for seat in lowest):
        message = Message(
            "{names} tie on {points}, so whoever has fewer tiles wins. "
            "Their sums do not tell who that is.",
            names=listing(sheet.players[seat] for seat in lowest),
            points=min(sums),
        )
        raise InputError("ambiguous-round", message)
