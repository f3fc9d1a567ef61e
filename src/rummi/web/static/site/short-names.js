/** Names cut to fit a narrow place. */

/**
 * Each name in at most `letters` characters, no two alike: with 7, Alexander and Alexandra
 * become "Ale…der" and "Ale…dra", but Alexander alone is "Alexan…". Under 4 there is no ellipsis.
 * @param {string[]} names
 * @param {number} letters At least 2.
 */
export function shortNames(names, letters) {
  const spelt = names.map((name) => [...name.normalize()]);
  const short = spelt.map((name) => {
    const shared = spelt.map((other) => (other === name ? 0 : sharedStart(name, other)));
    return shorten(name, letters, Math.max(...shared));
  });
  // Where even that leaves two alike, their places in the list tell them apart.
  return short.map((name, at) =>
    short.indexOf(name) === short.lastIndexOf(name)
      ? name
      : `${[...name].slice(0, letters - 1).join("")}${at + 1}`,
  );
}

/** How many letters two names share before they differ. @param {string[]} a @param {string[]} b */
function sharedStart(a, b) {
  const first = a.findIndex((letter, at) => letter !== b[at]);
  return first < 0 ? a.length : first;
}

/** Keeps the first letter after the `shared` ones. @param {string[]} name @param {number} letters @param {number} shared */
function shorten(name, letters, shared) {
  if (name.length <= letters) return name.join("");
  const gap = letters < 4 ? "" : "…";
  const kept = letters - gap.length;
  if (shared < kept || shared === name.length) return name.slice(0, kept).join("") + gap;
  const tail = Math.floor(kept / 2);
  const from = Math.min(shared + (name[shared] === " " ? 1 : 0), name.length - tail);
  const end = name.slice(from, from + tail).filter((letter, at) => at > 0 || letter !== " ");
  return [...name.slice(0, kept - end.length), gap, ...end].join("");
}
