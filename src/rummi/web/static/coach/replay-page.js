/** Choosing a record or a room, and loading its rounds into the viewer. */

import { loadSurface } from "../games/load.js";
import { host } from "../host/current.js";
import { reasonOf } from "../host/host.js";
import { byId, fill, h } from "../site/dom.js";
import { listed, t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { picture } from "./pictures.js";
import { openReview } from "./review.js";
import { Viewer } from "./viewer.js";

/** @import {Report} from "../host/answers.js" */

/**
 * @typedef {object} Source
 * @property {(round: number) => Promise<Report>} report
 * @property {string | null} code The room's; null for a file.
 */

const rounds = byId("rounds", HTMLSelectElement);
const fileInput = byId("file", HTMLInputElement);
const viewer = new Viewer();

/** @type {{source: Source, report: Report} | null} */
let shown = null;
let latestRequest = 0;

/** @param {Source} source @param {number} round */
async function open(source, round) {
  const request = ++latestRequest;
  byId("fault").textContent = "";
  byId("loading").hidden = false;
  try {
    const report = await source.report(round);
    const mount = await loadSurface(report.game);
    if (request !== latestRequest) return;
    shown = { source, report };
    reveal(source, report);
    viewer.load(report, mount);
    openReview(report, viewer);
  } catch (error) {
    if (!shown) byId("fault").textContent = reasonOf(error);
    else {
      notify(reasonOf(error), "error");
      rounds.value = String(shown.report.round);
    }
  } finally {
    byId("loading").hidden = true;
  }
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
  byId("download").hidden = code === null;
  if (code === null) return history.replaceState(null, "", location.pathname);
  Object.assign(byId("download"), host.rooms.record(code));
  byId("back", HTMLAnchorElement).href = host.addresses.room(code);
  history.replaceState(null, "", host.addresses.replay(code, report.round));
}

/** @param {File | undefined} file */
function openFile(file) {
  if (file) open({ code: null, report: (round) => host.coach.reportOfFile(file, round) }, 1);
}

async function listRooms() {
  const rooms = await host.rooms.mine().catch(() => []);
  const items = rooms.flatMap(({ code, names, round, status }) => {
    const finished = status === "playing" ? round - 1 : round;
    const href = host.addresses.replay(code, finished);
    const label = h("span", { class: "badge" }, t("Round {number}", { number: finished }));
    return finished > 0 ? h("li", {}, h("a", { class: "card", href }, listed(names), label)) : [];
  });
  fill(byId("rooms"), items);
  byId("mine").hidden = !items.length;
}

rounds.addEventListener("change", () => shown && open(shown.source, Number(rounds.value)));
byId("choose").addEventListener("click", () => fileInput.click());
fileInput.addEventListener("change", () => {
  openFile(fileInput.files?.[0]);
  fileInput.value = "";
});
byId("chooser").addEventListener("dragover", (event) => event.preventDefault());
byId("chooser").addEventListener("drop", (event) => {
  event.preventDefault();
  openFile(event.dataTransfer?.files[0]);
});
fill(byId("drop-tiles"), picture("k7 b7 r7, o11 o12 J", "r7 J"));

const query = new URLSearchParams(location.search);
const code = query.get("table");
if (code) {
  const report = (/** @type {number} */ round) => host.coach.reportOfRoom(code, round);
  await open({ code, report }, Math.max(Number.parseInt(query.get("round") ?? "", 10) || 1, 1));
}
if (!shown) listRooms();
