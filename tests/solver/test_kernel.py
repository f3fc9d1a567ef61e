"""The kernel as plain Python, where tests can also move its thresholds."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rummi.core.position import Position
from rummi.core.tiles import TILES, Table, Tiles
from rummi.solver import COMPILED, arrangeable, best_tiles, search, solve
from rummi.solver.kernel import memo, moves, strategy, sweep
from tests.cases import load_cases
from tests.solver.test_brute_force import compare

POSITIONS = [
    Position.parse(case["table"], case["rack"], case["opened"], case["rules"])
    for case in load_cases("positions")[::20] + load_cases("traps")
]


@pytest.fixture
def uncompiled(monkeypatch):
    return lambda: monkeypatch.setattr(search, "Sweep", sweep.Sweep)


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_uncompiled_answers_are_the_same(uncompiled):
    compiled = [solve(position) for position in POSITIONS]
    uncompiled()
    assert [solve(position) for position in POSITIONS] == compiled


def test_the_kernels_tuples_hash_like_any_others():
    """From Python 3.14 on a tuple caches its hash, which one filled in by hand gets wrong."""
    position = Position.parse("r3 r4 r5, k1 k2 k3", "r6")
    play = solve(position, tidy=False)
    assert [str(row) for row in set(play.table) - set(position.table)] == ["r3 r4 r5 r6"]
    assert (type(play.table), type(play.table[0]), type(play.tiles)) == (Table, Tiles, Tiles)
    assert hash(play.tiles) == hash(tuple(play.tiles))
    assert hash(play.table) == hash(tuple(map(tuple, play.table)))


def test_the_uncompiled_kernel_needs_no_cython():
    program = (
        "import sys; sys.modules['cython'] = None; import rummi, rummi.solver as solver;"
        "print(solver.COMPILED, rummi.solve(rummi.Position.parse('r3-5', 'r6 k1')).tiles)"
    )
    environment = os.environ | {"RUMMI_UNCOMPILED": "1"}
    out = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert out == "False r6\n"


@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.long)])
def test_floors_and_staged_moves_are_exact(count, uncompiled, monkeypatch):
    uncompiled()
    monkeypatch.setattr(strategy, "FIRST_TRY", 0)
    monkeypatch.setattr(sweep, "SMALL_RACK", 0)
    monkeypatch.setattr(moves, "VERY_MANY", 0)
    assert sum(compare(seed, 11) for seed in range(count)) > count // 3


def test_a_full_memo_costs_only_time(uncompiled, monkeypatch):
    positions = POSITIONS[:20]
    expected = [best_tiles(position) or () for position in positions]
    uncompiled()
    monkeypatch.setattr(memo, "MOST_WORDS", 100)
    for position, tiles in zip(positions, expected, strict=True):
        play = solve(position, tidy=False)
        assert len(play.tiles if play else ()) == len(tiles)
        assert play is None or play.proven


def test_threads_get_the_same_answers():
    start = threading.Barrier(4)

    def solve_all(_):
        start.wait()
        return [solve(position) for position in POSITIONS]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve_all, range(4))) == [[solve(each) for each in POSITIONS]] * 4


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_other_threads_run_during_a_search():
    """With Python's own switching off, this thread can resume only if the kernel lets it."""
    resumed, noticed = [], []

    def solve_until_it_resumes():
        noticed.append(any(solve(POSITIONS[28], tidy=False) and resumed for _ in range(100_000)))

    worker = threading.Thread(target=solve_until_it_resumes)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        worker.start()
        resumed.append(True)
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert noticed == [True]


def test_what_the_kernel_cannot_hold_is_refused():
    with pytest.raises(ValueError, match="four copies"):
        arrangeable([5] + [0] * 52)
    with pytest.raises(ValueError, match="weight"):
        best_tiles(POSITIONS[0], [1 << 60] * 53)
    with pytest.raises(ValueError, match="on the rack"):
        best_tiles(Position.parse("", "r1"), required=[TILES[0]])
