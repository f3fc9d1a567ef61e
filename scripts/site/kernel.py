"""Compiles the solver's kernel to WebAssembly, as an extension module for Pyodide.

Pyodide's own tools and headers are in no package registry. So the kernel is built for CPython's
stable ABI, against the headers of the Python that runs this, by the Clang inside Zig.
"""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setup import write_c_source

MODULE_PATH = "rummi/solver/kernel/compiled.abi3.so"

# All that the stable ABI's headers need to know of a platform, here of 32-bit WebAssembly.
_PYCONFIG = """
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define SIZEOF_SIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define HAVE_SSIZE_T 1
#define HAVE_STDDEF_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_WCHAR_H 1
"""
_COMPILE = (
    "--target=wasm32-wasi",  # For its C headers. Pyodide supplies `realloc` and `free`.
    "-mcpu=generic",  # Zig's default has instructions that Safari 16 and Node 20 lack.
    "-fPIC",
    "-O2",
    "-g0",
    "-DNDEBUG",
    "-DPy_LIMITED_API=0x030B0000",
    "-DPyTuple_SET_ITEM=PyTuple_SetItem",
)
_LINK = (
    "--shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--export=PyInit_compiled",
    "--strip-all",
)


def compile_kernel(folder: Path) -> bytes:
    """The module that belongs at `MODULE_PATH`. Intermediate files go to `folder`."""
    source = write_c_source(folder)
    headers = shutil.copytree(sysconfig.get_path("include"), folder / "include", dirs_exist_ok=True)
    (headers / "pyconfig.h").write_text(_PYCONFIG, "utf-8")
    unlinked, module = source.with_suffix(".o"), source.with_suffix(".wasm")
    _zig("cc", *_COMPILE, "-I", headers, "-c", source, "-o", unlinked)
    _zig("wasm-ld", *_LINK, unlinked, "-o", module)
    return module.read_bytes()


def _zig(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)
