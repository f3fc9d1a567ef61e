/** The opponent who suits my rating, and a match against them in one tap. */

import { reasonOf } from "../host/errors.js";
import { h, icon } from "../site/dom.js";
import { face } from "../site/faces.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { findLevel, openRoom } from "./rooms.js";

/** @param {import("./rooms.js").Game} game @param {string} name The level's. */
export function nextOpponent(game, name) {
  const { value, nickname, rating, blurb, face: id } = findLevel(game, name);
  /** @param {{currentTarget: HTMLButtonElement}} event */
  const onclick = async ({ currentTarget: button }) => {
    const bots = Array((game.usual_seats ?? 2) - 1).fill(value);
    const match = { game: game.name, rules: { clock: "none" }, companions: [], bots };
    button.disabled = true;
    addEventListener("pageshow", () => button.removeAttribute("disabled"), { once: true });
    await openRoom({ ...match, hints: game.has_hints, start: true }, true).catch((error) => {
      button.disabled = false;
      notify(reasonOf(error), "error");
    });
  };
  const label = t("Play against {name}", { name: nickname });
  return h(
    "div",
    { class: "next-opponent" },
    h("small", {}, t("Your next opponent")),
    face(id),
    h("p", {}, h("b", {}, nickname), h("span", { class: "badge" }, rating)),
    h(
      "button",
      { type: "button", class: "button primary", "aria-label": label, onclick },
      icon("play"),
      t("Play"),
    ),
    h("small", {}, blurb),
  );
}
