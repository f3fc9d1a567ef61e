/** The line that tells a player what is asked of them. */

import { openingMeter } from "../../board/opening.js";
import { teamOf } from "../../setup/teams.js";
import { t, tn } from "../../site/i18n.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Standing} from "../joined-board.js" */
/** @import {Turn} from "./turn.js" */
/** @typedef {[string, (Node | string)?]} Prompt */

/** @param {Turn} turn @param {Board["turn"]} draft @param {Standing} standing @returns {Prompt} */
export function promptFor(turn, draft, standing) {
  const { view, names, toMove, paused, seat } = turn.update;
  if (turn.step === "take") return toTake(view);
  if (turn.step === "discard") return toDiscard(turn, draft, standing);
  if (toMove === null) {
    const { winner, shown_hand } = view;
    if (winner === null) return [t("The round is over")];
    const who =
      seat !== null && teamOf(turn.update.rules, seat).includes(winner)
        ? t("You win!")
        : t("{name} wins", { name: names[winner] });
    const pattern = shown_hand?.pattern && turn.variant.patternName?.(shown_hand.pattern, view);
    return [t("The round is over"), pattern ? `${who} · ${pattern}` : who];
  }
  if (toMove === seat && paused === false) return [t("A bot is playing for you")];
  return [paused ? t("Paused") : t("{name} is playing", { name: names[toMove] })];
}

/** @param {import("./types.js").View} view @returns {Prompt} */
function toTake({ stock_size, may_take, trump_discards }) {
  if (trump_discards) return [t("The trump completes a Hand"), t("Press it, then declare")];
  if (!stock_size) {
    const detail = may_take ? t("The last discard wins for you") : t("Pass to end the round");
    return [t("The stock is empty"), detail];
  }
  const detail = may_take ? t("From the stock, or the discard") : t("From the stock");
  return [t("Your turn: take a tile"), detail];
}

/** @param {Turn} turn @param {Board["turn"]} draft @param {Standing} standing @returns {Prompt} */
function toDiscard(turn, draft, standing) {
  const { variant, holdsTrump, opened } = turn;
  const { rules, view } = turn.update;
  if (turn.wouldWasteWin) return [t("Your hand wins"), t("Press Declare to show it")];
  if (standing === "illegal") return [t("This turn is not legal yet"), t("Change it, or undo")];
  const isLast = draft.rack !== "" && !draft.rack.includes(" ");
  if (isLast && (standing === "legal" || !(draft.touched || holdsTrump))) {
    return [t("Discard your last tile to go out")];
  }
  if (holdsTrump) {
    return variant.declares
      ? [t("The trump completes no Hand"), t("Put it back")]
      : [t("Go out in this turn"), t("Or put the trump back")];
  }
  if (!variant.melds) return [t("Discard a tile"), t("Drag it to your pile, or pick it")];
  const faults = draft.sets.filter(({ reading }) => !reading).length;
  if (!draft.rack) return [t("Keep one tile to discard")];
  const headline = view.stock_size ? t("Meld if you wish, then discard") : t("The last turn");
  if (standing === "unknown") return [headline, t("This turn is not checked yet")];
  if (!opened && rules.opening_value) {
    return [headline, openingMeter(turn.openingValue, rules.opening_value)];
  }
  if (faults) {
    return [headline, tn("{n} set is not valid yet", "{n} sets are not valid yet", faults)];
  }
  return [headline, t("Lay sets, or add to any")];
}
