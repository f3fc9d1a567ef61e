/** Okey 101's playing surface. */

import { t } from "../../site/i18n.js";
import { aboutTheIndicator, legend, playsAs } from "../discard/indicator.js";
import { Seats } from "../discard/seats.js";
import { surfaceFor } from "../discard/table.js";
import { Buttons101 } from "./buttons.js";
import { lyingTogether } from "./lying.js";
import { remarksOn } from "./remarks.js";
import { Turn101 } from "./turn.js";

/** @param {import("./turn.js").View} view */
export const setRules = (view) => ({ pairs: true, keepsWilds: true, playsAs: playsAs(view) });

export const mount = surfaceFor({
  melds: true,
  declares: false,
  setRules,
  pairsWin: () => true,
  aboutFaceUp: aboutTheIndicator,
  extra: legend,
  Turn: Turn101,
  Buttons: Buttons101,
  seats: (board, turn) => new Seats(board, turn, (seat) => remarksOn(turn, seat)),
  boardOptions: (update) => ({
    compact: true,
    expected: 70,
    setsOnRack: (clusters, rules) => lyingTogether(clusters, rules).shown,
    // Before the opening, Open lays them.
    picksLifted: () => update().view.opened[Number(update().seat)],
  }),
  tips: () => [
    t("Sets and Pairs arrange your rack at its best. Your place shows what it comes to."),
    t("A tile with a green dot fits the table. Add lays them all; discarding one is penalised."),
    t("To take an okey from the table, drop the tile that it stands for on its set."),
  ],
});
