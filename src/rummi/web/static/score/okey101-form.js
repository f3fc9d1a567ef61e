/** What a round of Okey 101 asks for. It leaves out whatever cannot change a score. */

import { teamOf } from "../setup/teams.js";
import { t, tn } from "../site/i18n.js";
import { seatChoice, tick } from "./choices.js";
import { leftOn } from "./round-draft.js";

/** @import {Rules} from "../host/answers.js" */
/** @import {Draft, Form} from "./round-draft.js" */

const MOST_PENALTIES = 5;

/** @param {Draft} draft */
const isAtOnce = ({ winner, how }) => winner !== null && Boolean(how.at_once);

/** @param {Draft} draft @param {Rules} rules @param {number} seat */
const isWinning = ({ winner }, rules, seat) => teamOf(rules, seat).includes(winner ?? -1);

/** @param {Draft} draft @param {Rules} rules */
const onlyOkeysCount = ({ winner }, rules) => winner === null && rules.no_winner === "okeys";

/** How a seat had opened, as far as the rest of the round leaves that open. @param {Draft} draft @param {Rules} rules @param {number} seat */
function openingOf(draft, rules, seat) {
  const { opening } = draft.entries[seat];
  if (seat === draft.winner) return opening === "never" ? "opened" : opening;
  return isAtOnce(draft) || isWinning(draft, rules, seat) ? "never" : opening;
}

/** @param {Draft} draft @param {Rules} rules */
const allPairs = (draft, rules) =>
  draft.entries.every((_, seat) => openingOf(draft, rules, seat) === "pairs");

/** Whether okeys on this seat's rack are charged. @param {Draft} draft @param {Rules} rules @param {number} seat */
const paysOkeys = (draft, rules, seat) =>
  seat !== draft.winner &&
  !allPairs(draft, rules) &&
  (onlyOkeysCount(draft, rules) || openingOf(draft, rules, seat) !== "never");

/** @type {Form["fieldsOf"]} */
export const fieldsOf = (draft, rules) =>
  [...draft.entries.keys()]
    .filter((seat) => paysOkeys(draft, rules, seat) && !onlyOkeysCount(draft, rules))
    .map((seat) => ({ seat, kind: "points" }));

/** @type {NonNullable<Form["roundControls"]>} */
export const roundControls = (draft, _, changed) =>
  draft.winner === null
    ? []
    : [
        tick(draft, "okey_discard", t("An okey as the last discard"), changed),
        tick(draft, "at_once", t("In one turn, before anyone had opened"), changed),
      ];

/** @type {NonNullable<Form["seatControls"]>} */
export function seatControls(draft, { rules, players }, changed, seat) {
  const name = players[seat];
  const isWinner = seat === draft.winner;
  const ways = {
    opened: t("Sets"),
    pairs: t("Pairs"),
    ...(!isWinner && { never: t("Not opened") }),
  };
  /** @param {number} most @param {string} none @param {(count: number) => string} some */
  const counts = (most, none, some) =>
    Object.fromEntries([...Array(most + 1).keys()].map((n) => [n, n ? some(n) : none]));
  const okeys = counts(2, t("No okey"), (n) => tn("{n} okey", "{n} okeys", n));
  const penalties = counts(MOST_PENALTIES, t("No penalty"), (n) => `+${n * rules.discard_penalty}`);
  const asksOpening = isWinner || !(isAtOnce(draft) || isWinning(draft, rules, seat));
  return [
    asksOpening &&
      seatChoice(draft, seat, "opening", t("How {name} had opened", { name }), ways, changed),
    paysOkeys(draft, rules, seat) &&
      seatChoice(draft, seat, "okeys", t("Okeys left with {name}", { name }), okeys, changed),
    rules.discard_penalty > 0 &&
      seatChoice(
        draft,
        seat,
        "penalties",
        t("Discard penalties of {name}", { name }),
        penalties,
        changed,
      ),
  ].filter((control) => control !== false);
}

/** @type {Form["roundOf"]} */
export function roundOf(draft, rules) {
  const { winner = null, how } = draft;
  const fields = fieldsOf(draft, rules);
  const racks = draft.entries.map((entry, seat) => ({
    ...leftOn(
      entry,
      fields.some((field) => field.seat === seat),
    ),
    opened: openingOf(draft, rules, seat) !== "never",
    pairs: openingOf(draft, rules, seat) === "pairs",
    okeys: paysOkeys(draft, rules, seat) ? entry.okeys : 0,
    penalties: entry.penalties,
  }));
  const okey_discard = winner !== null && Boolean(how.okey_discard);
  return { racks, scores: [], as_written: false, winner, okey_discard, at_once: isAtOnce(draft) };
}
