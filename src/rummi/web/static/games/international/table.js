/** International's playing surface. */

import { t } from "../../site/i18n.js";
import { MELD_RULES } from "../discard/melds.js";
import { surfaceFor } from "../discard/table.js";
import { patternName, patternsButton } from "./patterns.js";

export const mount = surfaceFor({
  melds: true,
  declares: true,
  announcedRack: 3,
  setRules: () => MELD_RULES,
  pairsWin: ({ patterns }) =>
    patterns.some((/** @type {{parts: string}} */ { parts }) => parts === "pairs"),
  extra: patternsButton,
  patternName,
  tips: () => [
    t("To win with a Hand, keep all your tiles on the rack and press Declare."),
    t("Press the trump to try completing a Hand with it. You can put it back."),
  ],
});
