"""Settling doubtful tiles by the rules. A table may be in mid-turn, so sure tiles stay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product
from math import prod

from rummi.core.rules import Rules
from rummi.core.sets import SMALLEST_SET, read_set
from rummi.core.tiles import HIGHEST, Tile, Tiles
from rummi.vision.rows import NEAR, Row, find_rows, spacing
from rummi.vision.sightings import SURE, Sighting

_LEAST_SECOND = 0.01
_MOST_DOUBTS = 6
"""In one row. Each doubles the ways to read it."""


def read_table(
    sightings: Sequence[Sighting], rules: Rules, elsewhere: Tiles = Tiles()
) -> list[Row]:
    """The rows, which need not be sets. Copies that lie `elsewhere` cannot be in the photo too."""
    reader = _Reader(sightings, rules, elsewhere)
    rows = [part for row in find_rows(sightings) for part in reader.sets_in(row)]
    return reader.within_supply(rows, spared=[row for row in rows if reader.is_set(row)])


def read_rack(sightings: Sequence[Sighting], rules: Rules, elsewhere: Tiles = Tiles()) -> list[Row]:
    """As `read_table`, but neighbours have nothing to do with each other."""
    return _Reader(sightings, rules, elsewhere).within_supply(find_rows(sightings), spared=[])


def _options(sighting: Sighting) -> list[Sighting]:
    first, second = sighting.first, sighting.second
    if first.chance >= SURE or second.chance < _LEAST_SECOND:
        return [sighting]
    return [sighting, sighting._replace(first=second, second=first)]


def _tiles(row: Iterable[Sighting]) -> tuple[Tile, ...]:
    return tuple(sighting.first.tile for sighting in row)


class _Reader:
    def __init__(self, sightings: Sequence[Sighting], rules: Rules, elsewhere: Tiles) -> None:
        self._rules, self._elsewhere = rules, elsewhere
        sure = (each for each in sightings if len(_options(each)) == 1)
        self._sure = Counter(_tiles(sure) + elsewhere)

    def is_set(self, row: Sequence[Sighting]) -> bool:
        return read_set(_tiles(row), self._rules.one_after_thirteen) is not None

    def sets_in(self, row: Row) -> list[Row]:
        """The row cut at its gaps, unless passing a gap or cutting elsewhere makes sets."""
        gaps = [at for at in range(1, len(row)) if (spacing(row[at - 1], row[at]) or 0) > NEAR]
        ends = [0, *gaps, len(row)]
        # For each end: the tiles that are in no set so far, the gaps passed, and the parts.
        best: dict[int, tuple[int, int, list[Row]]] = {0: (0, 0, [])}
        for index, end in enumerate(ends[1:], 1):
            ways = []
            for passed, start in enumerate(reversed(ends[:index])):
                loose, passed_before, parts = best[start]
                piece = row[start:end]
                if whole := self._as_set(piece):
                    ways.append((loose, passed_before + passed, [*parts, whole]))
                elif passed:
                    continue
                elif sets := self._as_sets(piece):
                    ways.append((loose, passed_before, parts + sets))
                else:
                    ways.append((loose + len(piece), passed_before, [*parts, piece]))
            best[end] = min(ways, key=lambda way: way[:2])
        return best[len(row)][2]

    def within_supply(self, rows: list[Row], spared: list[Row]) -> list[Row]:
        """Outside `spared`, a doubtful copy too many takes its second reading."""
        counts = Counter(_tiles(chain(*rows)) + self._elsewhere)
        box, changed = self._rules.box(), {}
        free = [each for row in rows if row not in spared for each in row]
        for each in sorted(free, key=lambda each: each.first.chance):
            old, new = each.first.tile, (other := _options(each)[-1]).first.tile
            if counts[old] > box.holds(old) and counts[new] < box.holds(new):
                counts.update({old: -1, new: 1})
                changed[each] = other
        return [[changed.get(each, each) for each in row] for row in rows]

    def _as_set(self, row: Row) -> Row | None:
        """The likeliest reading of the row that is a set."""
        if not SMALLEST_SET <= len(row) <= HIGHEST + 1:
            return None
        doubts = sorted(row, key=lambda each: each.first.chance)[:_MOST_DOUBTS]
        choices = (self._possible(each) if each in doubts else [each] for each in row)
        sets = [list(way) for way in product(*choices) if self.is_set(way)]
        return max(sets, key=lambda way: prod(each.first.chance for each in way), default=None)

    def _possible(self, sighting: Sighting) -> list[Sighting]:
        """Its readings, less any whose copies were all surely seen."""
        box, options = self._rules.box(), _options(sighting)
        left = [
            each for each in options if self._sure[each.first.tile] < box.holds(each.first.tile)
        ]
        return left or options[:1]

    def _as_sets(self, row: Row) -> list[Row] | None:
        """Sets that touch, if they make up all of the row."""
        found: dict[int, list[Row]] = {0: []}
        for end in range(SMALLEST_SET, len(row) + 1):
            for start in list(found):
                if last := self._as_set(row[start:end]):
                    found[end] = [*found[start], last]
                    break
        return found.get(len(row))
