"""The loop of `rummi play`: bots move, the person types, and every change is saved."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from rummi.cli.terminal import turn
from rummi.cli.terminal.saved import Saved, write_saved
from rummi.cli.terminal.screen import ask, listed_scores, say, say_racks, say_table
from rummi.cli.terminal.solo import YOU, Solo
from rummi.core.errors import IllegalMove, InputError, RummiError
from rummi.core.messages import Message, excerpt, listing
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import Turn, check_turn
from rummi.games.sabra.game import SABRA
from rummi.games.sabra.moves import Draw, Lay, Move, Redeal

_HELP = f"""{turn.HELP}
  draw                take a tile instead of playing; with the pool empty, pass
  quit                save and leave; “rummi play” carries on
At the start of a turn, “undo” takes back your previous one."""

_QUIT = ("quit", "q", "exit")


class MatchLoop:
    """Plays a saved match on until it ends or the person quits."""

    def __init__(self, saved: Saved, path: Path) -> None:
        self._solo = Solo(saved.record, saved.level)
        self._names = saved.record.players
        self._path = path
        self._draft = saved.draft
        self._by_number = False

    @property
    def is_over(self) -> bool:
        return self._solo.match.standing.over

    def seat_bots(self, named: str | None) -> None:
        """Load the level if it is someone's own bot, which only `named`, from a flag, may ask."""
        if ":" not in self._solo.level:
            return
        if named != self._solo.level:
            message = Message(
                "This match is against “{name}”, and code is only run if you name it. Add "
                "--level with that name to carry on, or --new for another match.",
                name=excerpt(self._solo.level, 80),
            )
            raise InputError("bot-not-named", message)
        self._solo.load_own_bot()

    def run(self) -> None:
        self._save()
        try:
            while not self.is_over:
                self._round()
        except (EOFError, KeyboardInterrupt):
            print()
            self._write()
            print(f"Saved to {self._path}\n“rummi play” carries on from here.")
            return
        winners = [self._names[seat] for seat in self._solo.match.standing.winners]
        say(f"The match goes to {listing(winners or ['nobody'])}.", style="bold")
        print(f"See what you missed: rummi review {self._path}")

    def _round(self) -> None:
        solo = self._solo
        if not solo.match.in_round:
            if solo.record.rounds and not self._wants_another_round():
                solo.stop()
                self._save()
                return
            solo.deal()
            starter = self._names[solo.state.starter]
            say(f"\nRound {len(solo.record.rounds)}. First to play: {starter}.", style="bold")
        while solo.match.in_round:
            for state in solo.bots_move():
                say(SABRA.describe_move(state, self._names))
            self._save()
            if solo.match.in_round:
                self._turn()
        self._save()
        self._show_result()

    def _wants_another_round(self) -> bool:
        while True:
            answer = ask(
                "Enter deals the next round, “stop” ends the match, “quit” saves: "
            ).lower()
            if answer in _QUIT:
                raise EOFError
            if answer in ("", "stop"):
                return answer == ""

    def _turn(self) -> None:
        state = self._solo.state
        typed = turn.TypedTurn(
            state.position,
            state.drawn[YOU],
            self._played_by_bots(),
            self._by_number,
            SABRA.view(state, YOU),
        )
        if self._draft is not None:
            with suppress(IllegalMove):  # A draft that was edited into nonsense is just dropped.
                typed.draft.lay_out(self._draft)
        sizes = [f"{self._names[seat]}: {len(rack)}" for seat, rack in enumerate(state.racks)]
        say(f"\nYour turn. Pool: {len(state.pool)}. {'. '.join(sizes[1:])}.", style="bold")
        typed.show()
        if state.may_redeal:
            say("You hold three pairs, so you may ask for a “redeal”.", style="dim")
        while True:
            try:
                if self._enter(typed, ask("> ")):
                    return
                self._draft = typed.draft.table if typed.draft.touched else None
                self._by_number = typed.by_number
                self._save()
            except RummiError as error:
                say(error, style="red")

    def _enter(self, typed: turn.TypedTurn, line: str) -> bool:
        """Carry out a line. Returns whether that ended the turn."""
        touched = typed.draft.touched
        match line.lower():
            case word if word in _QUIT:
                raise EOFError
            case "help" | "?":
                say(_HELP)
            case "" if not touched:
                say("Type the sets to lay, or “draw”, “hint” or “help”.", style="dim")
            case "":
                # Under some rules an illegal table costs tiles, which a stray Enter should not.
                return self._move(Lay(check_turn(typed.draft.position, typed.draft.table).table))
            case "done":
                return self._move(Lay(typed.draft.table))
            case "draw" | "d" | "pass":
                return self._move(Draw())
            case "redeal":
                return self._move(Redeal())
            case "undo" | "u" if not touched:
                if not self._solo.take_back():
                    raise IllegalMove("nothing-to-undo", Message("There is nothing to take back."))
                say("Your previous turn is taken back.")
                return True
            case _:
                typed.enter(line)
        return False

    def _move(self, move: Move) -> bool:
        self._solo.move(move)
        self._draft = None
        state = self._solo.state
        names = listing(tile.name for tile in state.drawn[YOU]) if state.drawn[YOU] else None
        if isinstance(move, Draw) and names:
            say(f"You drew the {names}.")
        else:
            say(SABRA.describe_move(state, self._names))
        return True

    def _played_by_bots(self) -> Turn:
        """The table as the person left it, and the tiles that the bots have played since."""
        before, played = Table(), Tiles()
        for event in self._solo.state.history:
            if event.seat == YOU:
                before, played = event.table, Tiles()
            else:
                played = Tiles(played + event.played)
        return Turn(before, played)

    def _show_result(self) -> None:
        state, standing = self._solo.state, self._solo.match.standing
        assert state.outcome is not None
        say("\n", SABRA.describe_outcome(state.outcome, self._names), style="bold")
        say_table(state.table)
        say_racks(self._names, state.racks)
        say(f"This round: {listed_scores(state.rules, self._names, state.outcome.scores)}")
        say(f"Totals: {listed_scores(state.rules, self._names, standing.totals)}")

    def _save(self) -> None:
        """Save the match, or print why that failed and play on, since a later save may work."""
        try:
            self._write()
        except RummiError as error:
            say(error, style="red")

    def _write(self) -> None:
        write_saved(self._path, Saved(self._solo.record, self._solo.level, self._draft))
