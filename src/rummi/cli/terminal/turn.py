"""Typing one turn: the commands that change the draft, and printing it."""

from __future__ import annotations

from collections import Counter

from rummi.cli.terminal.draft import Draft
from rummi.cli.terminal.screen import say, say_steps, say_table, say_tiles
from rummi.coach.hints import LAST_LEVEL, advice_to_hold, hint_for
from rummi.core.errors import IllegalMove, InputError
from rummi.core.messages import Message, excerpt
from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import Turn, check_turn
from rummi.games.sabra.view import View

HELP = """\
k is black, b blue, o orange, r red, and J a joker. r3-5 and kbo7 are short.
  r3 r4 r5, k7 b7 J   make these sets, with tiles from your rack or the table
  r6 to 2             add to set 2; “r6” is enough if only one set takes it
  done, or Enter      end your turn
  undo, reset         take back the last step, or all of this turn
  hint                is there a play? Again: which tile. Again: the steps
  sort                order your rack by colour or by number"""


class TypedTurn:
    """A turn being typed. `by_others` is the table before the others moved, and their tiles."""

    def __init__(
        self,
        position: Position,
        drawn: Tiles = Tiles(),
        by_others: Turn | None = None,
        by_number: bool = False,
        view: View | None = None,
    ) -> None:
        self.draft = Draft(position)
        self.by_number = by_number
        self._drawn = drawn
        self._by_others = by_others
        self._view = view
        self._hints = 0

    def show(self) -> None:
        draft, position = self.draft, self.draft.position
        change = Turn(position.table, draft.played) if draft.touched else self._by_others
        say_table(draft.table, change, position.rules.one_after_thirteen)
        rack = sorted(draft.rack)
        if self.by_number:
            rack.sort(key=lambda tile: (tile.is_joker, tile.number))
        say_tiles("Rack", Tiles(rack), self._drawn)
        if draft.touched:
            try:
                check_turn(position, draft.table)
                say("That is legal. Press Enter to end your turn, or play on.", style="green")
            except IllegalMove as refusal:
                say(f"Not legal yet. {refusal}", style="dim")
        elif not position.opened:
            needed = position.rules.opening_value
            say(f"To open, lay sets from your rack worth {needed} or more.", style="dim")

    def enter(self, line: str) -> None:
        """Carry out a line that does not end the turn, or raise `RummiError`."""
        match line.lower():
            case "hint" | "h":
                self._hint()
                return
            case "undo" | "u":
                self.draft.undo()
            case "reset":
                self.draft.reset()
            case "sort" | "s":
                self.by_number = not self.by_number
            case word if word.isalpha() and word.replace("joker", "").strip("j"):
                message = Message("“{word}” is no command. “help” lists them.", word=excerpt(line))
                raise InputError("unknown-command", message)
            case _:
                self.draft.enter(line)
        self.show()

    def _hint(self) -> None:
        self._hints = min(self._hints + 1, LAST_LEVEL)
        hint = hint_for(self.draft.position, self._hints, self.draft.table)
        say(hint.text, " Ask again for more." if hint.more else "", style="cyan")
        if self._hints == 1 and self._view and (advice := advice_to_hold(self._view)):
            say(advice, style="cyan")
        say_steps(hint.steps)
        if hint.steps:
            changed = Counter(hint.steps[-1].table) - Counter(self.draft.position.table)
            start = "“reset”, then " if self.draft.touched else ""
            say(f"To make it, type {start}{Table(changed.elements())}", style="dim")
