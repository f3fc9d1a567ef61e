/** Who has left, who is the host now, and for whom a bot plays: what everyone should notice. */

import { t } from "../site/i18n.js";
import { isOnlyMine, linesSince } from "./state.js";

/** @import {State} from "./state.js" */

/** A sentence for each such change. @param {State} state @param {State} before */
export function seatNews(state, before) {
  const { room, you } = state;
  const unseated = before.you.seats.length > 0 && you.seats.length === 0;
  // The banner tells a removed player.
  if (unseated) return you.removed ? [] : [t("This device no longer holds a seat.")];
  const left = linesSince(state.log, before.log).filter(({ kind }) => kind === "leave");
  const standIns = room.seats.flatMap(({ name, bot, stand_in }, seat) => {
    const was = before.room.seats[seat]?.stand_in ?? false;
    if (bot || stand_in === was || you.seats.includes(seat)) return [];
    return stand_in
      ? t("A bot is playing for {name}.", { name })
      : t("The bot no longer plays for {name}.", { name });
  });
  return [...left.map(({ text }) => text), ...standIns, ...newHost(state, before)];
}

/** @param {State} state @param {State} before */
function newHost(state, { room: was }) {
  const { host, seats } = state.room;
  if (host === null || was.host === null) return [];
  const { name } = seats[host];
  // Neither a new name nor a new order of seats makes a new host.
  const isRenamed = host === was.host && seats.length === was.seats.length;
  if (isRenamed || name === was.seats[was.host].name) return [];
  return [
    isOnlyMine(state, host) ? t("You are now the host.") : t("{name} is now the host.", { name }),
  ];
}
