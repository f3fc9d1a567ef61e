/**
 * Starts Python in a worker. The first start imports everything and saves the interpreter's memory.
 * Every later one, on any page, only puts that snapshot back.
 *
 * Snapshots are not yet a stable part of Pyodide, whose version is pinned for that reason.
 */

import { FOLDER, loadSnapshot, saveSnapshot } from "./snapshot.js";

const ARCHIVES = ["packages.zip", "rummi.zip"];
/** These are imported in the snapshot, so they must be linked first, in the same places each time. */
const LINKED = ["pydantic_core._pydantic_core.wasm", "rummi.solver.kernel.compiled.wasm"];
/** All that Pyodide and we fetch before the engine runs. */
export const NEEDED = ["pyodide.asm.wasm", "python_stdlib.zip", ...ARCHIVES, ...LINKED];
/** Only fetched for a call that reads a file. */
const WORKBOOKS = "python_calamine._python_calamine.wasm";

const IMPORT_ALL = `
import os, sys
from importlib.machinery import ExtensionFileLoader
from importlib.util import spec_from_loader

class Extensions:
    """Finds the extension modules, which cannot be imported from an archive."""
    @staticmethod
    def find_spec(name, path, target=None):
        if os.path.exists(file := f"/engine/{name}.wasm"):
            return spec_from_loader(name, ExtensionFileLoader(name, file))

sys.meta_path.append(Extensions)
sys.path += ${JSON.stringify(ARCHIVES.map((name) => `/engine/${name}`))}
import rummi.offline.start
`;

/** @param {string} name */
const download = async (name) => new Uint8Array(await (await fetch(FOLDER + name)).arrayBuffer());

/**
 * @param {boolean} isFirst There is no snapshot.
 * @returns {Promise<any>} Pyodide, with `rummi.offline.start` imported.
 */
export async function boot(isFirst) {
  const archives = Promise.all(ARCHIVES.map(download));
  const [snapshot, { loadPyodide }, { default: createModule }] = await Promise.all([
    isFirst ? undefined : loadSnapshot(),
    import(`${FOLDER}pyodide.mjs`),
    import(`${FOLDER}pyodide.asm.mjs`),
  ]);
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
    createPyodideModule: async (/** @type {object} */ settings) => {
      const module = await createModule(
        Object.assign(settings, {
          dynamicLibraries: LINKED.map((name) => `/engine/${name}`),
          locateFile: (/** @type {string} */ path) => FOLDER + path.split("/").at(-1),
        }),
      );
      // Grows the memory, which Pyodide omits. The snapshot then overwrites the allocator too.
      if (snapshot) module._malloc(snapshot.length);
      return module;
    },
  });
  pyodide.FS.mkdir("/engine");
  for (const [at, content] of (await archives).entries()) {
    pyodide.FS.writeFile(`/engine/${ARCHIVES[at]}`, content, { canOwn: true });
  }
  if (snapshot) return pyodide;
  for (const name of LINKED) pyodide.FS.writeFile(`/engine/${name}`, "");
  pyodide.runPython(IMPORT_ALL);
  await saveSnapshot(pyodide.makeMemorySnapshot());
  return pyodide;
}

/** @param {any} pyodide */
export async function installWorkbookReader(pyodide) {
  const path = `/engine/${WORKBOOKS}`;
  if (!pyodide.FS.analyzePath(path).exists) pyodide.FS.writeFile(path, await download(WORKBOOKS));
}
