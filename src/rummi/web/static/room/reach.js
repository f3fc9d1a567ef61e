/** Help for a server that only this computer, or only this network, can reach. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";

const PRIVATE_IPV4 = /^(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
const PRIVATE_IPV6 = /^\[(::1\]|f[cd]..:|fe80:)/;
const PRIVATE_NAME = /^[^.[]+$|\.(localhost|local|lan|internal|home\.arpa|fritz\.box)$/;

/**
 * A button that leads to the ways onto the internet, or null if the link works from anywhere.
 * @param {string} link
 */
export function reachButton(link) {
  const url = new URL(link);
  if (![PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((kind) => kind.test(url.hostname))) {
    return null;
  }
  const onclick = async () => (await import("./ways-online.js")).openWays(url);
  const attributes = { type: "button", class: "button", onclick };
  return h("button", attributes, t("Invite friends far away"));
}
