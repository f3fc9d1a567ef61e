/** What a round of Okey asks for: how it was won, and who showed the twin. */

import { dropdown, fieldRow } from "../site/fields.js";
import { t } from "../site/i18n.js";
import { tick } from "./choices.js";

/** @import {Form} from "./round-draft.js" */

export const fieldsOf = () => [];

/** @type {NonNullable<Form["roundControls"]>} */
export function roundControls(draft, { players }, changed) {
  const names = players.map((label, seat) => ({ value: String(seat), label }));
  const options = [{ value: "", label: t("Nobody") }, ...names];
  const twin = dropdown(options, String(draft.how.shown_by ?? ""), (seat) => {
    draft.how.shown_by = seat ? Number(seat) : null;
    changed();
  });
  twin.dataset.key = "twin";
  const isWon = draft.winner !== null;
  return [
    isWon && tick(draft, "pairs", t("With seven pairs"), changed),
    isWon && tick(draft, "okey_discard", t("An okey as the last discard"), changed),
    fieldRow(t("Who showed the indicator's twin"), twin),
  ];
}

/** @type {Form["roundOf"]} */
export const roundOf = ({ winner = null, how }) => ({
  racks: [],
  scores: [],
  as_written: false,
  winner,
  pairs: winner !== null && Boolean(how.pairs),
  okey_discard: winner !== null && Boolean(how.okey_discard),
  shown_by: how.shown_by ?? null,
});
