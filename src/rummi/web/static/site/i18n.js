/** Translation for scripts. The page carries the catalogue; English needs none. */

/** @typedef {Record<string, string | number>} Values */

const source = document.getElementById("translations");
/** @type {Record<string, string | string[]>} */
const catalogue = JSON.parse(source?.textContent ?? "{}");
/** A digit for each count below 200: the form that the catalogue's own rule gives it. */
const pluralForms = source?.dataset.pluralForms ?? "";

export const language = document.documentElement.lang || "en";
/** For `Intl`. The English is British. */
export const locale = language === "en" ? "en-GB" : language;
export const isRightToLeft = document.documentElement.dir === "rtl";

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** Scores have up to four digits, and stand in tables without a separator. */
const GROUPED_FROM = 10_000;
const [plain, grouped] = [false, true].map(
  (useGrouping) => new Intl.NumberFormat(locale, { useGrouping }),
);

/** A number with a true minus, and no plus: 48, −35. @param {number} number */
export function numberText(number) {
  const format = Math.abs(number) < GROUPED_FROM ? plain : grouped;
  return format.format(number || 0).replace("-", "−");
}

/**
 * Marks off a name, a score or notation that may run against the sentence around it.
 * @param {string} text
 */
export const isolated = (text) =>
  text && (isRightToLeft || RIGHT_TO_LEFT_LETTER.test(text)) ? `\u2068${text}\u2069` : text;

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = values[name] ?? whole;
    return typeof value === "number" ? numberText(value) : isolated(value);
  });
}

/**
 * @param {string} text A literal, whole sentence, with `{name}` for each value.
 * @param {Values} [values]
 */
export const t = (text, values = {}) => fill(String(catalogue[text] ?? text), values);

/**
 * As `t`, for words that are translated apart from the same English words elsewhere.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export const tc = (context, text, values = {}) =>
  fill(String(catalogue[`${context}|${text}`] ?? text), values);

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n A whole number. Also available to every form as `{n}`.
 * @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const forms = catalogue[one];
  const count = Math.abs(n);
  const form = Number(pluralForms[count < 100 ? count : 100 + (count % 100)]);
  return fill(Array.isArray(forms) ? forms[form] : count === 1 ? one : many, { n, ...values });
}

/**
 * "Ann, Bo and Cy"
 * @param {string[]} items
 */
export function listed(items) {
  const parts = new Intl.ListFormat(locale).formatToParts(items);
  return parts.map(({ type, value }) => (type === "element" ? isolated(value) : value)).join("");
}

/**
 * A score with its sign: +48, −35, 0.
 * @param {number} score
 * @param {boolean} [isCharge] Then it gets no plus, which would read as a gain.
 */
export function signed(score, isCharge = false) {
  return score > 0 && !isCharge ? numberText(-score).replace("−", "+") : numberText(score);
}

/**
 * "3 Feb", with the year if it is not this one.
 * @param {number} moment Seconds since 1970.
 */
export function dayText(moment) {
  const date = new Date(moment * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}
