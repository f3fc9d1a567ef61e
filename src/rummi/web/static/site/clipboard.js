/** Links to pass on. */

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { notify } from "./notices.js";

/**
 * A link in a box, with a button that copies it.
 * @param {string} label
 * @param {string} link
 */
export function copyableLink(label, link) {
  const input = h("input", {
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: ({ currentTarget }) => currentTarget.select(),
  });
  /** @param {{currentTarget: Element}} event */
  const copy = async ({ currentTarget }) => {
    currentTarget.parentElement?.querySelector("input")?.select();
    // The clipboard interface needs TLS, which a server on the home network lacks.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) notify(t("Link copied."));
    else notify(t("The link is selected: copy it from there."));
  };
  const button = h("button", { type: "button", class: "button", onclick: copy }, t("Copy"));
  return h("div", { class: "input-group" }, input, button);
}

/**
 * A notice if the link leads nowhere from another device, else null.
 * @param {string} url
 */
export function loopbackWarning(url) {
  if (!/^(localhost|127\.|\[::1\])/.test(new URL(url).hostname)) return null;
  const text = t("Only this computer can open the link. For other devices, start Rummi with:");
  return h("p", { class: "notice loopback" }, text, " ", h("code", {}, "rummi --lan"));
}
