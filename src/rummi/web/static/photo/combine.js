/** Adding the rows of a further photo to a table. Photos overlap, and their edges cut sets. */

/** @import {Face} from "../board/model/faces.js" */

/** @typedef {{faces: Face[], whole: boolean}} Row `whole`: a set, and clear of the photo's edge. */

/** @param {Face[]} faces */
const text = (faces) => ` ${faces.join(" ")} `;

/** The one row of which these are two views, or null. @param {Row} old @param {Row} fresh @param {(faces: Face[]) => boolean} isSet */
function joined(old, fresh, isSet) {
  const [a, b] = [old.faces, fresh.faces];
  if (text(a.toSorted()) === text(b.toSorted())) return a;
  if (!fresh.whole && text(a).includes(text(b))) return a;
  if (!old.whole && text(b).includes(text(a))) return b;
  if (old.whole || fresh.whole) return null;
  for (const [left, right] of [
    [a, b],
    [b, a],
  ]) {
    const from = left.lastIndexOf(right[0]);
    const both = [...left.slice(0, from), ...right];
    if (from > 0 && text(both).startsWith(text(left)) && isSet(both)) return both;
  }
  return null;
}

/**
 * @param {Row[]} earlier
 * @param {Row[]} rows
 * @param {(faces: Face[]) => boolean} isSet
 * @param {Set<number>} apart The rows that the player says are further copies.
 * @returns {{table: Row[], repeats: Set<number>}} `repeats` are the rows that were there already.
 */
export function combine(earlier, rows, isSet, apart) {
  const [table, repeats, matched] = [[...earlier], new Set(), new Set()];
  // The longest first, so that a fragment does not claim the set that another row shows whole.
  for (const [at, row] of [...rows.entries()].sort(
    (a, b) => b[1].faces.length - a[1].faces.length,
  )) {
    const views = earlier.map((old, index) =>
      matched.has(index) ? null : joined(old, row, isSet),
    );
    const index = views.findIndex(Boolean);
    const faces = views[index];
    if (!faces || apart.has(at)) continue;
    table[index] = { faces, whole: row.whole || earlier[index].whole };
    matched.add(index);
    repeats.add(at);
  }
  return { table: [...table, ...rows.filter((_, at) => !repeats.has(at))], repeats };
}
