/** Modal dialogs: centred on a desktop, a sheet from the bottom on a phone. */

import { h, iconButton } from "./dom.js";
import { WAIT_MS } from "./double-tap.js";
import { t } from "./i18n.js";

/**
 * Opens a dialog that removes itself when closed.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} content
 */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-label": title },
    h(
      "header",
      {},
      h("h2", { tabindex: -1 }, title),
      iconButton("close", t("Close"), { onclick: () => dialog.close() }),
    ),
    h("div", { class: "dialog-body stack", tabindex: 0 }, ...content),
    h("div", { class: "visually-hidden", "aria-live": "polite", "data-voice": true }),
  );
  // A drag that began inside and ended on the backdrop is no click on the backdrop.
  let pressedOutside = false;
  const opening = dialog.animate([], WAIT_MS);
  dialog.addEventListener("pointerdown", (event) => {
    // Nor is the second half of a double tap on what opened the dialog.
    pressedOutside = event.target === dialog && opening.playState !== "running";
  });
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    coverAllButLast();
  });
  if (!dialog.querySelector("[autofocus]"))
    dialog.querySelector("h2")?.toggleAttribute("autofocus");
  document.body.append(dialog);
  dialog.showModal();
  coverAllButLast();
  return dialog;
}

function coverAllButLast() {
  const open = [...document.querySelectorAll(".dialog[open]")];
  for (const dialog of open) dialog.classList.toggle("covered", dialog !== open.at(-1));
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} detail
 * @param {string} action The label of the button that says yes.
 * @returns {Promise<boolean>}
 */
export function confirmAction(question, detail, action) {
  const dialog = openDialog(
    question,
    h("p", {}, detail),
    h(
      "form",
      { method: "dialog", class: "actions" },
      h("button", { class: "button", autofocus: true }, t("Cancel")),
      h("button", { class: "button danger", value: "yes" }, action),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
