/** All my matches, a page at a time. */

import { host } from "../host/current.js";
import { outcomeWords, ratingChange } from "../setup/outcomes.js";
import { h, icon, iconButton } from "../site/dom.js";
import { face } from "../site/faces.js";
import { dayText, listed, t, tn } from "../site/i18n.js";
import { findGame } from "./game-record.js";

/** @import {mine} from "../host/wire.js" */
/** @import {Controller, State} from "./page.js" */

/** @param {State} state @param {Controller} controller */
export function matches(state, controller) {
  if (!state.overview) return [];
  const { matches: shown, uncounted } = state.overview;
  if (!shown.matches.length && !uncounted) return [];
  const pending = tn(
    "{n} earlier match is still being counted.",
    "{n} earlier matches are still being counted.",
    uncounted,
  );
  const rows = shown.matches.map((match) => h("li", {}, row(state, match)));
  return [
    h("h2", {}, t("My matches")),
    uncounted > 0 && h("p", { class: "notice" }, pending),
    h("ol", { class: "plain-list rows" }, rows),
    shown.pages > 1 && pager(shown, controller),
  ];
}

/** @param {State} state @param {mine.MatchLine} match */
function row(state, match) {
  const { code, opponents, partner, total } = match;
  const details = [
    dayText(match.ended_at),
    findGame(state, match.game).title,
    match.cut_short ? t("ended early") : tn("{n} point", "{n} points", total),
  ];
  const names = namesOf(opponents);
  const company = partner
    ? t("with {partner}, against {names}", { partner: partner.name, names })
    : t("against {names}", { names });
  const content = [
    face(opponents[0].face),
    h(
      "div",
      {},
      h("p", {}, h("b", { class: match.ending }, outcomeWords(match)), ratingChange(match.rating)),
      h("span", {}, company),
      h("small", {}, details.join(" · ")),
    ),
  ];
  if (!code) return h("div", { class: "match" }, content);
  const link = { class: "match", href: host.addresses.replay(code, 1), title: t("Review") };
  return h("a", link, content, h("span", { class: "visually-hidden" }, t("Review")), icon("right"));
}

/** "Bob and 2 × Widget" @param {mine.Opponent[]} opponents */
function namesOf(opponents) {
  const names = opponents.map(({ name }) => name);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  });
  return listed(counted);
}

/** @param {mine.MatchPage} shown @param {Controller} controller */
function pager({ page, pages }, controller) {
  /** @param {string} picture @param {string} label @param {number} wanted */
  const button = (picture, label, wanted) =>
    iconButton(picture, label, {
      disabled: wanted < 1 || wanted > pages,
      onclick: () => controller.load(wanted),
    });
  return h(
    "div",
    { class: "pager" },
    button("left", t("Newer matches"), page - 1),
    h("small", { role: "status" }, t("Page {page} of {pages}", { page, pages })),
    button("right", t("Older matches"), page + 1),
  );
}
