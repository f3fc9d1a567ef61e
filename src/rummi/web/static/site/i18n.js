/** Translation for scripts. The page carries the catalogue; English needs none. */

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | string[]>} */
const catalogue = JSON.parse(document.getElementById("translations")?.textContent ?? "{}");

export const language = document.documentElement.lang || "en";

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} text A literal, whole sentence, with `{name}` for each value.
 * @param {Values} [values]
 */
export function t(text, values = {}) {
  const translated = catalogue[text];
  return fill(typeof translated === "string" ? translated : text, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n Also available to both forms as `{n}`.
 * @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const translated = catalogue[one];
  const forms = Array.isArray(translated) ? translated : [one, many];
  return fill(forms[n === 1 ? 0 : 1], { n, ...values });
}

/**
 * "Ann, Bo and Cy"
 * @param {string[]} items
 */
export function listed(items) {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(items);
}

/** A number with a true minus, and no plus: 48, −35. @param {number} total */
export const totalText = (total) => String(total).replace("-", "−");

/**
 * A score with its sign: +48, −35, 0.
 * @param {number} score
 * @param {boolean} [isCharge] Then it gets no plus, which would read as a gain.
 */
export function signed(score, isCharge = false) {
  return score > 0 && !isCharge ? `+${score}` : totalText(score);
}

/**
 * "3 Feb", with the year if it is not this one.
 * @param {number} moment Seconds since 1970.
 */
export function dayText(moment) {
  const date = new Date(moment * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const locale = language === "en" ? "en-GB" : language;
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}
