/** Which of the browsers that Rummi supports lack a feature, by MDN's compatibility data. */

import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** site/outdated.js turns away what is older. */
const OLDEST = { safari_ios: 16.0, firefox: 115, chrome: 110 };

/** A browser without one of these ignores it, and the page works all the same. */
const HARMLESS = [
  "api.Element.contextmenu_event",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-gutter",
  "css.properties.scrollbar-width",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.selectors.-webkit-inner-spin-button",
  "html.elements.link.rel",
  "html.elements.meta.name",
  "html.elements.script.blocking",
  "html.elements.video.playsinline",
  "html.global_attributes.autofocus",
  "html.global_attributes.title",
];

/** score/wake-lock.js looks for these before it uses them. */
const DETECTED = ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"];

/**
 * @typedef {object} Use A place in a file that may need a feature.
 * @property {number} line From 1.
 * @property {string} feature A path in MDN's data. One that the data does not have needs nothing.
 * @property {string[]} [prefixes] The vendor prefixes with which it is written there as well.
 */

/** @param {string} feature */
export function entry(feature) {
  return feature.split(".").reduce((parent, name) => parent?.[name], data);
}

/**
 * The features of these groups, by their last name: `{ "light-dark": "css.types.color.light-dark" }`.
 * @param {string[]} groups
 */
export function featuresIn(groups) {
  return new Map(
    groups.flatMap((group) => Object.keys(entry(group)).map((name) => [name, `${group}.${name}`])),
  );
}

/**
 * The names of the supported browsers that lack a feature.
 * @param {Use} use
 */
export function lacking({ feature, prefixes = [] }) {
  const support = entry(feature)?.__compat?.support;
  const allowed = [...HARMLESS, ...DETECTED].some((each) => `${feature}.`.startsWith(`${each}.`));
  if (!support || allowed) return [];
  const works = (statement, version) =>
    !(statement.flags || statement.alternative_name) &&
    (!statement.prefix || prefixes.includes(statement.prefix)) &&
    number(statement.version_added) <= version &&
    !(number(statement.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([id, version]) => ![support[id]].flat().some((each) => works(each, version)))
    .map(([id, version]) => `${data.browsers[id].name} ${version}`);
}

/** Versions read "16.4" or "≤37". Any other, such as false or "preview", gives NaN. */
function number(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}
