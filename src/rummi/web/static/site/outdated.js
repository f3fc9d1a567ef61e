// Swaps the page for a plain message in a browser that is too old, so it is in the oldest syntax.
// `toSorted` came with iOS 16.0, Firefox 115 and Chrome 110, the very versions that Rummi needs.
if (!Array.prototype.toSorted) document.documentElement.setAttribute("data-outdated", "");
