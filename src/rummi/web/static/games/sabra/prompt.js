/** The line that tells a player what is asked of them. */

import { openingMeter, openingValue } from "../../board/opening.js";
import { t, tn } from "../../site/i18n.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Standing} from "../joined-board.js" */
/** @import {Update} from "./types.js" */

/**
 * What the browser can tell about a turn. Only the host can say that it is legal.
 * @param {Update} update @param {Board["turn"]} turn
 */
export function assess({ view, rules, seat }, turn) {
  const opening = seat !== null && !view.opened[seat];
  const value = opening ? openingValue(turn) : 0;
  const faults = turn.sets.filter(({ reading }) => !reading).length;
  const enough = !opening || value >= Math.max(rules.opening_value, 1);
  return { opening, value, faults, complete: Boolean(turn.laid) && !faults && enough };
}

/**
 * @param {Update} update @param {Board["turn"]} turn @param {Standing} standing
 * @returns {[string, (Node | string)?]}
 */
export function promptFor(update, turn, standing) {
  const { view, rules, names, seat, toMove, canMove } = update;
  if (toMove === null) return view.racks ? [t("The round is over"), wentOut(update)] : [""];
  const final = view.turns_left !== null && rules.empty_pool === "last-turn";
  const lastTurns = final ? t("The pool is empty: last turns") : undefined;
  if (toMove !== seat) return [t("{name} is playing", { name: names[toMove] }), lastTurns];
  if (!canMove) return [update.paused === false ? t("A bot is playing for you") : t("Paused")];
  const { opening, value, faults } = assess(update, turn);
  const headline = final ? t("Your last turn") : t("Your turn");
  if (standing === "illegal") return [headline, t("This turn is not legal yet")];
  if (opening && rules.opening_value) return [headline, openingMeter(value, rules.opening_value)];
  if (faults)
    return [headline, tn("{n} set is not valid yet", "{n} sets are not valid yet", faults)];
  if (standing === "legal") return [headline, t("Play on, or press Done")];
  if (standing === "unknown") return [headline, t("This turn is not checked yet")];
  if (view.pool_size === null) return [headline];
  if (view.turns_left === 1) return [headline, t("If you pass, the round ends")];
  return [headline, view.pool_size ? t("Play tiles, or draw one") : t("Play tiles, or pass")];
}

/** @param {Update} update */
function wentOut({ view, names, seat }) {
  const winner = view.rack_sizes.indexOf(0);
  if (winner < 0) return undefined;
  return winner === seat ? t("You went out!") : t("{name} went out", { name: names[winner] });
}
