/** The devices that are mine. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { confirmAction } from "../site/dialogs.js";
import { h, icon, iconButton } from "../site/dom.js";
import { dayText, t, tc } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { askForCode, showLink } from "./linking.js";

/** @import {Devices} from "../host/host.js" */
/** @import {bodies} from "../host/wire.js" */
/** @import {Controller, State} from "./page.js" */

/** @param {State} state @param {Controller} controller */
export function devices(state, controller) {
  const calls = host.devices;
  if (!calls) return [];
  /** @param {string} picture @param {string} label @param {typeof askForCode} open */
  const button = (picture, label, open) => {
    const onclick = () => open(calls, controller);
    return h("button", { type: "button", class: "button", onclick }, icon(picture), label);
  };
  const rows = state.devices.map((device) => row(calls, device, controller));
  const alone = t(
    "Only this browser knows you. Link another device, or the app on your home screen, to have your record and your tables there too.",
  );
  return [
    h("h2", {}, t("My devices")),
    rows.length > 1
      ? h("ul", { class: "plain-list rows" }, rows)
      : h("p", { class: "muted" }, alone),
    h(
      "div",
      { class: "actions" },
      button("link", t("Link a device"), showLink),
      button("keyboard", t("Enter a code"), askForCode),
    ),
  ];
}

/** @param {Devices} calls @param {bodies.LinkedDevice} device @param {Controller} controller */
function row(calls, { handle, label, linked_at, current }, controller) {
  const name = label || t("A device");
  const onclick = async () => {
    const detail = t(
      "It loses your record, your seats and your score sheets at once. You keep them.",
    );
    const question = tc("a device", "Remove {name}?", { name });
    if (!(await confirmAction(question, detail, tc("a device", "Remove")))) return;
    await calls.revoke(handle).catch((error) => notify(reasonOf(error), "error"));
    controller.reload();
  };
  const since = current ? t("This device") : t("Linked on {date}", { date: dayText(linked_at) });
  return h(
    "li",
    { class: "device", "data-key": handle },
    icon("phone"),
    h("div", {}, h("p", {}, h("b", {}, name)), h("small", {}, since)),
    !current && iconButton("trash", tc("a device", "Remove {name}", { name }), { onclick }),
  );
}
