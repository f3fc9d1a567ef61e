"""`rummi solve`: the best play for one position, or for a file of them.

Its options are argparse's, because Typer takes longer to load than all the rest of a solve.
"""

from __future__ import annotations

import sys
from argparse import Action, ArgumentParser, Namespace

from rummi.cli.solve_position import answer_position
from rummi.cli.statuses import EXIT_BAD_INPUT
from rummi.core.errors import InputError
from rummi.core.messages import Message
from rummi.core.rules import Rules
from rummi.solver.questions import read_goal


def command(arguments: list[str]) -> None:
    """Find the best play, and the steps that make it."""
    # In some versions of Python, argparse refuses a closing "--".
    options = _parser().parse_args(arguments[:-1] if arguments[-1:] == ["--"] else arguments)
    goal, rules = read_goal(options.goal), Rules.load(options.rules)
    if options.batch is None:
        answer_position(options, goal, rules)
        return
    from rummi.cli.solve_batch import Defaults, answer_file

    constraints = options.keep or options.keep_jokers or options.must_play or options.draws
    if options.table or options.rack is not None or constraints:
        message = Message("--batch goes only with --opening, --goal and --rules.")
        raise InputError("conflicting-options", message)
    if not answer_file(options.batch, Defaults(not options.opening, goal, rules)):
        sys.exit(EXIT_BAD_INPUT)


def _parser() -> ArgumentParser:
    parser = ArgumentParser("rummi solve", description=command.__doc__, allow_abbrev=False)

    def text(name: str, metavar: str, help: str, default: str | None = "") -> None:
        parser.add_argument(name, action=_StoreOnce, metavar=metavar, help=help, default=default)

    def flag(name: str, help: str) -> None:
        parser.add_argument(name, action="store_true", help=help)

    text("--table", "SETS", 'The table, such as "r3 r4 r5, k7 b7 J".')
    text("--rack", "TILES", 'Your rack, such as "r2 b5 k5".', default=None)
    flag("--opening", "You have not opened yet.")
    text("--goal", "tiles|points", "Lay most tiles, or shed most points.", default="tiles")
    text("--rules", "NAME_OR_TOML", "A preset, or a rules file to follow.", default="standard")
    text("--keep", "TILES", "Keep these on the rack.")
    flag("--keep-jokers", "Keep your jokers.")
    text("--must-play", "TILE", "Play this tile if at all possible.")
    flag("--draws", "Also list the draws that would let you go out.")
    flag("--json", "Print the answer as JSON.")
    text("--batch", "FILE", "Answer each line of a JSON Lines file; - is stdin.", default=None)
    return parser


class _StoreOnce(Action):
    """Refuses a second, different value, which would silently replace the first."""

    first: object = None

    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, name: str | None = None
    ) -> None:
        if self.first not in (None, value):
            message = Message("Give {option} only once.", option=name)
            raise InputError("conflicting-options", message)
        self.first = value
        setattr(options, self.dest, value)
