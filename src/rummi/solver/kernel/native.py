"""The kernel's machine types and Cython markers, as Python has them.

The build uses `native.pxi` in place of this module, and spells the markers out as the decorators
of Cython's pure-Python mode. So the kernel runs uncompiled without Cython installed.
"""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Annotated, TypeVar, get_args

from rummi.core.tiles import TILES, Tiles

_Item = TypeVar("_Item")
_Marked = TypeVar("_Marked")
_Row = TypeVar("_Row", bound=tuple[object, ...])

Int = int
Small = Annotated[list[int], 16]
Cells = Annotated[list[int], 72]
Floors = Annotated[list[int], 128]
Many = Annotated[list[int], 300]
Bytes = Annotated[list[int], 1280]
Heap = Annotated[list[int], 0]

nogil = nullcontext()


def _mark(definition: _Marked) -> _Marked:
    return definition


c_class = c_function = c_nogil = _mark


def zero_fields(instance: object) -> None:
    """Set every integer and array field to zero, as C does for a compiled object."""
    for name, kind in type(instance).__annotations__.items():
        if kind is int:
            setattr(instance, name, 0)
        elif arguments := get_args(kind):
            setattr(instance, name, [0] * arguments[1])


def resized(heap: Heap, size: Int) -> Heap:
    """The heap grown to `size` words, like C's `realloc`."""
    heap.extend([0] * (size - len(heap)))
    return heap


def is_missing(heap: Heap) -> bool:
    """Whether `resized` ran out of memory. Python raises instead."""
    return False


def release(heap: Heap) -> None:
    """Free the heap. Only the compiled kernel needs to."""


def as_tuple(items: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple(items)


def tiles_of(codes: Bytes, start: Int, stop: Int) -> Tiles:
    return Tiles(TILES[code] for code in codes[start:stop])


def row_of(kind: type[_Row], items: Iterable[object]) -> _Row:
    return kind(items)
