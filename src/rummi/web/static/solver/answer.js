/** The best play on the real board, one step at a time. */

import { Board } from "../board/board.js";
import { parseTiles } from "../board/model/faces.js";
import { tileRow } from "../board/tile.js";
import { tileName } from "../board/words.js";
import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { byId, fill, h, icon, iconButton } from "../site/dom.js";
import { isolated, isRightToLeft, t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { hasOptions } from "./options.js";
import { setRules, written } from "./question.js";
import { sharePosition } from "./share.js";

/** @typedef {import("../host/wire.js").solver.Answer} Answer */
/** @typedef {import("../host/wire.js").solver.AnswerStep} Step */
/** @import {Question} from "./question.js" */

/** @param {Question} question @param {Answer} answer */
function summary(question, { played, points, proven, steps }) {
  const tiles = parseTiles(played);
  const goesOut = steps.at(-1)?.rack === "";
  const wanted = question.must_play;
  let headline = tn("Play {n} tile", "Play {n} tiles", tiles.length);
  if (goesOut) headline = t("You can go out!");
  if (!tiles.length) {
    headline = question.opened ? t("Nothing to play: draw a tile") : t("You cannot open yet");
    if (!proven) headline = t("No play was found");
  }
  const notes = [
    !proven && t("The search was cut short, so a better play may exist."),
    proven &&
      wanted &&
      !tiles.includes(wanted) &&
      t("No play has the {tile}.", { tile: tileName(wanted) }),
    !tiles.length && hasOptions(question) && t("That is with your options and rules."),
  ];
  const shed = tn("{n} point", "{n} points", points);
  return [
    h("h2", { tabindex: -1 }, headline, " ", tiles.length > 0 && h("small", {}, shed)),
    ...notes.map((note) => note && h("p", { class: "muted" }, note)),
  ];
}

/** @param {Question} question @param {HTMLElement} place */
async function showDraws(question, place) {
  try {
    const { tiles } = await host.solver.winningDraws(written(question));
    const text = tiles
      ? t("Draw one of these, and you can go out on this table:")
      : t("No single draw would let you go out on this table.");
    fill(place, h("p", {}, text), tiles && tileRow(tiles));
  } catch (error) {
    fill(place, h("p", { class: "notice error" }, reasonOf(error)));
  }
}

/**
 * @param {Question} question
 * @param {Answer} answer
 * @param {{onEdit: () => void, onDrew: () => void, onPlayed: (last: Step) => void}} listeners
 * @returns {() => void} takes it away again
 */
export function showAnswer(question, answer, { onEdit, onDrew, onPlayed }) {
  const { steps } = answer;
  const last = steps.at(-1);
  const expected = parseTiles(last?.table ?? answer.table).length;
  const board = new Board(byId("board"), {
    expected: Math.max(expected, 18),
    inOrder: true,
    announce,
  });
  board.rules = setRules(question);
  let at = 0;

  const texts = [t("The marked tiles of your rack go down. Step through to see how.")];
  texts.push(...steps.map(({ text }) => text));
  const items = texts.map((text, index) =>
    h("li", {}, h("button", { type: "button", onclick: () => go(index) }, text)),
  );
  const counter = h("span", { class: "step-counter" });
  const previous = iconButton("left", t("Previous step"), { onclick: () => go(at - 1) });
  const next = h("button", { class: "button primary large", onclick: () => go(at + 1) });
  const end = iconButton("last", t("Show the finished table"), { onclick: () => go(steps.length) });
  const edit = iconButton("pencil", t("Edit"), { onclick: onEdit });
  const share = iconButton("share", t("Share"), { onclick: sharePosition });
  const played = h("button", { class: "button", onclick: () => last && onPlayed(last) });
  fill(played, icon("check"), t("I played that"));
  const drew = h("button", { class: "button primary", onclick: onDrew }, t("Add the tile I drew"));
  const draws = h("div", { class: "winning-draws", "aria-live": "polite" });
  const ask = { class: "button quiet", onclick: () => showDraws(question, draws) };

  /** @param {number} index 0 is the position before the first step */
  function go(index) {
    if (index < 0 || index > steps.length) return;
    at = index;
    const { table, rack } = steps[at - 1] ?? answer;
    const stays = parseTiles(last?.rack ?? rack);
    const toPlay = parseTiles(rack).filter(
      (face) => !(stays.includes(face) && stays.splice(stays.indexOf(face), 1)),
    );
    board.show({ table, rack, marked: steps[at - 1]?.moved ?? "", drawn: toPlay.join(" ") });
    for (const [each, item] of items.entries()) {
      if (each === at) item.setAttribute("aria-current", "step");
      else item.removeAttribute("aria-current");
    }
    items[at].scrollIntoView({ block: "nearest" });
    fill(counter, isolated(`${at} / ${steps.length}`));
    fill(next, at ? t("Next step") : t("Show me"), icon("right"));
    const isDone = at === steps.length;
    const hadFocus = [next, end].some((button) => button === document.activeElement);
    previous.disabled = at === 0;
    next.disabled = end.disabled = isDone;
    played.classList.toggle("primary", isDone);
    next.classList.toggle("primary", !isDone);
    if (isDone && hadFocus) played.focus();
    if (at) announce(texts[at]);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey }) {
    const isElsewhere = target instanceof Element && target.closest(".board, dialog");
    if (isElsewhere || altKey || !steps.length) return;
    const onwards = isRightToLeft ? "ArrowLeft" : "ArrowRight";
    if (key === "ArrowRight" || key === "ArrowLeft") go(at + (key === onwards ? 1 : -1));
  }

  const dock = fill(
    byId("steps"),
    summary(question, answer),
    last && h("ol", { class: "plain-list step-list" }, items),
    draws,
    h("div", { class: "answer-actions" }, edit, share, last ? played : drew),
    // Last, where Solve was: a second tap there only begins the steps.
    last && h("div", { class: "step-bar" }, previous, counter, end, next),
  );
  if (!last) showDraws(question, draws);
  else if (last.rack) fill(draws, h("button", ask, t("Which draws would let me go out?")));
  go(0);
  dock.querySelector("h2")?.focus();
  addEventListener("keydown", onKey);
  return () => {
    removeEventListener("keydown", onKey);
    board.destroy();
  };
}
