/**
 * Fails where a script, style or template needs what a supported browser lacks.
 *
 * Usage: node scripts/compat/check.js FOLDER TSCONFIG
 * A use that does no harm is excused by a comment `compat: why` on its line or the one above.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { API } from "typescript/sync";
import { lacking } from "./features.js";
import { usedInMarkup } from "./markup.js";
import { usedInScript } from "./scripts.js";
import { usedInStyles } from "./styles.js";

const [folder, config] = process.argv.slice(2);
const api = new API();
const [{ program, checker }] = api
  .createSnapshot({ openProjects: [resolve(config)] })
  .getProjects();
const readers = {
  css: (text) => usedInStyles(text),
  html: (text) => usedInMarkup(text),
  js: (_, path) => usedInScript(program.getSourceFile(resolve(path)), checker),
};

const faults = new Set();
for (const name of readdirSync(folder, { recursive: true }).sort()) {
  const read = readers[name.split(".").at(-1)];
  if (!read) continue;
  const path = join(folder, name);
  const text = readFileSync(path, "utf8");
  const lines = text.split("\n");
  for (const use of read(text, path)) {
    const browsers = lacking(use).join(" and ");
    const excused = /compat: \w/.test(`${lines[use.line - 2]}${lines[use.line - 1]}`);
    if (browsers && !excused) faults.add(`${path}:${use.line}: no ${use.feature} in ${browsers}`);
  }
}
api.close();

if (faults.size) {
  console.error([...faults].join("\n"));
  console.error(
    "Do without it. If a browser can, say why in a comment `compat: …` above the line.",
  );
  process.exitCode = 1;
}
