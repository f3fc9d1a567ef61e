/** What a player sees wherever only the host could move things on. */

import { h } from "../site/dom.js";
import { fromNow } from "../site/durations.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * The reason for a wait. With the host away it also says when the role can be taken, then offers it.
 * @param {State} state
 * @param {Controller} controller
 * @param {string} reason
 * @param {string} look Of the button.
 */
export function waiting({ room, you, hostWait }, controller, reason, look) {
  /** @param {import("../site/dom.js").Child[]} words */
  const say = (...words) => h("span", { class: "awaited" }, words);
  if (hostWait === null || room.host === null || you.host) return reason ? [say(reason)] : [];
  const away = t("{name}, the host, is away.", { name: room.seats[room.host].name });
  const text = `${reason} ${away}`.trim();
  if (you.seats.length === 0) return [say(text)];
  if (hostWait > 0) {
    // As a timer, it is not read out every second.
    const when = t("You can become the host {soon}.", { soon: fromNow(hostWait) });
    return [say(text, " ", h("span", { role: "timer", "aria-live": "off" }, when))];
  }
  const take = () => controller.ask({ type: "take_host" });
  return [say(text), action(t("Become the host"), take, look)];
}

/**
 * A sentence about the host, or none once `waiting` names them as away.
 * @param {State} state
 * @param {(host: {name: string}) => string} sentence
 */
export function ofPresentHost({ room, hostWait }, sentence) {
  return room.host === null || hostWait !== null
    ? ""
    : sentence({ name: room.seats[room.host].name });
}
