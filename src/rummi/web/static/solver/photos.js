/** Entering the table or the rack from a photo. */

import { readSet } from "../board/model/reader.js";
import { openScan } from "../photo/scan.js";
import { t } from "../site/i18n.js";
import { inOrder } from "./cuts.js";
import { setRules } from "./question.js";

/** @import {Face} from "../board/model/faces.js" */
/** @import {Entry} from "./entry.js" */

/** Rows that a photo's edge may have cut, until they are edited. @type {WeakSet<Face[]>} */
const partial = new WeakSet();

/** @param {Entry} entry @param {boolean} [adding] */
export function scanTable(entry, adding = false) {
  const { table, rack, rules } = entry.question;
  const sets = setRules(entry.question);
  const isWhole = (/** @type {Face[]} */ faces) => !partial.has(faces) && !!readSet(faces, sets);
  openScan({
    title: adding ? t("The rest of the table") : t("Photo of the table"),
    // A rack from the last turn may hold tiles that have been laid since.
    subject: { of: "table", rules, elsewhere: table.length && !adding ? "" : rack.join(" ") },
    sets,
    earlier: table.map((faces) => ({ faces, whole: isWhole(faces) })),
    adding,
    onUse(rows, more) {
      const ordered = rows.map(({ faces, whole }) => {
        const row = inOrder(faces, sets);
        if (!whole) partial.add(row);
        return row;
      });
      entry.change({ table: ordered }, rack.length ? ordered.length : "rack");
      if (more) scanTable(entry, true);
    },
  });
}

/** @param {Entry} entry */
export function scanRack(entry) {
  const { table, rules } = entry.question;
  openScan({
    title: t("Photo of your rack"),
    subject: { of: "rack", rules, elsewhere: table.flat().join(" ") },
    onUse: (rows) => entry.change({ rack: rows.flatMap(({ faces }) => faces) }, "rack"),
  });
}
