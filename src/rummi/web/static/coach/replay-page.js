/** Choosing a record or a room, and loading its rounds into the viewer. */

import { loadSurface, loadTint } from "../games/load.js";
import { host } from "../host/current.js";
import { HostError, reasonOf } from "../host/errors.js";
import { byId, fill, h, pageData } from "../site/dom.js";
import { dayText, listed, t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { picture } from "./pictures.js";
import { openReview } from "./review.js";
import { Viewer } from "./viewer.js";

/**
 * A room's code, or a file. The tab's history keeps the file, which no address could, so that it
 * outlasts a reload and Back, and nothing of it stays behind.
 * @typedef {{code: string, file?: undefined} | {code?: undefined, file: KeptFile}} Source
 */
/** @typedef {{name: string, bytes: ArrayBuffer}} KeptFile */
/** @typedef {import("../host/wire.js").replay.Report} Report */

/** Safari refuses a hundred changes of the address in half a minute. */
const ADDRESS_DELAY_MS = 400;

/** @type {Record<string, string>} */
const gameTitles = pageData("game-titles");
const rounds = byId("rounds", HTMLSelectElement);
const fileInput = byId("file", HTMLInputElement);
const viewer = new Viewer(() => {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
});

/** @type {{source: Source, report: Report} | null} */
let shown = null;
/** @type {import("./review.js").Review | null} */
let review = null;
let latestRequest = 0;
/** @type {number | undefined} */
let addressTimer;

/**
 * @param {() => Promise<{source: Source, report: Report}>} ask
 * @param {{move?: number, isNew?: boolean}} options A new file gets its own entry in the history.
 *   With no move, a review chooses one.
 */
async function open(ask, { move, isNew = false }) {
  const request = ++latestRequest;
  byId("fault").textContent = "";
  byId("loading").hidden = false;
  try {
    const { source, report } = await ask();
    const [mount, tint] = await Promise.all([loadSurface(report.game), loadTint(report.game)]);
    if (request !== latestRequest) return;
    if (isNew) {
      if (!shown) history.replaceState(source, "", location.pathname);
      if (!shown?.source.file) history.pushState(source, "");
    }
    shown = { source, report };
    reveal(source, report);
    review?.close();
    viewer.load(report, mount, tint, move ?? 0);
    const estimate = (/** @type {number | null} */ seat) =>
      source.file
        ? host.coach.estimateOfFile(new Blob([source.file.bytes]), report.round, seat)
        : host.coach.estimateOfRoom(source.code, report.round, seat);
    review = openReview(report, viewer, estimate, move === undefined);
    writeAddress();
  } catch (error) {
    if (request !== latestRequest) return;
    if (!shown) byId("fault").textContent = reasonOf(error);
    else {
      notify(reasonOf(error), "error");
      rounds.value = String(shown.report.round);
    }
  } finally {
    if (request === latestRequest) byId("loading").hidden = true;
  }
}

/** @param {Source} source @param {number} round @param {{move?: number, isNew?: boolean}} [options] */
function openRound(source, round, options = {}) {
  const report = source.file
    ? host.coach.reportOfFile(new Blob([source.file.bytes]), round)
    : host.coach.reportOfRoom(source.code, round);
  return open(async () => ({ source, report: await report }), options);
}

/** @param {File | undefined} chosen */
function openFile(chosen) {
  if (!chosen) return;
  const ask = async () => {
    // First, so that a film chosen by mistake is refused before it is read into memory.
    const report = await host.coach.reportOfFile(chosen, 1).catch((error) => {
      const words = { name: chosen.name, reason: reasonOf(error) };
      throw new HostError(t("“{name}” cannot be opened. {reason}", words), error.code);
    });
    return { report, source: { file: { name: chosen.name, bytes: await chosen.arrayBuffer() } } };
  };
  open(ask, { isNew: true });
}

function writeAddress() {
  if (!shown) return;
  const { source, report } = shown;
  const round = source.file
    ? `?round=${report.round}`
    : host.addresses.replay(source.code, report.round);
  history.replaceState(source, "", viewer.at || review ? `${round}&move=${viewer.at}` : round);
}

async function openAddress() {
  const query = new URLSearchParams(location.search);
  /** @param {string} key */
  const number = (key) => Math.max(Number.parseInt(query.get(key) ?? "", 10) || 0, 0);
  const [code, file] = [query.get("table"), history.state?.file];
  showChooser(file);
  const source = code ? { code } : query.has("round") && file && { file };
  const move = query.has("move") ? number("move") : undefined;
  if (source) await openRound(source, number("round") || 1, { move });
  if (!shown) listRooms();
}

/** @param {KeptFile | undefined} file The one that was open last. */
function showChooser(file) {
  latestRequest++;
  shown = null;
  review?.close();
  viewer.close();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.classList.remove("study-page");
  byId("chooser").hidden = false;
  for (const id of ["viewer", "loading"]) byId(id).hidden = true;
  const again = fill(byId("again"), file && t("Open {name} again", { name: file.name }));
  again.hidden = !file;
}

/** @param {Source} source @param {Report} report */
function reveal({ code }, report) {
  document.body.classList.add("study-page");
  byId("chooser").hidden = true;
  byId("viewer").hidden = false;
  const options = Array.from({ length: report.rounds }, (_, index) => index + 1).map((number) =>
    h(
      "option",
      { value: number, selected: number === report.round },
      t("Round {number}", { number }),
    ),
  );
  fill(rounds, options);
  byId("download").hidden = !code;
  if (!code) return;
  Object.assign(byId("download"), host.rooms.record(code));
  byId("back", HTMLAnchorElement).href = host.addresses.room(code);
}

/** @param {import("../host/wire.js").bodies.RoomSummary} room */
function roomLink({ code, game, names, round, status, finished_rounds, updated_at }) {
  const number = finished_rounds ?? (status === "playing" ? round - 1 : round);
  if (!number) return [];
  const details = `${gameTitles[game]} · ${dayText(updated_at)}`;
  const link = h(
    "a",
    { class: "card", href: host.addresses.replay(code, number) },
    h("span", {}, listed(names), h("br"), h("small", {}, details)),
    h("span", { class: "badge" }, t("Round {number}", { number })),
  );
  return [h("li", {}, link)];
}

async function listRooms() {
  const items = (await host.rooms.mine().catch(() => [])).flatMap(roomLink);
  fill(byId("rooms"), items);
  byId("mine").hidden = !items.length;
}

rounds.addEventListener("change", () => shown && openRound(shown.source, Number(rounds.value)));
byId("back").addEventListener("click", (event) => {
  if (!shown?.source.file) return;
  event.preventDefault();
  history.back();
});
byId("again").addEventListener("click", () => openRound(history.state, 1, { isNew: true }));
byId("choose").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", () => {
  openFile(fileInput.files?.[0]);
  fileInput.value = "";
});
// Anywhere on the page, or the browser would leave it to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
fill(byId("drop-tiles"), picture("k7 b7 r7, o11 o12 J", "r7 J"));

addEventListener("popstate", openAddress);
await openAddress();
