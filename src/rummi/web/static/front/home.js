/** The first page: play at once, join by code, or go back to a room. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { nextOpponent } from "../setup/next-opponent.js";
import { outcomeWords, ratingChange, ratingWords } from "../setup/outcomes.js";
import { findLevel, hostName, openRoom } from "../setup/rooms.js";
import { chosenWords } from "../setup/rule-words.js";
import { byId, fill, h, icon, pageData, refill } from "../site/dom.js";
import { roughUnit, unitFormat } from "../site/durations.js";
import { listed, locale, t, tn } from "../site/i18n.js";
import { load, save } from "../site/storage.js";

/** @typedef {import("../host/wire.js").bodies.RoomSummary} RoomSummary */

const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 15_000;
/** Of the list when it last led the page. That space is kept, so that Play now does not jump. */
const HEIGHT_KEY = "rooms-height";

/** @type {import("../host/wire.js").catalog.Game[]} */
const games = pageData("games");
const findGame = (/** @type {string} */ name) =>
  games.find((game) => game.name === name) ?? games[0];
const play = byId("play-now", HTMLButtonElement);
const myRooms = byId("my-rooms");
const problem = byId("problem");
/** @type {import("../host/wire.js").mine.Glance["outcomes"]} */
let outcomes = {};
/** The finished rooms when `outcomes` was fetched. @type {string | null} */
let finished = null;

/** @returns {import("../setup/rooms.js").RoomRequest} */
function quickMatch() {
  const game = games[0].name;
  const first = { game, rules: { clock: "none" }, companions: [], bots: [null, null] };
  return load("quick-match") ?? { ...first, hints: true, start: true };
}

async function describeQuickMatch() {
  const { game: name, bots, rules } = quickMatch();
  const game = findGame(name);
  const company = [tn("{n} bot", "{n} bots", bots.length), findLevel(game, bots[0]).label];
  /** @param {string[]} words */
  const show = (words) => {
    const parts = [game.title, ...company, ...words];
    // Each dot stays with the words before it, so that no line begins with one.
    const dotted = parts.map((part, at) => (at < parts.length - 1 ? `${part}\u00a0·` : part));
    fill(
      byId("quick-match"),
      dotted.flatMap((part) => [h("span", {}, part), " "]),
    );
  };
  // Whoever has set up a match has met the game's name there.
  byId("usual-game").hidden = load("quick-match") !== null;
  // Only house rules need the descriptions of the switches, which are long.
  const { preset = "standard", clock, ...changes } = rules;
  if (preset === "standard" && clock === "none" && !Object.keys(changes).length) {
    show([t("No clock")]);
    return;
  }
  show([t("My own rules")]);
  await host.rules.form(game.name).then((form) => show(chosenWords(form, rules)), reasonOf);
}

/** @param {number} moment Seconds since 1970. */
function ago(moment) {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" });
  const minutes = Math.floor((Date.now() / 1000 - moment) / 60);
  if (minutes < 1) return format.format(0, "second");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.floor(minutes / 60), "hour");
  return format.format(-Math.floor(minutes / (24 * 60)), "day");
}

/** @param {RoomSummary} room */
function progress({ code, status, round, your_turn, to_move, paused }) {
  if (status === "lobby") return your_turn ? t("Waiting for you") : t("Not started");
  if (status === "finished") return outcomes[code] ? outcomeWords(outcomes[code]) : t("Finished");
  if (paused) return t("Paused");
  // On a shared device, "Your turn" may mean someone else's.
  const isMine = your_turn && to_move === hostName();
  return to_move && !isMine
    ? t("{name} to play", { name: to_move })
    : t("Round {round}", { round });
}

/** My own name comes last, since a long row is cut. @param {string[]} names */
function opponentsFirst(names) {
  const mine = hostName();
  return listed(names.toSorted((a, b) => Number(a === mine) - Number(b === mine)));
}

/** @param {RoomSummary} room */
function timing({ deadline, updated_at }) {
  const left = (deadline ?? 0) - Date.now() / 1000;
  if (left <= 0) return ago(updated_at);
  // In hours at most, as at the table: "2 days" would hide most of a third.
  const [unit, size] = roughUnit(Math.min(left, 2 * 3600));
  const time = unitFormat(unit).format(Math.floor(left / size));
  return t("{time} left", { time }).replaceAll(" ", "\u00a0");
}

/** @param {RoomSummary} room */
function roomRow(room) {
  const details = [findGame(room.game).title, progress(room), timing(room)];
  const link = h(
    "a",
    { href: host.addresses.room(room.code), class: "room-link", "data-key": room.code },
    h("span", {}, h("b", {}, opponentsFirst(room.names)), h("small", {}, details.join(" · "))),
    room.your_turn && h("span", { class: "badge gold" }, t("Your turn")),
    ratingChange(outcomes[room.code]?.rating ?? null),
    icon("right"),
  );
  return h("li", {}, link);
}

/** Whoever has a table to go back to sees that first. @param {boolean} isReturning */
function arrange(isReturning) {
  const hero = byId("hero");
  if (hero.classList.contains("brief") === isReturning) return;
  hero.classList.toggle("brief", isReturning);
  hero.insertAdjacentElement(isReturning ? "beforebegin" : "afterend", myRooms);
}

function keepSpaceForRooms() {
  const height = Number(load(HEIGHT_KEY));
  myRooms.style.minHeight = `${height}px`;
  myRooms.hidden = !height;
  arrange(height > 0);
}

/** @param {RoomSummary[]} rooms */
function showRooms(rooms) {
  const first = Math.max(SHOWN_AT_FIRST, rooms.filter((room) => room.your_turn).length);
  myRooms.hidden = rooms.length === 0;
  byId("more-rooms").hidden = rooms.length <= first;
  refill(byId("first-rooms"), rooms.slice(0, first).map(roomRow));
  refill(byId("other-rooms"), rooms.slice(first).map(roomRow));
  const isReturning = rooms.some(({ status }) => status !== "finished");
  arrange(isReturning);
  myRooms.style.minHeight = "";
  save(HEIGHT_KEY, isReturning ? myRooms.getBoundingClientRect().height : null);
}

/** @param {import("../host/wire.js").mine.Suggestion | null} suggestion */
function suggest(suggestion) {
  byId("suggestion").hidden = !suggestion;
  if (!suggestion) return;
  const game = findGame(suggestion.game);
  const title = h("small", {}, t("My rating in {game}", { game: game.title }));
  const rating = h("span", {}, title, h("b", {}, ratingWords(suggestion.rating)));
  const link = h("a", { class: "room-link", href: host.addresses.me }, rating, icon("right"));
  fill(byId("suggestion"), link, nextOpponent(game, suggestion.level));
}

async function loadRooms() {
  const rooms = await host.rooms.mine();
  showRooms(rooms);
  const codes = String(rooms.filter(({ status }) => status === "finished").map(({ code }) => code));
  if (codes === finished) return;
  const glance = await host.me.glance();
  [outcomes, finished] = [glance.outcomes, codes];
  showRooms(rooms);
  suggest(glance.suggestion);
}

function refreshRooms() {
  // A failed refresh leaves the list as it is, and the next one mends it.
  if (!document.hidden) loadRooms().catch(reasonOf);
}

async function refreshBadge() {
  if (host.loadPush) (await import("../setup/notifications.js")).refreshNotifications();
}

play.addEventListener("click", async () => {
  play.disabled = true;
  try {
    await openRoom(quickMatch(), true);
  } catch (error) {
    play.disabled = false;
    problem.textContent = reasonOf(error);
  }
});

/** @param {Event} event */
async function join(event) {
  event.preventDefault();
  const input = byId("code", HTMLInputElement);
  // People paste the whole link as often as they type the code.
  const code = input.value.replace(/^.*\/t\/|[#?].*$/g, "").replace(/[^\p{L}\p{N}]/gu, "");
  try {
    const found = await host.rooms.find(code || "-");
    location.assign(host.addresses.room(found.code));
  } catch (error) {
    byId("join-problem").textContent = reasonOf(error);
    input.select();
  }
}

if (host.networked) byId("join").addEventListener("submit", join);

addEventListener("pageshow", () => {
  play.disabled = false;
  describeQuickMatch();
  refreshRooms();
  refreshBadge();
});
document.addEventListener("visibilitychange", refreshRooms);
document.addEventListener("visibilitychange", refreshBadge);
setInterval(refreshRooms, REFRESH_MS);
keepSpaceForRooms();
describeQuickMatch();
