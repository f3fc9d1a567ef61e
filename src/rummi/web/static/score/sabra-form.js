/** What a round of Sabra asks for. */

import { t } from "../site/i18n.js";
import { seatChoice } from "./choices.js";
import { leftOn } from "./round-draft.js";

/** @import {Rules} from "../host/answers.js" */
/** @import {Draft, Field, Form} from "./round-draft.js" */

/** Whether it costs this seat a flat sum not to have opened. @param {Draft} draft @param {Rules} rules @param {number} seat */
const asksOpening = ({ winner }, rules, seat) =>
  winner !== null && seat !== winner && rules.never_opened === "flat";

/** @type {typeof asksOpening} */
const paysFlat = (draft, rules, seat) =>
  asksOpening(draft, rules, seat) && draft.entries[seat].opening !== "opened";

/** @type {Form["fieldsOf"]} */
export function fieldsOf(draft, rules) {
  if (draft.winner === null && rules.blocked_round === "no-score") return [];
  return draft.entries.flatMap((_, seat) => {
    /** @type {Field["kind"][]} */
    const kinds = seat === draft.winner ? [] : ["points"];
    if (rules.scoring === "melds") kinds.push("laid");
    return paysFlat(draft, rules, seat) ? [] : kinds.map((kind) => ({ seat, kind }));
  });
}

/** @type {NonNullable<Form["seatControls"]>} */
export function seatControls(draft, { rules, players }, changed, seat) {
  const label = t("Whether {name} had opened", { name: players[seat] });
  const options = {
    opened: t("Had opened"),
    never: t("Never opened"),
    could: t("Never opened, but could have"),
  };
  const asked = asksOpening(draft, rules, seat);
  return asked ? [seatChoice(draft, seat, "opening", label, options, changed)] : [];
}

/** @type {Form["roundOf"]} */
export function roundOf(draft, rules) {
  const fields = fieldsOf(draft, rules);
  const racks = draft.entries.map((entry, seat) => {
    /** @param {Field["kind"]} kind */
    const asked = (kind) => fields.some((field) => field.seat === seat && field.kind === kind);
    const unopened = paysFlat(draft, rules, seat);
    return {
      ...leftOn(entry, asked("points")),
      laid: asked("laid") ? Number(entry.laid) : 0,
      opened: !unopened,
      could_have_opened: unopened && entry.opening === "could",
    };
  });
  return { racks, scores: [], winner: draft.winner ?? null, as_written: false };
}
