/**
 * Turns the preferences into attributes of <html>: data-theme (light, dark), data-tiles (normal,
 * large) and data-motion (full, reduced). A classic script, so that it runs before the first paint.
 */
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");

  /** @type {Partial<import("./preferences.js").Preferences>} */
  let chosen = {};
  try {
    const root = document.querySelector('meta[name="site-root"]')?.getAttribute("content");
    const prefix = root ? `rummi:${new URL(root, location.href).pathname}:` : "rummi.";
    chosen = JSON.parse(localStorage.getItem(`${prefix}preferences`) ?? "null") ?? {};
  } catch {
    // Without storage, the device's own settings hold.
  }

  const apply = () => {
    const { dataset } = document.documentElement;
    const { theme = "auto", largeTiles, reducedMotion } = chosen;
    dataset.theme = theme === "dark" || (theme === "auto" && dark.matches) ? "dark" : "light";
    dataset.tiles = largeTiles ? "large" : "normal";
    dataset.motion = (reducedMotion ?? still.matches) ? "reduced" : "full";
  };

  apply();
  dark.addEventListener("change", apply);
  still.addEventListener("change", apply);
  addEventListener("preferences", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply();
  });
}
