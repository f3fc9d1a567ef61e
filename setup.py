"""Builds the solver's kernel. Without a C compiler the install goes on, and it runs as Python."""

import ast
import os
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = "rummi.solver.kernel"
KERNEL = Path("src", *PACKAGE.split("."))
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


class Untranslatable(Exception):
    """A statement that would mean something else, or stay slow, in the joined kernel."""


class Join:
    """Joins the kernel's modules into one, so that the compiler can inline across them.

    A module may hold only imports, docstrings, integer constants, and marked classes and functions.
    """

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._constants: dict[str, int] = {}
        self._names: set[str] = set()

    def add(self, source: str, filename: str) -> None:
        """Append a module's translation to `lines`, or stop the build at the line at fault."""
        for statement in ast.parse(source, filename).body:
            try:
                self.lines += self._translate(statement)
            except Untranslatable as reason:
                raise SystemExit(f"{filename}:{statement.lineno}: {reason}") from None

    def _translate(self, statement: ast.stmt) -> list[str]:
        match statement:
            case ast.Expr(ast.Constant(str())):
                return []
            case ast.ImportFrom(module, names, level=0) if _is_part(module):
                if any(name.asname for name in names):
                    raise Untranslatable("a name from the kernel cannot be imported under another")
                return []
            case ast.ImportFrom(module, level=0) if not f"{module}".startswith(PACKAGE):
                return [ast.unparse(statement)]
            case ast.AnnAssign(ast.Name(name), ast.Name("Final"), ast.expr() as value):
                self._define(name)
                self._constants[name] = self._integer(value)
                return [f"cdef const Int {name} = {self._constants[name]}LL"]
            case ast.FunctionDef() | ast.ClassDef() if _markers(statement):
                self._define(statement.name)
                for each in ast.walk(statement):
                    if isinstance(each, ast.FunctionDef | ast.ClassDef):
                        each.decorator_list = list(_spelt_out(each))
                return [ast.unparse(statement)]
        raise Untranslatable(
            "expected `from … import …`, `NAME: Final = …`, or a class or function marked @c_…"
        )

    def _define(self, name: str) -> None:
        if name in self._names:
            raise Untranslatable(f"{name} is defined twice in the kernel")
        self._names.add(name)

    def _integer(self, expression: ast.expr) -> int:
        text = ast.unparse(expression)
        try:
            value = eval(text, {"__builtins__": {}}, self._constants)
        except NameError as unknown:
            raise Untranslatable(f"{unknown.name} is no constant of an earlier line") from None
        if type(value) is not int or abs(value) >= 1 << 63:
            raise Untranslatable(f"{text} is no integer of 64 bits")
        return value


def _is_part(module: str | None) -> bool:
    return module in [f"{PACKAGE}.{part}" for part in ("native", *PARTS)]


def _markers(definition: ast.FunctionDef | ast.ClassDef) -> set[str]:
    return DECORATORS.keys() & map(ast.unparse, definition.decorator_list)


def _spelt_out(definition: ast.FunctionDef | ast.ClassDef) -> Iterator[ast.expr]:
    """The decorators, with each marker replaced by those of Cython that it stands for."""
    for decorator in definition.decorator_list:
        if names := DECORATORS.get(ast.unparse(decorator)):
            yield from (ast.parse(f"cython.{name}", mode="eval").body for name in names)
        else:
            yield decorator


def joined_source() -> str:
    """The Cython source of the whole kernel."""
    join = Join()
    for path in (KERNEL / f"{part}.py" for part in PARTS):
        join.add(path.read_text("utf-8"), str(path))
    return (KERNEL / "native.pxi").read_text("utf-8") + "\n".join(join.lines) + "\n"


def write_c_source(folder: Path) -> Path:
    """Translate the whole kernel into one C file in `folder`, and return its path."""
    source = folder / "compiled.pyx"
    folder.mkdir(parents=True, exist_ok=True)
    source.write_text(joined_source(), "utf-8")
    with chdir(folder):  # The module holds its source's path, which must not differ by build.
        joined = Extension(f"{PACKAGE}.compiled", [source.name])
        cythonize([joined], compiler_directives=DIRECTIVES, quiet=True)
    return source.with_suffix(".c")


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        extension.sources = [str(write_c_source(Path(self.build_temp)))]
        if self.compiler.compiler_type == "unix" and "-O" not in os.environ.get("CFLAGS", ""):
            extension.extra_compile_args = ["-O2", "-g0"]
        super().build_extension(extension)


if __name__ == "__main__":
    kernel = Extension(f"{PACKAGE}.compiled", [], optional=True)
    setup(ext_modules=[kernel], cmdclass={"build_ext": BuildKernel})
