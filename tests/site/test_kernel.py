"""The kernel as WebAssembly, where pointers and sizes have 32 bits."""

import pytest

from tests.cases import load_cases
from tests.site.in_pyodide import run_in_pyodide

pytestmark = pytest.mark.site

SOLVING = """
from rummi.core.position import Position
from rummi.solver import COMPILED, solve

def optima(case):
    position = Position.parse(case["table"], case["rack"], case["opened"], case["rules"])
    tidy, richest = solve(position), solve(position, "points")
    return tidy and [len(tidy.tiles), tidy.kept, richest.points, tidy.proven and richest.proven]
"""


def test_the_compiled_kernel_meets_every_optimum_in_the_browser(page, site, site_folder):
    cases = load_cases("positions") + load_cases("traps")
    asked = f"[COMPILED, [optima(case) for case in {cases!r}]]"
    compiled, found = run_in_pyodide(page, site.url, site_folder, SOLVING, asked)
    assert compiled
    assert found == [
        [case["tiles"], case["kept"], case["points"], True] if case["tiles"] else None
        for case in cases
    ]
