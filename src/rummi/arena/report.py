"""A contest's results, for people and for programs."""

from __future__ import annotations

from rich.table import Column, Table
from rich.text import Text

from rummi.arena.results import Tally
from rummi.core.match_rules import MatchRules
from rummi.core.messages import Message, Plural
from rummi.games.protocol import Json
from rummi.games.standing import teams

_FORFEITS_SHOWN = 3


def as_json(tally: Tally) -> Json:
    players = [each._asdict() for each in tally.results()]
    return {"games": tally.games, "undecided": tally.undecided, "players": players}


def as_table(tally: Tally, rules: MatchRules) -> Table:
    """A row for each bot, or for each pair: bots keep their partners through every rotation."""
    points = Message("Penalty a round") if rules.lowest_wins else Message("Points a round")
    headings = [Message("Wins"), Message("95% interval"), points]
    headings += [Message("95% interval"), *([Message("Forfeits")] if tally.forfeits else [])]
    table = Table(
        Column(str(Message("Bot")), overflow="fold"),
        *(Column(str(heading), justify="right", no_wrap=True) for heading in headings),
        box=None,
        pad_edge=False,
        caption=str(_rounds(tally)),
        caption_justify="left",
    )
    results, form = tally.results(), "{:.1f}" if rules.lowest_wins else "{:+.1f}"
    for team in teams(rules, len(results)):
        each = results[team[0]]
        table.add_row(
            Text(" & ".join(results[player].bot for player in team)),
            f"{each.win_rate:.1%}",
            "{:.1%} … {:.1%}".format(*each.win_rate_interval),
            form.format(each.mean_score),
            " … ".join(map(form.format, each.mean_score_interval or ())),
            *([str(sum(results[player].forfeits for player in team))] if tally.forfeits else []),
        )
    return table


def _rounds(tally: Tally) -> Message:
    if not tally.undecided:
        return Plural("{n} round", "{n} rounds", tally.games)
    return Plural(
        "{n} round, {undecided} without a winner",
        "{n} rounds, {undecided} without a winner",
        tally.games,
        undecided=tally.undecided,
    )


def forfeit_notes(tally: Tally) -> list[Message]:
    """A message for each of a bot's first few forfeits, with its deal, rotation and move."""
    notes: list[Message] = []
    for player, bot in enumerate(tally.bots):
        own = [each for each in tally.forfeits if each.player == player]
        notes += [
            Message(
                "{bot} forfeits deal {deal}, rotation {rotation}, at move {move}. {reason}",
                bot=bot,
                **each._asdict(),
            )
            for each in own[:_FORFEITS_SHOWN]
        ]
        if more := len(own[_FORFEITS_SHOWN:]):
            notes.append(
                Plural(
                    "{bot} forfeits {n} more round.",
                    "{bot} forfeits {n} more rounds.",
                    more,
                    bot=bot,
                )
            )
    return notes
