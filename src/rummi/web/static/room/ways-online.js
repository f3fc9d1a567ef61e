/** The dialog that tells how to put a private server on the internet. */

import { copyableLink } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { fill, h } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @param {URL} url */
export function openWays(url) {
  const tunnel = `cloudflared tunnel --url http://127.0.0.1:${url.port || 80}`;
  /** @param {string} text */
  const command = (text) => h("code", { class: "command" }, text);
  openDialog(
    t("Invite friends far away"),
    h(
      "p",
      {},
      t("This server is not on the internet. A free tunnel puts it there for an evening."),
    ),
    h(
      "ol",
      { class: "reach-steps" },
      h(
        "li",
        {},
        t("On the computer that runs Rummi, install Cloudflare’s program cloudflared."),
        h("small", {}, "Windows: ", h("code", {}, "winget install Cloudflare.cloudflared")),
        h("small", {}, "macOS: ", h("code", {}, "brew install cloudflared")),
      ),
      h("li", {}, t("Run this in a terminal there, and leave it running:"), command(tunnel)),
      h("li", {}, linkThroughTunnel(url)),
    ),
    h(
      "details",
      { class: "fold" },
      h("summary", {}, t("With a server and a domain of your own")),
      h(
        "p",
        {},
        t("Copy Rummi’s source code to the server, and run this in its folder:"),
        command("echo RUMMI_DOMAIN=rummi.example > .env"),
        command("docker compose up -d"),
        t("The file docs/hosting.md there also explains systemd and PostgreSQL."),
      ),
    ),
  );
}

/** A field for the tunnel's address, and the table's link under that address. @param {URL} url */
function linkThroughTunnel(url) {
  const result = h("div", { class: "field", "aria-live": "polite" });
  /** @param {{currentTarget: HTMLInputElement}} event */
  const oninput = ({ currentTarget: { value } }) => {
    // It is printed within a frame, which is easily copied along.
    const name = value.match(/([a-z\d-]+\.)+[a-z]{2,}/i)?.[0].toLowerCase();
    const label = t("Send your friends this link:");
    fill(result, name ? [label, copyableLink(label, `https://${name}${url.pathname}`)] : []);
  };
  const field = h("input", {
    inputmode: "url",
    autocapitalize: "none",
    placeholder: "https://….trycloudflare.com",
    oninput,
  });
  return [h("label", { class: "field" }, t("Paste the address that it prints:"), field), result];
}
