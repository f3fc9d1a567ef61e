/** Okey's playing surface. */

import { t } from "../../site/i18n.js";
import { aboutTheIndicator, legend, playsAs } from "../discard/indicator.js";
import { Seats } from "../discard/seats.js";
import { surfaceFor } from "../discard/table.js";

/** @param {import("../../host/wire.js").okey.WrittenView} view */
export const setRules = (view) => ({ oneAfterThirteen: true, pairs: true, playsAs: playsAs(view) });

export const mount = surfaceFor({
  melds: false,
  declares: true,
  setRules,
  pairsWin: () => true,
  aboutFaceUp: aboutTheIndicator,
  extra: legend,
  seats: (board, turn) => new Seats(board, turn),
  tips: () => [
    t("To win, press Declare or drag your 15th tile to the indicator. Your rack needs no order."),
  ],
});
