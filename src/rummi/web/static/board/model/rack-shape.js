/** How many slots the rack has, and how large they are. */

/** @import {Rack} from "./rack.js" */

/** The distance between the rack's rows, in tile widths. */
export const RACK_PITCH = 1.46;
/** Slots beyond the tiles, so that there is always room for gaps. */
const SPARE = 3;

/**
 * Gives the rack two rows, or more where its tiles would get too small for a thumb.
 * @param {Rack} rack
 * @param {number} count the tiles that it must have room for
 * @param {{width: number, height: number, large: boolean, compact?: boolean}} space the rack's
 *   width and the board's height; a `compact` rack keeps two rows unless its tiles are to be large
 * @param {boolean} afresh the present arrangement is about to be given up
 * @returns {number} the width of a tile in pixels
 */
export function shapeRack(rack, count, { width, height, large, compact }, afresh) {
  const zoom = large ? 1.25 : 1;
  const byHeight = Math.min(Math.max(height * 0.075, Math.min(height * 0.095, 34), 30), 62);
  const byWidth = Math.max(Math.min(width / 11, 38), width / 15);
  const ideal = Math.min(byHeight, byWidth) * zoom;
  const smallest = Math.max(ideal * 0.75, Math.min(ideal, (width < 420 ? 30 : 26) * zoom));
  const room = compact && !large ? 0 : height * 0.4;
  const mostRows = Math.max(2, Math.floor(room / (smallest * RACK_PITCH)));
  const usual = Math.min(Math.floor(width / ideal + 0.01), width > height * 1.5 ? 20 : 16);
  /** @param {number} rows */
  const columnsFor = (rows) => Math.max(usual, Math.ceil((count + SPARE) / rows));
  let rows = 2;
  while (rows < mostRows && width / columnsFor(rows) < smallest - 0.01) rows++;
  let columns = columnsFor(rows);

  // A rack that has grown stays so while the player's arrangement needs the room.
  const [wider, taller] = [Math.max(columns, rack.columns), Math.max(rows, rack.rows)];
  const roomToKeep =
    width / wider >= smallest && taller <= Math.min(mostRows, width < 420 ? mostRows : rows);
  if (!afresh && !rack.fitsIn(columns, rows) && roomToKeep) [columns, rows] = [wider, taller];
  rack.reshape(columns, rows);
  return Math.min(ideal, width / columns);
}
