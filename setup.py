"""Builds the solver's kernel. Without a C compiler the install goes on, and it runs as Python."""

import os
import re
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

KERNEL = Path("src/rummi/solver/kernel")
PARTS = (
    "state",
    "board",
    "blocks",
    "memo",
    "options",
    "moves",
    "search",
    "strategy",
    "layout",
    "sweep",
)
KERNEL_IMPORT = re.compile(r"^from rummi\.solver\.kernel\S* import (\([^)]*\)|.*)$", re.MULTILINE)
CONSTANT = re.compile(r"^([A-Z_]+): Final = (\w+)$", re.MULTILINE)
MARKER = re.compile(r"^( *)@(c_\w+)$", re.MULTILINE)
DECORATORS = {
    "c_class": ("final", "no_gc", "cclass"),
    "c_function": ("cfunc",),
    "c_nogil": ("cfunc", "inline", "nogil", "exceptval(check=False)"),
}
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    "cdivision": True,
    "infer_types": True,
}


def joined_source() -> str:
    """The kernel's modules as one, so that the compiler can inline across them and runs once."""
    modules = "\n".join((KERNEL / f"{part}.py").read_text("utf-8") for part in PARTS)
    modules = CONSTANT.sub(r"cdef const Int \1 = \2LL", KERNEL_IMPORT.sub("", modules))
    modules = MARKER.sub(
        lambda found: "\n".join(f"{found[1]}@cython.{name}" for name in DECORATORS[found[2]]),
        modules,
    )
    return (KERNEL / "native.pxi").read_text("utf-8") + modules


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        source = Path(self.build_temp) / "compiled.pyx"
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(joined_source(), "utf-8")
        joined = Extension(extension.name, [str(source)])
        (translated,) = cythonize([joined], compiler_directives=DIRECTIVES, quiet=True)
        extension.sources = translated.sources
        if self.compiler.compiler_type == "unix" and "-O" not in os.environ.get("CFLAGS", ""):
            extension.extra_compile_args = ["-O2", "-g0"]
        super().build_extension(extension)


kernel = Extension("rummi.solver.kernel.compiled", [], optional=True)
setup(ext_modules=[kernel], cmdclass={"build_ext": BuildKernel})
