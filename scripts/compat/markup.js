/** The features that HTML uses. */

/**
 * @param {string} text A template.
 * @returns {import("./features.js").Use[]}
 */
export function usedInMarkup(text) {
  return [...text.matchAll(/<([a-z]\w*)([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const line = text.slice(0, index).split("\n").length;
    const attributes = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)];
    const features = attributes.flatMap(([, name, value]) => ofAttribute(tag, name, value));
    return [`html.elements.${tag}`, ...features].map((feature) => ({ line, feature }));
  });
}

/**
 * @param {string} tag
 * @param {string} name
 * @param {string} [value]
 */
export function ofAttribute(tag, name, value) {
  if (name.startsWith("on")) return ofEvent(name.slice(2));
  const element = `html.elements.${tag}`;
  return [
    `html.global_attributes.${name}`,
    `${element}.${name}`,
    `${element}.${name}.${value}`,
    `${element}.${name}_${value}`,
  ];
}

/** @param {string} name */
export function ofEvent(name) {
  return ["Element", "HTMLElement", "HTMLDialogElement"].map((kind) => `api.${kind}.${name}_event`);
}
