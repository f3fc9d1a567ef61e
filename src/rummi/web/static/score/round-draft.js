/** A round while it is being entered. What it is asked for depends on the game's form. */

/** @import {Round, Rules, Sheet} from "../host/answers.js" */
/** @import {Child} from "../site/dom.js" */

/**
 * @typedef {object} Entry One player's part. Numbers stay as typed until the round is saved.
 * @property {number[]} numbers
 * @property {string} points
 * @property {string} laid
 * @property {string} score
 * @property {string} opening "opened", "pairs", "never", or "could" for never, but could have
 * @property {number} okeys
 * @property {number} penalties
 */

/**
 * @typedef {object} Draft
 * @property {boolean} scored it came with its scores, and has no racks
 * @property {boolean} [asWritten] its scores need not add up to zero
 * @property {number | null | undefined} winner null: nobody went out; undefined: not yet said
 * @property {Entry[]} entries
 * @property {Pick<Round, "okey_discard" | "pairs" | "shown_by" | "at_once">} how in the Okey games
 */

/** @typedef {{seat: number, kind: "points" | "laid" | "score"}} Field */

/**
 * What a kind of round asks for. A control changes the draft, and then calls `changed`.
 * @typedef {object} Form
 * @property {(draft: Draft, rules: Rules) => Field[]} fieldsOf the numbers
 * @property {(draft: Draft, sheet: Sheet, changed: () => void) => Child[]} [roundControls]
 * @property {(draft: Draft, sheet: Sheet, changed: () => void, seat: number) => HTMLElement[]} [seatControls]
 * @property {(draft: Draft, rules: Rules) => Round} roundOf with just the fields that the host gives back
 */

/** @param {Sheet} sheet @param {Round} [round] @returns {Draft} */
export function draftOf(sheet, round) {
  const entries = sheet.players.map((_, seat) => {
    const rack = round?.racks[seat];
    const never = rack?.could_have_opened ? "could" : "never";
    return {
      numbers: [...(rack?.numbers ?? [])],
      points: String(rack?.points || rack?.okeys ? rack.points : ""),
      laid: String(rack?.laid ?? ""),
      score: String(round?.scores[seat] ?? ""),
      opening: rack?.opened === false ? never : rack?.pairs ? "pairs" : "opened",
      okeys: rack?.okeys ?? 0,
      penalties: rack?.penalties ?? 0,
    };
  });
  const { okey_discard, pairs, shown_by, at_once } = round ?? {};
  return {
    scored: Boolean(round?.scores.length),
    asWritten: round?.as_written,
    winner: round?.winner,
    entries,
    how: { okey_discard, pairs, shown_by, at_once },
  };
}

/** What a field shows: for tapped tiles, their sum. @param {Draft} draft @param {Field} field @param {Rules} rules */
export function shownIn({ entries }, { seat, kind }, rules) {
  const { numbers } = entries[seat];
  if (kind !== "points" || !numbers.length) return entries[seat][kind];
  return String(sumOf(numbers, rules));
}

/** @param {number[]} numbers 0 is a joker @param {Rules} rules */
export const sumOf = (numbers, rules) =>
  numbers.reduce((sum, number) => sum + (number || rules.joker_penalty), 0);

/** A seat's tiles or their sum, if they were asked for. @param {Entry} entry @param {boolean} asked */
export const leftOn = ({ numbers, points }, asked) => ({
  numbers: asked ? numbers : [],
  points: asked && !numbers.length ? Number(points) : 0,
});
