/** Exporting all that is mine, and deleting it. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { forgetProfile, profileSettled } from "../setup/profile.js";
import { confirmAction } from "../site/dialogs.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @import {Controller, State} from "./page.js" */

/** @param {State} _state @param {Controller} controller */
export function myData(_state, controller) {
  const remove = { type: "button", class: "button danger", onclick: () => removeAll(controller) };
  return [
    h("h2", {}, t("My data")),
    h(
      "div",
      { class: "actions" },
      h("a", { class: "button", ...host.me.exported() }, icon("download"), t("Export")),
      h("button", remove, icon("trash"), t("Delete")),
    ),
  ];
}

/** @param {Controller} controller */
async function removeAll(controller) {
  const detail = [
    t(
      "Your name, record, ratings, lessons, puzzles, tables and score sheets are deleted for good.",
    ),
    host.networked &&
      t(
        "That holds for all your devices, and you leave every table. Your friends keep their matches with you.",
      ),
  ];
  const text = detail.filter(Boolean).join(" ");
  if (!(await confirmAction(t("Delete all your data?"), text, t("Delete everything")))) return;
  try {
    await profileSettled();
    await host.me.remove();
    forgetProfile();
    notify(t("Your data is deleted."));
  } catch (error) {
    notify(reasonOf(error), "error");
  }
  controller.reload();
}
