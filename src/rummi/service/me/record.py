"""What my results add up to."""

from collections.abc import Sequence
from itertools import groupby

from rummi.bots.catalog import levels
from rummi.service.me import shown
from rummi.service.me.rating import Rating, first_rating, ratings_after, suggested_level
from rummi.service.me.results import Played, Result, StoredResult, my_matches

_PAGE = 10
_GLANCED = 100
_CHARTED = 100

_Changes = dict[str, tuple[Rating, Rating]]


def overview(stored: Sequence[StoredResult], name: str, page: int) -> shown.Overview:
    """A page past the end gives the last."""
    matches = my_matches(stored, name)
    changes, latest = ratings_after(matches), matches[::-1]
    pages = max(1, -(-len(matches) // _PAGE))
    page = min(page, pages)
    lines = [_line(played, changes) for played in latest[(page - 1) * _PAGE : page * _PAGE]]
    games = [
        _game_record([played for played in matches if played.result.game == game], changes)
        for game in dict.fromkeys(played.result.game for played in latest)
    ]
    listed = shown.MatchPage(matches=lines, page=page, pages=pages)
    return {"games": games, "matches": listed, "uncounted": 0}


def glance(stored: Sequence[StoredResult], name: str) -> shown.Glance:
    matches = my_matches(stored, name)
    changes, suggestion = ratings_after(matches), None
    if rated := [played.result for played in matches if played.result.match in changes]:
        game, (_, rating) = rated[-1].game, changes[rated[-1].match]
        level = suggested_level(game, rating)
        suggestion = shown.Suggestion(game=game, level=level, rating=_rating(rating))
    outcomes = {code: _outcome(result, changes) for result, code, _ in matches[-_GLANCED:] if code}
    return {"suggestion": suggestion, "outcomes": outcomes}


def _rating(rating: Rating) -> shown.RatingInfo:
    return {"value": round(rating.value), "margin": round(2 * rating.deviation)}


def _outcome(result: Result, changes: _Changes) -> shown.Outcome:
    rating: shown.RatingChange | None = None
    if result.match in changes:
        before, after = changes[result.match]
        is_first = before == first_rating(result.game)
        change = None if is_first else round(after.value) - round(before.value)
        rating = {**_rating(after), "change": change}
    winners = [each.winner for each in result.rounds if each.winner is not None]
    won = sum(winner in result.team for winner in winners)
    lost = len(winners) - won
    return {"ending": result.ending, "rounds_won": won, "rounds_lost": lost, "rating": rating}


def _opponent(result: Result, seat: int) -> shown.Opponent:
    """A bot goes by today's name and face, if its level still exists."""
    player = result.players[seat]
    for level in levels(result.game):
        if level.name == player.bot:
            return {"name": level.nickname, "bot": level.name, "face": level.face}
    return {"name": player.name, "bot": player.bot, "face": player.face}


def _line(played: Played, changes: _Changes) -> shown.MatchLine:
    result = played.result
    others = [seat for seat in range(len(result.players)) if seat not in result.team]
    return {
        **_outcome(result, changes),
        "code": played.code,
        "game": result.game,
        "ended_at": result.ended_at,
        "opponents": [_opponent(result, seat) for seat in others],
        "partner": None if result.partner is None else _opponent(result, result.partner),
        "total": result.players[result.seat].total,
        "cut_short": result.cut_short,
    }


def _game_record(matches: Sequence[Played], changes: _Changes) -> shown.GameRecord:
    results, game = [played.result for played in matches], matches[0].result.game
    rounds = [(result, each) for result in results for each in result.rounds]
    gains = [result.gain(each.scores[result.seat]) for result, each in rounds]
    wins = [result.ending == "won" for result in results]
    streaks = [len(list(run)) * won for won, run in groupby(wins)]
    rated = [changes[result.match][1] for result in results if result.match in changes]
    ratings = [first_rating(game), *rated]
    return {
        "game": game,
        "matches": len(results),
        "wins": sum(wins),
        "rounds": len(rounds),
        "rounds_won": sum(each.winner in result.team for result, each in rounds),
        "points_a_round": round(sum(gains) / len(gains), 1),
        "lowest_wins": all(result.lowest_wins for result in results),
        "streak": streaks[-1],
        "best_streak": max(streaks),
        "best_round": max(gains),
        "largest_play": max(result.largest_play for result in results),
        "rating": _rating(rated[-1]) if rated else None,
        "ratings": [round(rating.value) for rating in ratings[-_CHARTED - 1 :]],
        "rated_matches": len(rated),
        "next_level": suggested_level(game, ratings[-1]),
        "rivals": _rivals(matches),
    }


def _rivals(matches: Sequence[Played]) -> list[shown.Rival]:
    """Under their latest names. Of a match's bots of one level, the best stands for all."""
    seen: dict[object, shown.Opponent] = {}
    leads: dict[object, list[int]] = {}
    for played in matches:
        result = played.result
        merits = {
            seat: (seat in result.winners, _merit(result, seat))
            for seat, player in enumerate(result.players)
            if not player.left and seat != result.partner
        }
        if (mine := merits.pop(result.seat, None)) is None:
            continue
        best = {played.who(seat): seat for seat in sorted(merits, key=merits.__getitem__)}
        for who, seat in best.items():
            seen[who] = _opponent(result, seat)
            leads.setdefault(who, []).append((mine > merits[seat]) - (mine < merits[seat]))
    return [
        {**seen[who], "ahead": each.count(1), "behind": each.count(-1), "level": each.count(0)}
        for who, each in sorted(leads.items(), key=lambda item: -len(item[1]))
    ]


def _merit(result: Result, seat: int) -> int:
    """Those who win a match together are level."""
    return 0 if seat in result.winners else result.gain(result.players[seat].total)
