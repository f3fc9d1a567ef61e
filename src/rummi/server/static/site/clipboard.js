import { h } from "./dom.js";
import { t } from "./i18n.js";
import { notify } from "./notices.js";

/**
 * A link in a box, with a button that copies it.
 * @param {string} label
 * @param {string} link
 */
export function copyableLink(label, link) {
  const input = h("input", { readonly: true, value: link, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const copy = async () => {
    input.select();
    // The clipboard interface needs TLS, which a table on the home network lacks.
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
