/** Reaching a player who is elsewhere: by a notification, or by a friend's message. */

import { reasonOf } from "../host/errors.js";
import {
  explainObstacle,
  obstacle,
  PUSH_CHANGED,
  push,
  refreshNotifications,
  switchNotifications,
} from "../setup/notifications.js";
import { copyableLink, loopbackWarning } from "../site/clipboard.js";
import { openDialog } from "../site/dialogs.js";
import { h, iconButton } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { action } from "./action.js";
import { showMissedRound } from "./missed-round.js";
import { missingSeat, ownSeatToMove } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

const DECLINED = "notifications-declined";
const ASK_AGAIN_MS = 30 * 86_400_000;

/**
 * Keeps the badge, `state.push` and `state.notified` true.
 * @param {State} state @param {State | undefined} before @param {Controller} controller
 */
export function follow(state, before, controller) {
  const { code } = state.room;
  const known = before?.calls ? before : undefined;
  if (!known) {
    addEventListener(PUSH_CHANGED, () => controller.set({ push: push.status() }));
    document.addEventListener("visibilitychange", () => refreshNotifications(code));
  }
  if (!known || (isAwaited(known) && !isAwaited(state))) refreshNotifications(code);
  const missing = missingSeat(state);
  if (missing !== null && state.you.seats.length && (!known || missing !== missingSeat(known))) {
    push.notifiedSeats(code).then((notified) => controller.set({ notified }), reasonOf);
  }
  showMissedRound(state, controller);
}

/** @param {State} state */
function isAwaited(state) {
  const { room, you } = state;
  if (room.status === "between") return you.seats.some((seat) => !room.seats[seat].ready);
  return room.status === "lobby" || ownSeatToMove(state) !== null;
}

/**
 * The offer of notifications, for someone who has done their part and may have long to wait.
 * @param {State} state @param {Controller} controller
 */
export function offer(state, controller) {
  const { room, push: status, hasActed } = state;
  if (!status || status === "on" || Date.now() < (load(DECLINED) ?? 0) + ASK_AGAIN_MS) return [];
  const waits = room.status === "playing" && hasActed && ownSeatToMove(state) === null;
  const isLong =
    room.slow ||
    (room.rules.clock === "none" && missingSeat(state) !== null && state.awayAt === null);
  if (!(isLong && (waits || room.status === "lobby"))) return [];
  const decline = () => {
    save(DECLINED, Date.now());
    controller.set({ push: null });
  };
  const close = iconButton("close", t("No, thanks"), { onclick: decline });
  if (obstacle(status)) {
    const label = status === "needs-app" ? t("How?") : t("Why?");
    const text =
      status === "needs-app"
        ? t("Get a notification on your turn?")
        : t("You cannot get notifications here.");
    return [h("span", {}, text), action(label, () => explainObstacle(status), "on-felt"), close];
  }
  const accept = action(t("Notify me"), () => switchNotifications(true), "gold");
  return [h("span", {}, t("Get a notification on your turn?")), accept, close];
}

/** What the banner of a slow game says of the absent player to move. @param {State} state @param {number} seat */
export function slowWait(state, seat) {
  if (state.notified === null) return [];
  const who = { name: state.room.seats[seat].name };
  const button = nudge(state, seat, false);
  const text = button
    ? t("{name} gets no notification.", who)
    : t("{name} gets a notification.", who);
  return [h("span", {}, text), button];
}

/** A button that passes on "your turn" with the link, unless a notification does. @param {State} state @param {number} seat @param {boolean} small */
export function nudge({ room, notified }, seat, small) {
  if (notified === null || notified.includes(seat)) return null;
  const { name } = room.seats[seat];
  const text = t("Your turn in Rummi, {name}!", { name });
  const onclick = () => {
    // compat: only where the browser can share. Closing the sheet is reported as an error.
    if ("share" in navigator) navigator.share({ text, url: room.url }).catch(() => {});
    else {
      const how = h("p", {}, t("Send this to {name} by any messenger.", { name }));
      openDialog(
        t("Nudge {name}", { name }),
        how,
        copyableLink(t("Message"), `${text} ${room.url}`),
        loopbackWarning(room.url),
      );
    }
  };
  return small
    ? iconButton("share", t("Nudge {name}", { name }), { onclick })
    : action(t("Nudge"), onclick, "gold");
}
