"""`setup.py` translates each statement of the kernel, or stops the build."""

import runpy
from pathlib import Path

import pytest

Join = runpy.run_path(Path(__file__).parents[2] / "setup.py")["Join"]


def translated(*modules):
    join = Join()
    for module in modules:
        join.add(module, "part.py")
    return "\n".join(join.lines)


@pytest.mark.parametrize(
    ("value", "number"),
    [
        ("0x1_0", 16),
        ("1 << 4", 16),
        ("16  # Why.", 16),
        ("(\n    16\n)", 16),
        ("-BASE", -3),
        ("BASE << 60 | 1", 3458764513820540929),
    ],
)
def test_a_constant_becomes_a_c_constant(value, number):
    lines = translated("BASE: Final = 3", f"TOP_2: Final = {value}").splitlines()
    assert lines == ["cdef const Int BASE = 3LL", f"cdef const Int TOP_2 = {number}LL"]


def test_markers_are_spelt_out_and_the_kernels_imports_dropped():
    source = """
from rummi.solver.kernel.native import (  # Markers (two).
    c_class,
    c_function,
)
from typing import Final

@c_class  # Why.
class Cell:
    @c_function  # Why.
    def add(self): ...
"""
    assert [line for line in translated(source).splitlines() if line] == [
        "from typing import Final",
        "@cython.final",
        "@cython.no_gc",
        "@cython.cclass",
        "class Cell:",
        "    @cython.cfunc",
        "    def add(self):",
        "        ...",
    ]


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("A = 1", "expected"),
        ("A: int = 1", "expected"),
        ("A: Final[int] = 1", "expected"),
        ("if BASE:\n    A: Final = 1", "expected"),
        ("def unmarked(): ...", "expected"),
        ("from .state import ONE", "expected"),
        ("from rummi.solver.kernel import state", "expected"),
        ("from rummi.solver.kernel.unlisted import ONE", "expected"),
        ("from rummi.solver.kernel.state import ONE as UNIT", "under another"),
        ("A: Final = 0.5", "no integer"),
        ("A: Final = 1 << 63", "no integer"),
        ("A: Final = len(TILES)", "len is no constant"),
        ("BASE: Final = 4", "BASE is defined twice"),
    ],
)
def test_anything_else_stops_the_build(statement, reason):
    with pytest.raises(SystemExit, match=f"^part.py:2: .*{reason}"):
        translated("BASE: Final = 3", f"\n{statement}")
