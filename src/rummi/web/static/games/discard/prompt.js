/** The line that tells a player what is asked of them. */

import { openingMeter } from "../../board/opening.js";
import { t, tn } from "../../site/i18n.js";
import { ownValue } from "./melds.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Turn} from "./turn.js" */
/** @typedef {[string, (Node | string)?]} Prompt */

/** @param {Turn} turn @param {Board["turn"]} draft @returns {Prompt} */
export function promptFor(turn, draft) {
  const { view, names, toMove, paused } = turn.update;
  if (turn.step === "take") return toTake(view);
  if (turn.step === "discard") return toDiscard(turn, draft);
  if (toMove === null) {
    const pattern = view.shown_hand?.pattern;
    return [
      t("The round is over"),
      pattern ? turn.variant.patternName?.(pattern, view) : undefined,
    ];
  }
  return [paused ? t("Paused") : t("{name} is playing", { name: names[toMove] })];
}

/** @param {import("./types.js").View} view @returns {Prompt} */
function toTake({ stock_size, may_take }) {
  if (!stock_size) {
    const detail = may_take ? t("The last discard wins for you") : t("Pass to end the round");
    return [t("The stock is empty"), detail];
  }
  const detail = may_take ? t("From the stock, or the discard") : t("From the stock");
  return [t("Your turn: take a tile"), detail];
}

/** @param {Turn} turn @param {Board["turn"]} draft @returns {Prompt} */
function toDiscard(turn, draft) {
  const { variant, holdsTrump, opened } = turn;
  const { rules, view } = turn.update;
  if (holdsTrump) {
    const headline = variant.declares ? t("Pick a discard, and declare") : t("Go out in this turn");
    return [headline, t("Or put the trump back")];
  }
  if (turn.winningDiscards.length && !draft.touched) {
    return [t("Your hand wins"), t("Press Declare to show it")];
  }
  if (!variant.melds) return [t("Discard a tile"), t("Drag it to your pile, or pick it")];
  const faults = draft.sets.filter(({ reading }) => !reading).length;
  if (!draft.rack) return [t("Keep one tile to discard")];
  if (!faults && !draft.rack.includes(" ")) return [t("Discard your last tile to go out")];
  const headline = view.stock_size ? t("Meld if you wish, then discard") : t("The last turn");
  if (!opened && rules.opening_value) {
    return [headline, openingMeter(ownValue(draft), rules.opening_value)];
  }
  if (faults) {
    return [headline, tn("{n} set is not valid yet", "{n} sets are not valid yet", faults)];
  }
  return [headline, t("Lay sets, or add to any")];
}
