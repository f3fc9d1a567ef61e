"""The review in the terminal: numbered marks, each to be seen or tried."""

from __future__ import annotations

import re
from contextlib import suppress

from rummi.cli.terminal.estimates import estimate_round, show_estimates
from rummi.cli.terminal.screen import ask, is_interactive, say, say_steps, say_table, say_tiles
from rummi.cli.terminal.turn import HELP, TypedTurn
from rummi.coach.hints import LAST_LEVEL, hint_for
from rummi.coach.review import ADVICE, Mark, review
from rummi.coach.storyboard import rounds_of
from rummi.core.errors import RummiError
from rummi.core.tiles import Tiles
from rummi.games.sabra.game import SABRA
from rummi.records.record import Record

_CHOICE = re.compile(r"(?P<try>t|try)?\s*#?(?P<number>[0-9]{1,6})")


def show_review(record: Record, only: int | None, with_steps: bool, facts_only: bool) -> None:
    listed: list[Mark] = []
    method_said = False
    for number, states in rounds_of(record, only):
        reviewed = review(states, record.players)
        outcome = states[-1].outcome
        ending = SABRA.describe_outcome(outcome, record.players) if outcome else "Unfinished."
        say(f"Round {number}. {ending}", style="bold")
        for seat, name in enumerate(record.players):
            own = [mark for mark in reviewed.marks if mark.seat == seat]
            say(f"\n{name}" if own else f"\n{name}: no facts to mark.")
            for mark in own:
                listed.append(mark)
                say_tiles(f"  #{len(listed)} Move {mark.move}: {mark.fact}", mark.tiles)
                if with_steps:
                    _show(mark)
        say(f"\n{reviewed.caveat}\n" if reviewed.caveat else "")
        if not facts_only:
            estimates = estimate_round(states, record.players)
            show_estimates(estimates, record.players, explained=not method_said)
            method_said = True
    if listed:
        say("The numbered marks are facts. This is only advice:", style="bold")
        for kind in dict.fromkeys(mark.kind for mark in listed):
            say(f"  {ADVICE[kind]}")
    if listed and is_interactive():
        with suppress(EOFError, KeyboardInterrupt):
            _browse(listed)


def _browse(marks: list[Mark]) -> None:
    while line := ask("\n“1” shows a play, “try 1” lets you find it, Enter leaves > ").lower():
        if line in ("q", "quit"):
            return
        choice = _CHOICE.fullmatch(line)
        if choice is None or not 1 <= int(choice["number"]) <= len(marks):
            say(f"The marks are numbered from 1 to {len(marks)}.", style="red")
            continue
        mark = marks[int(choice["number"]) - 1]
        say(mark.fact, style="bold")
        (_try if choice["try"] else _show)(mark)


def _show(mark: Mark) -> None:
    say_table(mark.position.table)
    say_tiles("Rack", Tiles(sorted(mark.position.rack)), mark.tiles)
    say_steps(hint_for(mark.demonstration, LAST_LEVEL).steps)
    say()


def _try(mark: Mark) -> None:
    typed = TypedTurn(mark.position)
    typed.show()
    say("Type the sets to make. “help” lists the commands, and “quit” goes back.", style="dim")
    while (line := ask("> ").lower()) not in ("q", "quit"):
        try:
            if line in ("help", "?"):
                say(HELP)
            elif line in ("", "done"):
                mark.exercise.judge(typed.draft.table)
                say("You found it.", style="bold green")
                return
            else:
                typed.enter(line)
        except RummiError as error:
            say(error, style="red")
