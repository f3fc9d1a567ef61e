"""Carrying out a play's steps by hand."""

from collections import Counter

from rummi.core.sets import read_set
from rummi.core.tiles import JOKER


def follow_steps(play):
    """Move only what each step says it moves, and arrive at the play's table and rack."""
    position = play.position
    faces = position.table.tiles + position.rack
    ids = iter(range(len(faces)))
    rows = [{next(ids) for _ in row} for row in position.table]
    rack = set(ids)
    for step in play.steps:
        made = set(step.ids[step.row])
        moved = set(step.moved)
        assert moved <= made
        assert not made - moved or any(made - moved <= row for row in rows)
        others = [set(row) for at, row in enumerate(step.ids) if at != step.row]
        assert all(any(piece <= row for row in rows) for piece in others)
        assert sorted(tile for row in step.ids for tile in row) == sorted(set().union(*rows, moved))
        rows, rack = [made, *others], rack - moved
        assert [tuple(faces[tile] for tile in row) for row in step.ids] == list(step.table)
        assert Counter(step.rack) == Counter(faces[tile] for tile in rack)
        assert read_set(step.table[step.row], position.rules.one_after_thirteen)
        assert step == str(step.message)
        assert ("stands for" in step or "stand for" in step) == (JOKER in step.table[step.row])
    assert play.steps[-1].table == play.table
    assert Counter(play.steps[-1].rack) == Counter(play.rack)
