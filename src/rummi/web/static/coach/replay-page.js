/** Choosing a record or a table, and loading its rounds into the viewer. */

import { api, reasonOf } from "../host/http.js";
import { byId, fill, h } from "../site/dom.js";
import { listed, t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { picture } from "./pictures.js";
import { openReview } from "./review.js";
import { Viewer } from "./viewer.js";

/** @import {Report} from "./report.js" */

/**
 * @typedef {object} Source
 * @property {(round: number) => Promise<Report>} fetch
 * @property {string | null} table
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
    const report = await source.fetch(round);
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

/** @param {string} game @returns {Promise<import("../games/surface.js").Mount>} */
async function loadSurface(game) {
  const href = `/static/games/${game}/table.css`;
  const styled = new Promise((resolve) => {
    if (document.querySelector(`link[href="${href}"]`)) resolve(null);
    else
      document.head.append(
        h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
      );
  });
  const [surface] = await Promise.all([import(`/static/games/${game}/table.js`), styled]);
  return surface.mount;
}

/** @param {Source} source @param {Report} report */
function reveal({ table }, report) {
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
  byId("download").hidden = table === null;
  if (table === null) return history.replaceState(null, "", "/replay");
  byId("download", HTMLAnchorElement).href = `/api/tables/${table}/record`;
  byId("back", HTMLAnchorElement).href = `/t/${table}`;
  history.replaceState(null, "", `/replay?table=${table}&round=${report.round}`);
}

/** @param {File | undefined} file */
function openFile(file) {
  if (file) open({ table: null, fetch: (round) => api(`/api/replay?round=${round}`, file) }, 1);
}

async function listTables() {
  /** @type {{code: string, names: string[], round: number, status: string}[]} */
  const tables = await api("/api/tables").catch(() => []);
  const items = tables.flatMap(({ code, names, round, status }) => {
    const finished = status === "playing" ? round - 1 : round;
    const href = `/replay?table=${code}&round=${finished}`;
    const label = h("span", { class: "badge" }, t("Round {number}", { number: finished }));
    return finished > 0 ? h("li", {}, h("a", { class: "card", href }, listed(names), label)) : [];
  });
  fill(byId("tables"), items);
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
const table = encodeURIComponent(query.get("table") ?? "");
if (table) {
  const fetch = (/** @type {number} */ round) => api(`/api/replay/${table}?round=${round}`);
  await open({ table, fetch }, Math.max(Number.parseInt(query.get("round") ?? "", 10) || 1, 1));
}
if (!shown) listTables();
