/** The puzzle of the day, and endless ones in three grades. The puzzle on show is in the address. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { profileSettled } from "../setup/profile.js";
import { keepLocally, localMarks } from "../setup/unsent-marks.js";
import { byId, fill, h, pageData } from "../site/dom.js";
import { segmented } from "../site/fields.js";
import { locale, t, tc, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { startPractice } from "./practice.js";
import { countSolved, noteShown, wasCounted, wasShown } from "./puzzle-counts.js";

/** @import {Puzzle} from "./puzzle-counts.js" */

const KINDS = [
  { value: "daily", label: t("Daily") },
  { value: "easy", label: tc("puzzle", "Easy") },
  { value: "medium", label: tc("puzzle", "Medium") },
  { value: "hard", label: tc("puzzle", "Hard") },
];

const rules = pageData("rules");
/** @type {{destroy: () => void} | null} */
let practice = null;
let chosen = { kind: "daily", number: 0 };
/** By grade, the unsolved puzzle last on show, which may have come by a link. @type {Map<string, number>} */
const lastShown = new Map();

const anyNumber = () => 1 + Math.floor(Math.random() * 999_999);

/** @param {string} grade */
const keptNumber = (grade) => localMarks()[`puzzle.${grade}`];

/** A grade carries on with the puzzle that was left unsolved. @param {string} kind */
const unsolved = (kind) => lastShown.get(kind) ?? (keptNumber(kind) || anyNumber());

/** @param {string} kind @param {number} number */
const addressOf = (kind, number) =>
  kind === "daily" ? location.pathname : `?grade=${kind}&number=${number}`;

/** Back returns to the puzzle before. @param {string} kind @param {number} number */
function go(kind, number) {
  history.pushState(null, "", addressOf(kind, number));
  return open(kind, number);
}

function openAddress() {
  const query = new URLSearchParams(location.search);
  const kind = KINDS.find(({ value }) => value === query.get("grade"))?.value ?? "daily";
  const given = query.get("number") ?? "";
  const number = /^[1-9]\d{0,8}$/.test(given) ? Number(given) : unsolved(kind);
  history.replaceState(null, "", addressOf(kind, number));
  open(kind, number);
}

/** @param {string} kind @param {number} number */
async function open(kind, number) {
  const wanted = { kind, number };
  const daily = kind === "daily";
  chosen = wanted;
  for (const radio of byId("kinds").querySelectorAll("input")) radio.checked = radio.value === kind;
  practice?.destroy();
  practice = null;
  byId("panel").classList.remove("solved");
  for (const id of ["next", "retry", "skip"]) byId(id).hidden = true;
  fill(byId("task"), t("Setting up the table…"));
  try {
    const puzzle = await (daily ? host.coach.dailyPuzzle() : host.coach.puzzle(kind, number));
    await profileSettled();
    if (chosen === wanted) pose({ ...puzzle, number });
  } catch (error) {
    if (chosen !== wanted) return;
    tell(t("No puzzle"), reasonOf(error));
    byId("retry").hidden = false;
  }
}

/** @param {Puzzle} puzzle */
function pose(puzzle) {
  const { broken, day, exercise, grade, number } = puzzle;
  if (!day && !wasCounted(puzzle)) {
    lastShown.set(grade, number);
    if (!keptNumber(grade)) keepLocally(`puzzle.${grade}`, number);
  }
  const goal = tn(
    "You will have to break {n} set.",
    "You will have to break at least {n} sets.",
    broken,
  );
  byId("skip").hidden = Boolean(day);
  const counts = !wasCounted(puzzle) && !wasShown(puzzle);
  practice = startPractice(byId("surface"), exercise, rules, {
    onSolved: () => praise(puzzle),
    onSteps: () => noteShown(puzzle),
    beforeSteps: counts ? t("The last shows the steps, and then the puzzle does not count.") : "",
  });
  tell(t("Lay all your tiles in this turn."), goal, standing(puzzle));
}

/** Whose puzzle it is, or why it will not count. @param {Puzzle} puzzle */
function standing(puzzle) {
  const counted = wasCounted(puzzle);
  if (!counted && wasShown(puzzle)) return t("You have seen the steps of this one");
  if (!puzzle.day) return counted ? t("You have solved this one") : "";
  const date = new Date(puzzle.day).toLocaleDateString(locale, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return counted
    ? t("The puzzle of {date}, which you have solved", { date })
    : t("Everyone’s puzzle for {date}", { date });
}

/** @param {Puzzle} puzzle */
function praise(puzzle) {
  if (!puzzle.day) leave(puzzle.grade, puzzle.number);
  tell(...countSolved(puzzle));
  chosen = { kind: puzzle.grade, number: 0 };
  byId("panel").classList.add("solved");
  byId("skip").hidden = true;
  byId("next").hidden = false;
  byId("next").focus();
}

/** The grade no longer carries on with this puzzle. @param {string} grade @param {number} number */
function leave(grade, number) {
  if (lastShown.get(grade) === number) lastShown.delete(grade);
  if (keptNumber(grade) === number) keepLocally(`puzzle.${grade}`, 0);
}

/** @param {string} headline @param {string} detail @param {string} [above] */
function tell(headline, detail, above) {
  fill(byId("task"), above && h("small", {}, above), h("strong", {}, headline), " ", detail);
  announce(`${headline} ${detail}`);
}

async function another() {
  leave(chosen.kind, chosen.number);
  await go(chosen.kind, unsolved(chosen.kind));
  byId("task").focus();
}

const kinds = segmented(KINDS, "daily", (kind) => go(kind, unsolved(kind)));
kinds.setAttribute("aria-label", t("Puzzles"));
fill(byId("kinds"), kinds);
byId("task").tabIndex = -1;
byId("next").addEventListener("click", another);
byId("skip").addEventListener("click", another);
byId("retry").addEventListener("click", () => open(chosen.kind, chosen.number));
addEventListener("popstate", openAddress);
openAddress();
