/** Making another browser mine: one shows a code, and the other takes it and confirms. */

import { reasonOf } from "../host/errors.js";
import { profileSettled } from "../setup/profile.js";
import { copyableLink, loopbackWarning } from "../site/clipboard.js";
import { confirmAction, openDialog } from "../site/dialogs.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";

/** @import {Devices} from "../host/host.js" */
/** @import {Controller} from "./page.js" */

const WATCH_MS = 2000;
// Each before those whose names it also carries.
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};
const BROWSERS = {
  Edge: /Edg/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

/** Enough to tell my devices apart: "iPhone · Safari". */
function ownLabel() {
  const named = (/** @type {Record<string, RegExp>} */ known) =>
    Object.keys(known).find((name) => known[name].test(navigator.userAgent));
  const isApp = matchMedia("(display-mode: standalone)").matches;
  return [named(SYSTEMS), isApp ? t("App") : named(BROWSERS)].filter(Boolean).join(" · ");
}

/** The dialog closes by itself once the code is used or too old. @param {Devices} calls @param {Controller} controller */
export async function showLink(calls, controller) {
  const made = await Promise.all([calls.newLink(ownLabel()), calls.linked()]).catch((error) =>
    notify(reasonOf(error), "error"),
  );
  if (!made) return;
  const [{ code, link, image, seconds }, before] = made;
  const how = t(
    "Scan this with the other device. In the app on a home screen, go to “Me” and “Enter a code”.",
  );
  const warning = t(
    "It works once, for {minutes} minutes. Show it to nobody: whoever uses it can play as you.",
    { minutes: seconds / 60 },
  );
  const dialog = openDialog(
    t("Link a device"),
    h(
      "div",
      { class: "invitation" },
      h("img", { class: "qr", src: image, alt: t("QR code of the link") }),
      h("p", {}, how),
    ),
    h("p", { class: "link-code" }, code.replace(/(.{4})(?=.)/g, "$1-")),
    copyableLink(t("Private link"), link),
    loopbackWarning(link),
    h("small", {}, warning),
  );
  const end = Date.now() + seconds * 1000;
  const watch = setInterval(async () => {
    const now = await calls.linked().catch(() => before);
    const isUsed = now.length > before.length;
    if (!dialog.open || !(isUsed || Date.now() > end)) return;
    dialog.close();
    notify(isUsed ? t("The devices are linked.") : t("The code has run out."));
  }, WATCH_MS);
  dialog.addEventListener("close", () => {
    clearInterval(watch);
    controller.reload();
  });
}

/** @param {Devices} calls @param {Controller} controller */
export function askForCode(calls, controller) {
  const input = h("input", {
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-label": t("Code or link"),
    placeholder: t("Code or link"),
  });
  const problem = h("p", { class: "notice error", role: "alert" });
  const submit = h("button", { class: "button primary" }, t("Continue"));
  const form = h("form", { class: "input-group" }, input, submit);
  const where = h(
    "p",
    {},
    t("On the device that has your record, go to “Me” and “Link a device”."),
  );
  const dialog = openDialog(t("Enter a code"), where, form, problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const code = input.value
      .replace(/^.*link=/, "")
      .trim()
      .slice(0, 64);
    try {
      const offer = await calls.offer(code);
      dialog.close();
      await confirmLink(calls, code, offer, controller);
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
  });
}

/** For a link that was opened. @param {Devices} calls @param {string} code @param {Controller} controller */
export function askToLink(calls, code, controller) {
  calls.offer(code).then(
    (offer) => confirmLink(calls, code, offer, controller),
    (error) => openDialog(t("Link a device"), h("p", {}, reasonOf(error))),
  );
}

/** @param {Devices} calls @param {string} code @param {import("../host/wire.js").bodies.LinkOffer} offer @param {Controller} controller */
async function confirmLink(calls, code, { name, label }, controller) {
  const detail = t(
    "The code is from {name} on “{device}”. Both devices will share one record, and all seats and score sheets. This cannot be split again, so go on only if that is you.",
    { name: name || t("Guest"), device: label || t("A device") },
  );
  if (!(await confirmAction(t("Make this device yours?"), detail, t("Link this device")))) return;
  await profileSettled(); // Or a name that is still on its way would replace the other device's.
  await calls.link(code, ownLabel()).then(
    () => notify(t("The devices are linked.")),
    (error) => notify(reasonOf(error), "error"),
  );
  controller.reload();
}
