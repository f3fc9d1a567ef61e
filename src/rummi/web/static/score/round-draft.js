/** A round while it is being entered, and the fields that its rules ask for. */

/** @import {Round, Sheet} from "../host/answers.js" */

/**
 * @typedef {object} Entry One player's part. Numbers stay as typed until the round is saved.
 * @property {number[]} numbers
 * @property {string} points
 * @property {string} laid
 * @property {string} score
 * @property {"opened" | "never" | "could"} opening
 */

/**
 * @typedef {object} Draft
 * @property {boolean} scored it came with its scores, and has no racks
 * @property {boolean} [asWritten] its scores need not add up to zero
 * @property {number | null | undefined} winner null: nobody went out; undefined: not yet said
 * @property {Entry[]} entries
 */

/** @typedef {{seat: number, kind: "points" | "laid" | "score"}} Field */

/** @param {Sheet} sheet @param {Round} [round] @returns {Draft} */
export function draftOf(sheet, round) {
  const entries = sheet.players.map((_, seat) => {
    const rack = round?.racks[seat];
    /** @type {Entry} */
    const entry = {
      numbers: [...(rack?.numbers ?? [])],
      points: String(rack?.points || ""),
      laid: String(rack?.laid ?? ""),
      score: String(round?.scores[seat] ?? ""),
      opening: rack?.opened === false ? (rack.could_have_opened ? "could" : "never") : "opened",
    };
    return entry;
  });
  return {
    scored: round?.racks.length === 0,
    asWritten: round?.as_written,
    winner: round?.winner,
    entries,
  };
}

/** Whether it costs a flat sum not to have opened. @param {Draft} draft @param {Sheet["rules"]} rules */
export const asksOpening = ({ scored, winner }, rules) =>
  !scored && winner !== null && rules.never_opened === "flat";

/** @param {Draft} draft @param {Sheet["rules"]} rules @returns {Field[]} */
export function fieldsOf(draft, rules) {
  const { scored, winner, entries } = draft;
  if (!scored && winner === null && rules.blocked_round === "no-score") return [];
  return entries.flatMap(({ opening }, seat) => {
    /** @type {Field["kind"][]} */
    const kinds = scored ? ["score"] : [];
    const paysFlat = asksOpening(draft, rules) && seat !== winner && opening !== "opened";
    if (!scored && !paysFlat && seat !== winner) kinds.push("points");
    if (!scored && !paysFlat && rules.scoring === "melds") kinds.push("laid");
    return kinds.map((kind) => ({ seat, kind }));
  });
}

/** What a field shows: for tapped tiles, their sum. @param {Draft} draft @param {Field} field @param {Sheet["rules"]} rules */
export function shownIn({ entries }, { seat, kind }, rules) {
  const { numbers } = entries[seat];
  if (kind !== "points" || !numbers.length) return entries[seat][kind];
  return String(numbers.reduce((sum, number) => sum + (number || rules.joker_penalty), 0));
}

/** @param {Draft} draft @param {Sheet["rules"]} rules @returns {Round} */
export function roundOf(draft, rules) {
  const winner = draft.winner ?? null;
  if (draft.scored) {
    const scores = draft.entries.map(({ score }) => Number(score) || 0);
    // Except where melds score, the winner has the best score, so a correction may name another.
    const best = rules.scoring === "leftovers" ? Math.min(...scores) : Math.max(...scores);
    const stays = rules.scoring === "melds" || (winner !== null && scores[winner] === best);
    return {
      racks: [],
      scores,
      winner: stays ? winner : null,
      as_written: draft.asWritten ?? false,
    };
  }
  const fields = fieldsOf(draft, rules);
  const racks = draft.entries.map(({ numbers, points, laid, opening }, seat) => {
    /** @param {Field["kind"]} kind */
    const asked = (kind) => fields.some((field) => field.seat === seat && field.kind === kind);
    const unopened = asksOpening(draft, rules) && seat !== winner && opening !== "opened";
    return {
      numbers: asked("points") ? numbers : [],
      points: asked("points") && !numbers.length ? Number(points) : 0,
      laid: asked("laid") ? Number(laid) : 0,
      opened: !unopened,
      could_have_opened: unopened && opening === "could",
    };
  });
  return { racks, scores: [], winner, as_written: false };
}
