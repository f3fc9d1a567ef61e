/** American's playing surface. */

import { t } from "../../site/i18n.js";
import { MELD_RULES } from "../discard/melds.js";
import { surfaceFor } from "../discard/table.js";

export const mount = surfaceFor({
  melds: true,
  declares: false,
  setRules: () => MELD_RULES,
  tips: () => [t("Press the trump to try going out with it. You can put it back.")],
});
