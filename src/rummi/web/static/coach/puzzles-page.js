/** The puzzle of the day, and endless ones in three grades. The puzzle on show is in the address. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/host.js";
import { byId, fill, h, pageData } from "../site/dom.js";
import { segmented } from "../site/fields.js";
import { language, t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { startPractice } from "./practice.js";
import { count, keep } from "./progress.js";

/** @import {Puzzle} from "../host/answers.js" */

const DAY_MS = 86_400_000;
const SHOWN_SOLUTION = 3;
const KINDS = [
  { value: "daily", label: t("Daily") },
  { value: "easy", label: t("Easy") },
  { value: "medium", label: t("Medium") },
  { value: "hard", label: t("Hard") },
];

const rules = pageData("rules");
/** @type {{destroy: () => void} | null} */
let practice = null;
let chosen = { kind: "daily", number: 0 };

/** @param {string} kind A grade carries on with the puzzle that was left unsolved. */
function choose(kind) {
  open(kind, count(`puzzle.${kind}`) || anyNumber());
}

function anyNumber() {
  return 1 + Math.floor(Math.random() * 999_999);
}

/** @param {string} kind @param {number} number */
async function open(kind, number) {
  const wanted = { kind, number };
  const daily = kind === "daily";
  chosen = wanted;
  history.replaceState(null, "", daily ? location.pathname : `?grade=${kind}&number=${number}`);
  for (const radio of byId("kinds").querySelectorAll("input")) radio.checked = radio.value === kind;
  practice?.destroy();
  practice = null;
  byId("panel").classList.remove("solved");
  for (const id of ["next", "retry", "skip"]) byId(id).hidden = true;
  fill(byId("task"), t("Setting up the table…"));
  try {
    const puzzle = await (daily ? host.coach.dailyPuzzle() : host.coach.puzzle(kind, number));
    if (chosen !== wanted) return;
    if (!daily) keep(`puzzle.${kind}`, number);
    pose(puzzle);
  } catch (error) {
    if (chosen !== wanted) return;
    tell(t("No puzzle"), reasonOf(error));
    byId("retry").hidden = false;
  }
}

/** @param {Puzzle} puzzle */
function pose(puzzle) {
  const { broken, day, exercise } = puzzle;
  const goal = tn(
    "You will have to break {n} set.",
    "You will have to break at least {n} sets.",
    broken,
  );
  tell(t("Go out in this turn."), goal, day && dayLine(day));
  byId("skip").hidden = Boolean(day);
  practice = startPractice(byId("surface"), exercise, rules, (hints) => praise(puzzle, hints));
}

/** @param {string} day */
function dayLine(day) {
  const format = { day: "numeric", month: "long", timeZone: "UTC" };
  const date = new Date(day).toLocaleDateString(
    language === "en" ? "en-GB" : language,
    /** @type {Intl.DateTimeFormatOptions} */ (format),
  );
  return count("daily.last") === Date.parse(day) / DAY_MS
    ? t("The puzzle of {date}, which you have solved", { date })
    : t("Everyone’s puzzle for {date}", { date });
}

/** @param {Puzzle} puzzle @param {number} hints */
function praise({ grade, day }, hints) {
  if (!day) keep(`puzzle.${grade}`, 0);
  if (hints >= SHOWN_SOLUTION) {
    tell(t("That is how it goes."), t("Puzzles count when you solve them without the steps."));
  } else tell(t("Solved!"), day ? countDay(Date.parse(day) / DAY_MS) : countGrade(grade));
  chosen = { kind: grade, number: 0 };
  byId("panel").classList.add("solved");
  byId("skip").hidden = true;
  byId("next").hidden = false;
  byId("next").focus();
}

/** @param {number} today Days since 1970. */
function countDay(today) {
  const gap = today - count("daily.last");
  const streak = gap > 1 ? 1 : count("daily.streak") + Math.max(gap, 0);
  keep("daily.last", today);
  keep("daily.streak", streak);
  return tn("A new one comes tomorrow.", "That makes {n} days in a row.", streak);
}

/** @param {string} grade */
function countGrade(grade) {
  const solved = count(`solved.${grade}`) + 1;
  keep(`solved.${grade}`, solved);
  return tn("That was your first of this grade.", "That makes {n} of this grade.", solved);
}

/** @param {string} headline @param {string} detail @param {string} [above] */
function tell(headline, detail, above) {
  fill(byId("task"), above && h("small", {}, above), h("strong", {}, headline), " ", detail);
  announce(`${headline} ${detail}`);
}

async function another() {
  await open(chosen.kind, anyNumber());
  byId("task").focus();
}

const kinds = segmented(KINDS, "daily", choose);
kinds.setAttribute("aria-label", t("Puzzles"));
fill(byId("kinds"), kinds);
byId("task").tabIndex = -1;
byId("next").addEventListener("click", another);
byId("skip").addEventListener("click", another);
byId("retry").addEventListener("click", () => open(chosen.kind, chosen.number));

const query = new URLSearchParams(location.search);
const kind = KINDS.find(({ value }) => value === query.get("grade"))?.value ?? "daily";
const number = query.get("number") ?? "";
if (/^[1-9]\d{0,8}$/.test(number)) open(kind, Number(number));
else choose(kind);
