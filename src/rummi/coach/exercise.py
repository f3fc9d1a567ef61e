"""One turn to practise: what lessons, puzzles and "try it yourself" have in common."""

from typing import NamedTuple, NotRequired, TypedDict

from rummi.core.errors import IllegalMove
from rummi.core.messages import Message, Plural
from rummi.core.position import Position
from rummi.core.tiles import Table, Tiles
from rummi.core.turn import Turn, check_turn


class WrittenExercise(TypedDict):
    table: str
    rack: str
    opened: bool
    needed: int  # How many rack tiles a solution lays.
    draws: NotRequired[str | None]  # Where drawing is the solution, the tile that comes.
    keep: NotRequired[str]  # Tiles that a solution leaves on the rack.


class Exercise(NamedTuple):
    """A position, which any legal turn solves that lays `needed` tiles or more, and no `keep`."""

    position: Position
    needed: int
    keep: Tiles = Tiles()

    def judge(self, after: Table) -> Turn:
        """The turn that solves the exercise, or `IllegalMove` with what is wrong or lacking."""
        turn = check_turn(self.position, after)
        if given := [tile for tile in turn.played if tile in self.keep]:
            reason = Message("That is legal, but it gives away tiles that you could keep.")
            raise IllegalMove("too-many-tiles", reason, given)
        lacking = self.needed - len(turn.played)
        if lacking <= 0:
            return turn
        message: Message = Plural(
            "That is legal, but you can lay {n} more tile.",
            "That is legal, but you can lay {n} more tiles.",
            lacking,
        )
        raise IllegalMove("too-few-tiles", message)

    def to_json(self) -> WrittenExercise:
        """The exercise as JSON, without the rules, which many exercises share."""
        table, rack = str(self.position.table), str(self.position.rack)
        return {"table": table, "rack": rack, "opened": self.position.opened, "needed": self.needed}
