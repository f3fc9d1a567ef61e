# The kernel's machine types as C has them. `native.py` is the same for Python.

cimport cython
from cpython.object cimport PyObject, PyTypeObject
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_Check, PyTuple_New, PyTuple_SET_ITEM
from libc.stdlib cimport free, realloc

from rummi.core.tiles import TILES, Tiles

# The static site builds for the stable ABI, which hides the fields of a type.
cdef extern from "Python.h":
    ctypedef object (*newfunc)(PyTypeObject*, object, PyObject*)
    const int Py_tp_new
    void* PyType_GetSlot(PyTypeObject*, int)

cdef newfunc new_tuple = <newfunc>PyType_GetSlot(<PyTypeObject*>tuple, Py_tp_new)
cdef tuple all_tiles = TILES
cdef object tiles_type = Tiles

ctypedef long long Int
ctypedef long long Small[16]
ctypedef long long Cells[72]
ctypedef long long Floors[128]
ctypedef long long Many[300]
ctypedef signed char Bytes[1280]
ctypedef long long* Heap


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


cdef object tiles_of(signed char* codes, Int start, Int stop):
    cdef Int at
    cdef tuple row = PyTuple_New(stop - start)
    for at in range(start, stop):
        tile = all_tiles[codes[at]]
        Py_INCREF(tile)
        PyTuple_SET_ITEM(row, at - start, tile)
    return row_of(tiles_type, row)


# This is `tuple.__new__(kind, items)`, which is quicker than calling the class. Only CPython may
# make the instance: what a tuple holds besides its items changes between versions.
cdef inline object row_of(object kind, object items):
    return new_tuple(<PyTypeObject*>kind, (items,), NULL)


