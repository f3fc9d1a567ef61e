/** "Try it yourself": a mark's position on a board of its own, over the replay. */

import { fill, h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { startPractice } from "./practice.js";

/** @import {replay} from "../host/wire.js" */

/** @param {replay.WrittenMark} mark @param {replay.Report} report */
export function tryMark({ exercise, kind, player }, { players, rules }) {
  const name = players[player];
  const goals = {
    "could-open": t("You hold the tiles of {name}. Find an opening.", { name }),
    "could-play": t("You hold the tiles of {name}. Lay {count} of them.", {
      name,
      count: exercise.needed,
    }),
  };
  const goal = Object.hasOwn(goals, kind)
    ? goals[/** @type {keyof typeof goals} */ (kind)]
    : t("You hold the tiles of {name}. Lay them all in this turn.", { name });
  const close = () => dialog.close();
  const text = h("p", { class: "study-text" }, goal);
  const back = h(
    "button",
    { class: "button gold large", hidden: true, onclick: close },
    t("Back to the review"),
  );
  const panel = h("div", { class: "study-panel" }, text, h("div", { class: "study-next" }, back));
  const board = h("div", { class: "study-board" });
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "study-dialog", "aria-label": t("Try it yourself") },
    h(
      "div",
      { class: "study" },
      h(
        "div",
        { class: "study-bar" },
        iconButton("left", t("Back to the review"), { onclick: close }),
        h("h2", {}, t("Try it yourself")),
      ),
      panel,
      board,
    ),
    h("div", { class: "visually-hidden", "aria-live": "polite", "data-voice": true }),
  );
  document.body.append(dialog);
  dialog.showModal();
  announce(goal);
  const onSolved = () => {
    fill(text, h("strong", {}, t("You found it.")));
    announce(t("You found it."));
    panel.classList.add("solved");
    back.hidden = false;
    back.focus();
  };
  const practice = startPractice(board, exercise, rules, { onSolved });
  // Escape lets go of picked tiles, and only otherwise closes the dialog.
  let picked = false;
  const notePicked = () => {
    picked = board.querySelector(".tile[aria-pressed=true]") !== null;
  };
  dialog.addEventListener("keydown", notePicked, { capture: true });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && picked) event.preventDefault();
  });
  dialog.addEventListener("close", () => {
    practice.destroy();
    dialog.remove();
  });
}
