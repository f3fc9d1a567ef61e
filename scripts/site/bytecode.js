/**
 * Turns each .py file in a folder into a .pyc file, with the Python that will run it.
 *
 * Usage: node scripts/site/bytecode.js FOLDER
 */

import { loadPyodide } from "pyodide";

// A fixed seed, since the order of a set's members ends up in the bytecode.
// Tracebacks keep their lines, but columns would make up a large part of the download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", process.argv[2]);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in sorted(Path("/source").rglob("*.py")):
    name = path.relative_to("/source")
    # Pyodide reads its own docstrings. All others would only lengthen the download.
    level = 0 if name.parts[0] in ("pyodide", "_pyodide") else 2
    compile(path, f"{path}c", str(name), True, level, PycInvalidationMode.UNCHECKED_HASH)
    path.unlink()
`);
