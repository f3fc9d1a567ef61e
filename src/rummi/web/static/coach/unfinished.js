/** Half-made practice turns, so that neither a reload nor another exercise loses one. */

import { load, save } from "../site/storage.js";

/**
 * @typedef {object} Work
 * @property {string} position The table and the rack as given.
 * @property {number} hints 3 once the last hint has shown the steps.
 * @property {{table: string} | null} draft
 * @property {object} [desk] The surface's layout.
 */

/** The latest work lies alone, where browsers have always kept it. The rest lie latest first. */
const [LATEST, EARLIER] = ["practice.1", "practice.earlier.1"];
const KEPT = 50;

/** @returns {Work[]} */
const all = () => [load(LATEST), load(EARLIER)].flat().filter((work) => work?.position);

/** @param {string} position @returns {Work} */
export const workOn = (position) =>
  all().find((work) => work.position === position) ?? { position, hints: 0, draft: null };

/** @param {string} position @param {Work | null} work Null forgets it. */
export function keepWork(position, work) {
  const others = all().filter((each) => each.position !== position);
  save(EARLIER, others.slice(0, KEPT - 1));
  save(LATEST, work);
}
