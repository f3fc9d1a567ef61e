/** Where the static site's pages are. Web space knows only files, so codes go in the query. */

import { HostError } from "../host/errors.js";
import { pageData } from "../site/dom.js";
import { language as shown, t } from "../site/i18n.js";
import { load, save } from "../site/storage.js";
import { catalogueAddress } from "./language.js";

/** The site's folder, which stays the same from one version to the next. */
export const siteRoot = new URL("../../../", import.meta.url);

/** @param {string} page @param {Record<string, string>} query */
const address = (page, query) => `${page}.html?${new URLSearchParams(query)}`;

/** @type {import("../host/host.js").Addresses} */
export const addresses = {
  home: "./",
  me: "me.html",
  room: (code) => address("table", { code }),
  replay: (code, round) => address("replay", { table: code, round: String(round) }),
  sheets: "score.html",
  sheet: (code) => address("sheet", { code }),
};

/** The code of this page's room or sheet, or an empty one. */
export const codeInAddress = () => new URLSearchParams(location.search).get("code") ?? "";

/** Also turns this page's address into that language's, ready for a reload. @param {string} language */
export async function setLanguage(language) {
  // Only the languages that were used are kept for offline play.
  const catalogue = await fetch(catalogueAddress(language)).catch(() => null);
  if (!catalogue?.ok) {
    throw new HostError(t("The first use of a language needs the network."), "offline");
  }
  save("language", language);
  const page = location.pathname.split("/").at(-1);
  history.replaceState(
    history.state,
    "",
    `../${language}/${page}${location.search}${location.hash}`,
  );
}

/** A link, a bookmark or the way back may lead to another language than the one that was chosen. */
export function followStoredLanguage() {
  const follow = () => {
    const chosen = load("language");
    if (chosen === shown || !Object.hasOwn(pageData("languages"), chosen)) return;
    setLanguage(chosen).then(
      () => location.reload(),
      () => {}, // With no network, this language will do.
    );
  };
  follow();
  addEventListener("pageshow", ({ persisted }) => persisted && follow());
}
