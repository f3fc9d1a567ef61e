/** Tells a player that it is their turn: by sound, vibration, the tab's title and speech. */

import { t } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { preferences } from "../site/preferences.js";
import { playSound, vibrate } from "../site/sounds.js";
import { isOnlyMine, ownSeatToMove } from "./state.js";

const FLASH_MS = 1000;

/** @param {import("./client.js").Client} client */
export function startAlerts(client) {
  const plainTitle = document.title;
  /** @type {number | undefined} */
  let flasher;

  /** @param {boolean} myTurn */
  function showTitle(myTurn) {
    clearInterval(flasher);
    const calling = `● ${t("Your turn")} · Rummi`;
    document.title = myTurn ? calling : plainTitle;
    if (!myTurn) return;
    flasher = setInterval(() => {
      const flashes = !document.hasFocus() && !preferences().muted;
      document.title = flashes && document.title === calling ? plainTitle : calling;
    }, FLASH_MS);
  }

  client.watch(["room", "you", "play"], (state, before) => {
    const seat = ownSeatToMove(state);
    showTitle(seat !== null);
    const wasMine = before && ownSeatToMove(before) !== null;
    if (seat !== null && !(wasMine && before.play?.turn === state.play?.turn)) {
      playSound("turn");
      vibrate(120);
      const { name } = state.room.seats[seat];
      announce(isOnlyMine(state, seat) ? t("Your turn") : t("Your turn, {name}.", { name }));
    }
    if (before?.you.seats.length && !state.you.seats.length && state.play) {
      notify(t("This device no longer holds a seat. You are watching."));
    }
  });

  client.watch(["room"], ({ room }, before) => {
    if (!before || room.status !== "lobby") return;
    const known = new Set(before.room.seats.map(({ name }) => name));
    for (const { name, bot } of room.seats.filter(({ name }) => !known.has(name))) {
      announce(t("{name} is at the table.", { name }));
      if (!bot) playSound("chat");
    }
  });
}
