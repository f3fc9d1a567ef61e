"""The search kernel: compiled where the install could build it, else the same source as Python.

`setup.py` joins the modules of this package into the one extension `compiled`.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

COMPILED = False
if not TYPE_CHECKING and not os.environ.get("RUMMI_UNCOMPILED"):
    try:
        Sweep = import_module("rummi.solver.kernel.compiled").Sweep
        COMPILED = True
    except ImportError:
        pass
if not COMPILED:
    from rummi.solver.kernel.sweep import Sweep

__all__ = ["COMPILED", "Sweep"]
