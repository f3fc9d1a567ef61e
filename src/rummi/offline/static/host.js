/** The host inside the browser: our Python in a worker, with IndexedDB as its database. */

import { reasonOf } from "../host/errors.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { addresses, codeInAddress, setLanguage } from "./addresses.js";
import { openBackup } from "./backup.js";
import { RoomConnection } from "./connection.js";
import { download } from "./downloads.js";
import { call, engine } from "./engine.js";
import { me } from "./me.js";
import { askToPersist } from "./persistence.js";
import { createRoom, currentRoom } from "./rooms.js";
import { heads } from "./store.js";

/** @import {bodies} from "../host/wire.js" */

/** @returns {never} */
function needsNetwork() {
  throw new Error("Only a host on a network offers this");
}

/** Python wrote these with each item, so that no list waits for it. @param {string} kind */
const summaries = async (kind) => (await heads(kind)).map(({ summary }) => summary);

/** @param {bodies.RoomSummary} room */
const urgency = ({ your_turn, status }) => (your_turn ? 2 : Number(status !== "finished"));

/** Says why a room or sheet cannot be opened, in place of its page. @param {unknown} error */
function showRefusal(error) {
  const home = h("a", { class: "button", href: addresses.home }, t("First page"));
  const onclick = () => location.reload();
  const again = h("button", { class: "button primary", onclick }, t("Try again"));
  const card = h(
    "section",
    { class: "card stack" },
    h("h1", {}, t("That did not work")),
    h("p", { role: "alert" }, reasonOf(error)),
    h("div", { class: "actions" }, home, again),
  );
  document.getElementById("engine-progress")?.remove();
  document.body.className = "";
  for (const rail of document.querySelectorAll(".rail")) rail.remove();
  document.querySelector("main")?.replaceWith(h("main", { class: "page stack" }, card));
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

/** @type {import("../host/host.js").Host} */
export const host = {
  networked: false,
  rooms: {
    create: createRoom,
    find: needsNetwork,
    mine: async () => (await summaries("room")).sort((a, b) => urgency(b) - urgency(a)),
    current: () => currentRoom().catch(showRefusal),
    connect: (code, listener) => new RoomConnection(code, listener),
    qr: needsNetwork,
    seatQr: needsNetwork,
    record: (code) => download("rooms.record", code),
  },
  rules: {
    form: (game) => call("rules.form", game),
    readFile: (game, key, file) => call("rules.readFile", file, game, key),
    sampleFile: (game, key) => download("rules.sampleFile", game, key),
  },
  solver: {
    readText: (question) => call("solver.readText", question),
    arrange: (question) => call("solver.arrange", question),
    bestPlay: (question) => call("solver.bestPlay", question),
    winningDraws: (question) => call("solver.winningDraws", question),
  },
  coach: {
    dailyPuzzle: () => call("coach.dailyPuzzle"),
    puzzle: (grade, number) => call("coach.puzzle", grade, number),
    hint: (request) => call("coach.hint", request),
    judge: (attempt) => call("coach.judge", attempt),
    reportOfRoom: (code, round) => call("coach.reportOfRoom", code, round),
    reportOfFile: (record, round) => call("coach.reportOfFile", record, round),
    estimateOfRoom: (code, round, seat) => call("coach.estimateOfRoom", code, round, seat),
    estimateOfFile: (record, round, seat) => call("coach.estimateOfFile", record, round, seat),
  },
  sheets: {
    create: (sheet) => call("sheets.create", sheet),
    // Forbidden storage is reported when a sheet is started.
    mine: () => summaries("sheet").catch(() => []),
    current: () => call("sheets.newerThan", codeInAddress(), 0).catch(showRefusal),
    newerThan: (code, version) => call("sheets.newerThan", code, version),
    replace: (code, version, sheet) =>
      call("sheets.replace", code, version, sheet).finally(askToPersist),
    remove: (code) => call("sheets.remove", code),
    previewFile: (file, { game, rules, players, rows, encoding }) =>
      call("sheets.previewFile", file, game, rules, players, rows || null, encoding),
    csv: (code, separator) => download("sheets.csv", code, separator),
    watchLink: needsNetwork,
    keeperLink: needsNetwork,
    becomeKeeper: needsNetwork,
  },
  loadPhotos: async () => (await import("./photos.js")).startPhotos(),
  me,
  setLanguage,
  addresses,
  openBackup,
};

engine();
