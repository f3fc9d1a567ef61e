# The kernel's machine types as C has them. `native.py` is the same for Python.

cimport cython
from cpython.object cimport PyTypeObject
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_Check, PyTuple_SET_ITEM
from libc.stdlib cimport free, realloc

from rummi.core.tiles import TILES, Tiles

cdef tuple all_tiles = TILES
cdef PyTypeObject* tiles_type = <PyTypeObject*>Tiles

ctypedef long long Int
ctypedef long long Small[16]
ctypedef long long Cells[72]
ctypedef long long Floors[128]
ctypedef long long Many[300]
ctypedef signed char Bytes[1280]
ctypedef long long* Heap

cdef extern from "Python.h":
    object PyType_GenericAlloc(PyTypeObject* kind, Py_ssize_t size)


cdef inline void zero_fields(object instance) noexcept:
    pass


cdef inline Heap resized(Heap heap, Int size) noexcept nogil:
    return <Heap>realloc(heap, size * sizeof(Int))


cdef inline bint is_missing(Heap heap) noexcept nogil:
    return heap == NULL


cdef inline void release(Heap heap) noexcept nogil:
    free(heap)


cdef inline tuple as_tuple(object items):
    return <tuple>items if PyTuple_Check(items) else tuple(items)


# These fill a subclass of tuple directly: calling the class costs several times as much.
cdef object tiles_of(signed char* codes, Int start, Int stop):
    cdef Int at
    row = PyType_GenericAlloc(tiles_type, stop - start)
    for at in range(start, stop):
        tile = all_tiles[codes[at]]
        Py_INCREF(tile)
        PyTuple_SET_ITEM(row, at - start, tile)
    return row


cdef object row_of(object kind, list items):
    cdef Py_ssize_t index
    row = PyType_GenericAlloc(<PyTypeObject*>kind, len(items))
    for index in range(len(items)):
        item = items[index]
        Py_INCREF(item)
        PyTuple_SET_ITEM(row, index, item)
    return row


