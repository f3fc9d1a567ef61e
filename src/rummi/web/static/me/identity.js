/** My name and face, and the dialog that changes them. */

import { changeProfile } from "../setup/profile.js";
import { openDialog } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { face, faceChoices } from "../site/faces.js";
import { t, tn } from "../site/i18n.js";

/** @import {State} from "./page.js" */

/** @param {State} state */
export function identity(state) {
  const { profile, overview } = state;
  const chosen = profile.name && profile.face;
  const button = { type: "button", class: `button ${chosen ? "on-felt" : "gold"}` };
  return [
    face(profile.face),
    h(
      "div",
      {},
      h("h1", {}, h("bdi", {}, profile.name || t("Guest"))),
      h("p", {}, overview ? summary(overview.games) : "\u00a0"),
    ),
    h("button", { ...button, onclick: () => edit(state) }, icon("pencil"), t("Name and face")),
  ];
}

/** @param {import("../host/wire.js").mine.GameRecord[]} games */
function summary(games) {
  const played = games.reduce((sum, game) => sum + game.matches, 0);
  const won = games.reduce((sum, game) => sum + game.wins, 0);
  if (!played) return t("No account needed.");
  return tn("{n} match, {won} won", "{n} matches, {won} won", played, { won });
}

/** @param {State} state */
function edit({ profile, name_length: maxlength }) {
  const name = h("input", { value: profile.name, maxlength, autocomplete: "nickname" });
  const faces = faceChoices().map(({ value, label }) => {
    const radio = { type: "radio", name: "face", value, checked: value === profile.face };
    return h("label", { title: label }, h("input", { ...radio, "aria-label": label }), face(value));
  });
  const problem = h("p", { class: "notice error", role: "alert" });
  const form = h(
    "form",
    { class: "stack" },
    h("label", { class: "field" }, h("b", {}, t("Your name")), name),
    h("div", { class: "face-choices", role: "radiogroup", "aria-label": t("Your face") }, faces),
    h("small", {}, t("The others at your tables see both.")),
    problem,
    h("button", { class: "button primary" }, t("Save")),
  );
  const dialog = openDialog(t("Name and face"), form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const chosen = /** @type {State["profile"]["face"]} */ (new FormData(form).get("face"));
    const failure = await changeProfile({ name: name.value, face: chosen });
    if (failure) problem.textContent = failure.message;
    else dialog.close();
  });
}
