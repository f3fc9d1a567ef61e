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
 *   tables: Record<string, number>, hints: Record<Company, boolean>, clocks: Partial<Record<Company, object>>}}
 */
const setup = {
  game: games[0].name,
  bots: { bots: 2, friends: 0, device: 0 },
  tables: {},
  level: "",
  companions: [""],
  friends: 0,
  hints: { bots: true, friends: false, device: false },
  clocks: {},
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
const people = () => (company() === "friends" ? (expected() ?? 2) : 1 + companions().length);

/** Whether the match starts with those counted here, rather than when the host says so. */
const isCounted = () => company() !== "friends" || expected() !== null;

function botRange() {
  const fewest = allRules().partners && isCounted() ? 4 : game().min_seats;
  return { min: Math.max(0, fewest - people()), max: game().max_seats - people() };
}

/** A game that is meant for some head count keeps its own, which bots make up. */
function botCount() {
  const [{ min, max }, { name, usual_seats: usual }] = [botRange(), game()];
  const seats = setup.tables[`${name} ${company()}`] ?? (isCounted() ? usual : 0);
  const wanted = usual ? Number(seats) - people() : setup.bots[company()];
  return Math.min(max, Math.max(min, wanted));
}

/** @param {number} count */
function keepBotCount(count) {
  if (game().usual_seats) setup.tables[`${game().name} ${company()}`] = people() + count;
  else setup.bots[company()] = count;
}

/** The game's house rules, with the clock last used in this company. */
function rules() {
  // At one device nobody waits far away, and a clock would run on after the page is closed.
  const usual = company() === "friends" ? {} : { clock: "none" };
  return { ...load(`rules.${game().name}`), ...(setup.clocks[company()] ?? usual) };
}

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
    setup.friends = isSlow(clock) ? setup.friends || (game().usual_seats ?? 2) - 1 : 0;
    draw();
  });
  const awaited = expected();
  const friends = stepper((awaited ?? 2) - 1, { min: 1, max: game().max_seats - 1 }, (count) => {
    setup.friends = count;
    drawBots();
  });
  const help = t("It starts when all have come.");
  refill(
    byId("tempo"),
    company() === "friends" && picks,
    awaited !== null && fieldRow(t("Number of friends"), friends, help),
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
    keepBotCount(value);
    levelRow.hidden = pace.hidden = value === 0;
  });
  levelRow.hidden = pace.hidden = botCount() === 0;
  fill(byId("bots"), fieldRow(t("Number of bots"), count), levelRow, pace);
}

function draw() {
  const heads = stepper(companions().length + 1, { min: 2, max: game().max_seats }, (count) => {
    setup.companions = Array.from({ length: count - 1 }, (_, at) => setup.companions[at] ?? "");
    drawCompanions();
    drawBots();
  });
  const hints = toggle(setup.hints[company()], (allowed) => {
    setup.hints[company()] = allowed;
  });
  const hintHelp = t("Players may ask for help. The whole table sees when they do.");
  fill(byId("people"), company() === "device" && fieldRow(t("People on this device"), heads));
  drawTempo();
  drawCompanions();
  drawBots();
  fill(byId("hints"), game().has_hints && fieldRow(t("Allow hints"), hints, hintHelp));
  fill(byId("rules"), rulesForm(game().form, rules(), keepRules));
  fill(byId("game-blurb"), h("b", {}, game().title), " – ", game().blurb);
  name.required = company() !== "bots";
  name.placeholder = name.required ? "" : t("Guest");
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
