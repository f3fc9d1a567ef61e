/** The page's language for the engine: its catalogue, and the browser's formats. */

import { FOLDER } from "./snapshot.js";

/** @typedef {{language: string, locale: string, isRightToLeft: boolean}} Language */

/** @param {string} language */
export const catalogueAddress = (language) => `${FOLDER}languages/${language}.bin`;

/** What `rummi.offline.start` takes. @param {Language} wanted */
export async function loadLanguage({ language, locale, isRightToLeft }) {
  const response = await fetch(catalogueAddress(language));
  const [plain, grouped] = [false, true].map(
    (useGrouping) => new Intl.NumberFormat(locale, { useGrouping }),
  );
  const lists = new Intl.ListFormat(locale);
  return {
    catalogue: new Uint8Array(await response.arrayBuffer()),
    isRightToLeft,
    /** @param {number} number @param {boolean} isGrouped */
    number: (number, isGrouped) => (isGrouped ? grouped : plain).format(number),
    /** @param {string[]} items */
    list: (...items) => lists.format(items),
    /** @param {number} count @param {string} unit */
    unit: (count, unit) =>
      count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }),
  };
}
