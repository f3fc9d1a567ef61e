"""When to open against players who lay all that they can, as learned by `scripts/fit_timing.py`."""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul
from statistics import fmean

from rummi.bots.sabra import bags
from rummi.bots.sabra.bags import Bag
from rummi.bots.sabra.expert.oracle import Oracle
from rummi.solver.search import EQUAL_WEIGHTS

FITTED = {
    "always": -45.7,
    "share of the box on the table": 460,
    "tiles on the rack": -4.1,
    "tiles that would not fit": -2.23,
    "the first few of those": -13.6,
    "the opening's gift": -0.556,
    "the gift, by the share on the table": 0.736,
    "tiles on another rack": 13,
}
"""The chance of winning, in thousandths, that each feature adds to opening now, not drawing."""

_FEW = 4


def features(
    oracle: Oracle, table: Bag, rack: Bag, gift: int, other_racks: Sequence[int]
) -> Sequence[float]:
    """The values of the features in `FITTED`. `gift` is that of the cheapest opening."""
    share = bags.size(table) / oracle.rules.box().size
    misfits = bags.size(rack - oracle.heaviest(table, rack, EQUAL_WEIGHTS))
    return (
        1,
        share,
        bags.size(rack),
        misfits,
        min(misfits, _FEW),
        gift,
        gift * share,
        fmean(other_racks),
    )


def opening_pays(values: Sequence[float]) -> bool:
    return sum(map(mul, values, FITTED.values())) > 0
