/** The screen that sets up a room. It starts from the choices made last time. */

import { reasonOf } from "../host/errors.js";
import { opponentRow } from "../setup/opponents.js";
import { paceRow, rememberedPace } from "../setup/pace.js";
import { changeProfile, profile, profileSettled } from "../setup/profile.js";
import { findLevel, openRoom } from "../setup/rooms.js";
import { rulesForm } from "../setup/rules-form.js";
import { byId, fill, h, pageData, refill } from "../site/dom.js";
import { fieldRow, stepper, toggle } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { isSlow, tempoPicks } from "./tempo.js";

/** @typedef {"bots" | "friends" | "device"} Company */

/** @type {(import("../host/wire.js").catalog.Game & {form: import("../host/wire.js").forms.RulesForm})[]} */
const games = pageData("games");
const form = byId("new-room", HTMLFormElement);
const submit = byId("create", HTMLButtonElement);
const name = byId("name", HTMLInputElement);
const radios = (/** @type {string} */ group) =>
  /** @type {RadioNodeList} */ (form.elements.namedItem(group));

/**
 * @type {{game: string, bots: Record<Company, number>, level: string, companions: string[], friends: number,
 *   hints: Record<Company, boolean>, clocks: Partial<Record<Company, object>>}}
 */
const setup = {
  game: games[0].name,
  bots: { bots: 2, friends: 0, device: 0 },
  level: "",
  companions: [""],
  friends: 0,
  hints: { bots: true, friends: false, device: false },
  clocks: { bots: { clock: "none" } },
  ...load("setup"),
};

const game = () => games.find((each) => each.name === setup.game) ?? games[0];
const company = () => /** @type {Company} */ (radios("company").value);
const level = () => findLevel(game(), setup.level);
const companions = () =>
  company() === "device" ? setup.companions.slice(0, game().max_seats - 1) : [];

/**
 * The number of people with whom a slow game starts by itself; null for any other game. A long
 * clock that was typed under the rules does not count, or it would shut late friends out unasked.
 */
function expected() {
  const waits = company() === "friends" && setup.friends > 0 && isSlow(allRules());
  return waits ? Math.min(1 + setup.friends, game().max_seats) : null;
}

/** A room for friends keeps a seat free for at least one of them. */
function botRange() {
  const people = company() === "friends" ? (expected() ?? 2) : 1 + companions().length;
  return { min: Math.max(0, game().min_seats - people), max: game().max_seats - people };
}

function botCount() {
  const { min, max } = botRange();
  return Math.min(max, Math.max(min, setup.bots[company()]));
}

/** The game's house rules, with the clock last used in this company. */
const rules = () => ({ ...load(`rules.${game().name}`), ...setup.clocks[company()] });

function allRules() {
  const { presets } = game().form;
  const preset = presets.find((each) => each.name === rules().preset) ?? presets[0];
  return { ...preset.values, ...rules() };
}

/** @param {import("../host/answers.js").Rules} chosen */
function keepRules(chosen) {
  const timing = game().form.switches.filter(({ key, needs }) => (needs?.[0] ?? key) === "clock");
  /** @param {boolean} ofClock */
  const part = (ofClock) =>
    Object.fromEntries(
      Object.entries(chosen).filter(([name]) => timing.some(({ key }) => key === name) === ofClock),
    );
  save(`rules.${game().name}`, part(false));
  setup.clocks[company()] = part(true);
  save("setup", setup);
  drawTempo();
  drawBots();
}

function drawTempo() {
  const picks = tempoPicks(allRules(), (clock) => {
    setup.clocks.friends = clock;
    setup.friends = isSlow(clock) ? setup.friends || 1 : 0;
    draw();
  });
  const people = expected();
  const friends = stepper((people ?? 2) - 1, { min: 1, max: game().max_seats - 1 }, (count) => {
    setup.friends = count;
    drawBots();
  });
  const help = t("It starts when all have come.");
  refill(
    byId("tempo"),
    company() === "friends" && picks,
    people !== null && fieldRow(t("Number of friends"), friends, help),
  );
}

function drawCompanions() {
  const rows = companions().map((value, index) => {
    const input = h("input", { value, required: true, maxlength: name.maxLength });
    input.addEventListener("input", () => {
      setup.companions[index] = input.value;
    });
    return fieldRow(t("Player {number}", { number: index + 2 }), input);
  });
  fill(byId("companions"), rows);
}

function drawBots() {
  const levelRow = opponentRow(game().levels, level(), (value) => {
    setup.level = value;
  });
  const pace = paceRow(rememberedPace());
  const count = stepper(botCount(), botRange(), (value) => {
    setup.bots[company()] = value;
    levelRow.hidden = pace.hidden = value === 0;
  });
  levelRow.hidden = pace.hidden = botCount() === 0;
  fill(byId("bots"), fieldRow(t("Number of bots"), count), levelRow, pace);
}

function draw() {
  const people = stepper(companions().length + 1, { min: 2, max: game().max_seats }, (count) => {
    setup.companions = Array.from({ length: count - 1 }, (_, at) => setup.companions[at] ?? "");
    drawCompanions();
    drawBots();
  });
  const hints = toggle(setup.hints[company()], (allowed) => {
    setup.hints[company()] = allowed;
  });
  const hintHelp = t("Players may ask for help. The whole table sees when they do.");
  fill(byId("people"), company() === "device" && fieldRow(t("People on this device"), people));
  drawTempo();
  drawCompanions();
  drawBots();
  fill(byId("hints"), game().has_hints && fieldRow(t("Allow hints"), hints, hintHelp));
  fill(byId("rules"), rulesForm(game().form, rules(), keepRules));
  fill(byId("game-blurb"), h("b", {}, game().title), " – ", game().blurb);
  name.required = company() !== "bots";
  submit.textContent = company() === "friends" ? t("Make the table") : t("Start the match");
}

form.addEventListener("change", ({ target }) => {
  byId("problem").textContent = "";
  if (!(target instanceof HTMLInputElement)) return;
  if (target.name === "game") setup.game = target.value;
  if (target.name === "game" || target.name === "company") draw();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const request = {
    game: game().name,
    rules: rules(),
    companions: companions(),
    bots: Array(botCount()).fill(level().value),
    hints: game().has_hints && setup.hints[company()],
    start: company() !== "friends",
    expected: expected(),
  };
  changeProfile({ name: name.value });
  save("setup", setup);
  submit.disabled = true;
  try {
    await openRoom(request);
    if (company() === "bots") save("quick-match", request);
  } catch (error) {
    submit.disabled = false;
    byId("problem").textContent = reasonOf(error);
  }
});

addEventListener("pageshow", () => {
  submit.disabled = false;
});

const fillName = () => {
  name.value ||= profile().name;
};
fillName();
profileSettled().then(fillName);
radios("company").value = new URLSearchParams(location.search).get("with") ?? company();
for (const radio of form.querySelectorAll("[name=game]")) {
  if (radio instanceof HTMLInputElement) radio.checked = radio.value === game().name;
}
draw();
