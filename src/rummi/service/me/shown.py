"""What pages are told of my record. It names no person's id."""

from typing import TypedDict

from rummi.service.me.results import Ending


class RatingInfo(TypedDict):
    value: int
    margin: int  # Twice the standard deviation.


class RatingChange(RatingInfo):
    change: int | None  # Null for the first rating in a game.


class Outcome(TypedDict):
    ending: Ending
    rounds_won: int
    rounds_lost: int
    rating: RatingChange | None  # Null if no round was rated.


class Opponent(TypedDict):
    name: str
    bot: str | None
    face: str | None


class MatchLine(Outcome):
    code: str | None  # Null once the table is deleted, and its review with it.
    game: str
    ended_at: float
    opponents: list[Opponent]
    partner: Opponent | None
    total: int
    cut_short: bool


class MatchPage(TypedDict):
    matches: list[MatchLine]  # The latest first.
    page: int  # From 1.
    pages: int


class Rival(Opponent):
    """The matches in which I ended ahead of, behind or level with this player."""

    ahead: int
    behind: int
    level: int


class GameRecord(TypedDict):
    game: str
    matches: int
    wins: int
    rounds: int
    rounds_won: int
    points_a_round: float  # Penalty points count as negative.
    lowest_wins: bool  # In every match, so that points can be shown as the penalties they are.
    streak: int
    best_streak: int
    best_round: int
    largest_play: int
    rating: RatingInfo | None
    ratings: list[int]  # The first rating, and that after each of the latest rated matches.
    rated_matches: int
    next_level: str
    rivals: list[Rival]  # The most played first.


class Overview(TypedDict):
    games: list[GameRecord]  # The latest played first.
    matches: MatchPage
    uncounted: int  # Matches from before there were results, which the host has yet to count.


class Suggestion(TypedDict):
    game: str
    level: str
    rating: RatingInfo


class Glance(TypedDict):
    """For the first page and the end of a match."""

    suggestion: Suggestion | None  # In the game last rated.
    outcomes: dict[str, Outcome]  # Of the latest matches, by their table's code.
