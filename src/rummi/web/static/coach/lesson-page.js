/** A lesson: its examples as part 0, then its tasks. The part on show is in the address. */

import { onProfile } from "../setup/profile.js";
import { isMarked, mark } from "../setup/progress.js";
import { byId, fill, h, pageData } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { patch } from "../site/patch.js";
import { drawPictures } from "./pictures.js";
import { startPractice } from "./practice.js";

/** @type {{name: string, tasks: import("../host/wire.js").lessons.WrittenTask[], rules: Record<string, any>}} */
const { name, tasks, rules } = pageData("lesson");

/** @type {{destroy: () => void} | null} */
let practice = null;
let part = 0;

/** @param {number} number */
const isSolved = (number) => isMarked(`task.${name}.${number}`);

/** @param {number} wanted */
function go(wanted) {
  part = tasks[wanted - 1] ? wanted : 0;
  history.replaceState(null, "", part ? `#${part}` : location.pathname);
  practice?.destroy();
  practice = null;
  for (const id of ["rule", "examples", "begin"]) byId(id).hidden = part > 0;
  for (const id of ["task", "surface"]) byId(id).hidden = part === 0;
  for (const id of ["next", "onward"]) byId(id).hidden = true;
  byId("panel").classList.remove("solved");
  drawSteps();
  if (!part) return;
  const { ask, exercise } = tasks[part - 1];
  fill(byId("task"), ask);
  announce(ask);
  practice = startPractice(byId("surface"), exercise, rules, { onSolved: praise });
}

function praise() {
  const { praise } = tasks[part - 1];
  const last = part === tasks.length;
  mark(`task.${name}.${part}`);
  if (tasks.every((_, index) => isSolved(index + 1))) mark(`finished.${name}`);
  fill(byId("task"), h("strong", {}, t("Well done.")), " ", praise);
  announce(`${t("Well done.")} ${praise}`);
  byId("panel").classList.add("solved");
  drawSteps();
  const button = byId(last ? "onward" : "next");
  button.hidden = false;
  button.focus();
}

function drawSteps() {
  const steps = [0, ...tasks.map((_, index) => index + 1)].map((number) => {
    const done = number ? isSolved(number) : part > 0;
    const task = done ? t("Task {number}, solved", { number }) : t("Task {number}", { number });
    return h("button", {
      type: "button",
      class: done ? "done" : null,
      "data-key": `part-${number}`,
      "aria-label": number ? task : t("Examples"),
      "aria-current": number === part ? "step" : null,
      onclick: () => go(number),
    });
  });
  patch(byId("steps"), steps);
}

function advance() {
  go(part + 1);
  byId("task").focus();
}

byId("task").tabIndex = -1;
byId("begin").addEventListener("click", advance);
byId("next").addEventListener("click", advance);
addEventListener("hashchange", () => go(Number(location.hash.slice(1))));
onProfile(drawSteps);
drawPictures();
go(Number(location.hash.slice(1)));
