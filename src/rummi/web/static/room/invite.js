/** Ways to bring a person or another device to the room. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { copyableLink, loopbackWarning } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { reachButton } from "./reach.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {outgoing.RoomInfo} room */
export function invitation({ code, url }) {
  const link = copyableLink(t("Link to this table"), url);
  // Closing the share sheet is reported as an error.
  // compat: the button is offered only where the browser can share.
  const share = () => navigator.share({ title: "Rummi", url }).catch(() => {});
  if ("share" in navigator) link.append(iconButton("share", t("Share"), { onclick: share }));
  const card = h(
    "div",
    { class: "invitation" },
    h("img", { class: "qr", src: host.rooms.qr(code), alt: t("QR code of the link") }),
    h(
      "p",
      {},
      h("b", { class: "room-code" }, code),
      h("small", {}, t("Friends scan this, open the link, or type the code on the first page.")),
    ),
  );
  return [card, link, loopbackWarning(url), reachButton(url)];
}

/** @param {State} state */
export function inviteDialog({ room }) {
  const note = room.status !== "lobby" && t("Whoever comes now watches, and sees no rack.");
  return [...invitation(room), note && h("p", { class: "muted" }, note)];
}

/**
 * @param {State} state
 * @param {number} seat
 */
export function openSeatLink({ room, you }, seat) {
  const key = you.keys[seat];
  const picture = h("img", { class: "qr", alt: t("QR code of the link") });
  const warning = t("Whoever opens this link takes the seat and sees its tiles. Keep it private.");
  openDialog(
    t("Move {name} to another device", { name: room.seats[seat].name }),
    h("div", { class: "invitation" }, picture, h("p", {}, warning)),
    copyableLink(t("Private link to this seat"), `${room.url}#key=${key}`),
    loopbackWarning(room.url),
  );
  host.rooms.seatQr(room.code, key).then(
    (image) => picture.setAttribute("src", image),
    (error) => picture.setAttribute("alt", reasonOf(error)),
  );
}

/** Takes the seat whose key is in the address, and wipes the key. @param {Controller} controller */
export function claimSeat(controller) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  controller.ask({ type: "claim", key });
}
