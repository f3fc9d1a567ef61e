/** The chat and the log of turns: beside the table on a wide screen, else in dialogs. */

import { openDialog } from "../site/dialogs.js";
import { byId, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { playSound } from "../site/sounds.js";
import { randomHex } from "./randomness.js";
import { watchersNote } from "./seats.js";
import { isOnlyMine, publicView } from "./state.js";

/** @import {Client} from "./client.js" */
/** @import {ChatLine, LogLine, State} from "./state.js" */

/** Catching up after a lost connection should not read out a whole round. */
const SPOKEN_AT_ONCE = 8;

/**
 * Lends a panel of the side column to a dialog.
 * @param {string} title
 * @param {string} id
 */
function openPanel(title, id) {
  const panel = byId(id);
  const place = panel.parentElement;
  openDialog(title, panel).addEventListener("close", () => place?.append(panel));
}

export const openLog = () => openPanel(t("Log of turns"), "log");

export function openChat() {
  byId("open-chat").classList.remove("unread");
  openPanel(t("Chat"), "chat");
  byId("chat-text").focus();
}

/**
 * Adds to a list the lines that it lacks, and returns them.
 * @template {{number: number}} Line
 * @param {HTMLElement} list
 * @param {Line[]} lines
 * @param {(line: Line) => HTMLElement} draw
 */
function appendNew(list, lines, draw) {
  const last = Number(list.dataset.last ?? -1);
  const added = lines.filter(({ number }) => number > last);
  if (added.length === 0) return added;
  list.append(...added.map(draw));
  list.dataset.last = String(added.at(-1)?.number);
  return added;
}

/** @param {LogLine} line */
const drawLogLine = ({ kind, text }) => h("li", { class: kind }, text);

/** @param {ChatLine} line */
const speaker = ({ name }) => name ?? t("A watcher");

/** @param {ChatLine} line */
const drawChatLine = (line) =>
  h(
    "li",
    {},
    h("bdi", { class: line.name === null ? "speaker watcher" : "speaker" }, speaker(line)),
    " ",
    h("bdi", {}, line.text),
  );

/**
 * Says who starts a round, and why.
 * @param {State} state
 * @param {LogLine} deal
 */
function showStarter(state, deal) {
  const { round } = state.room;
  const who = isOnlyMine(state, deal.seat) ? t("Round {round}: you start.", { round }) : deal.text;
  if (publicView(state).starter_draws?.length) {
    // The surface shows the tiles that were drawn.
    announce(`${who} ${t("The highest tile drawn decides.")}`);
  } else {
    const why = round > 1 ? t("Each round starts one seat further on.") : t("The lot decided.");
    notify(`${who} ${why}`);
  }
}

/** Whether anyone on another device could read the chat. @param {State} state */
function hasCompany({ room, you, presence, chat }) {
  const others = room.seats.some(({ bot }, seat) => !bot && !you.seats.includes(seat));
  return others || presence.watchers > 0 || chat.length > 0;
}

/** @param {Client} client */
export function startTalk(client) {
  client.watch(["log"], (state, before) => {
    const added = appendNew(byId("log-lines"), state.log, drawLogLine);
    // Whoever arrives just after the deal should still learn who starts, and why.
    const news = before ? added : added.slice(-1).filter(({ kind }) => kind === "deal");
    for (const line of news.slice(-SPOKEN_AT_ONCE)) {
      if (line.kind === "deal") showStarter(state, line);
      else if (line.kind === "hint" && !state.you.seats.includes(line.seat ?? -1))
        notify(line.text);
      else announce(line.text);
    }
  });

  client.watch(["chat"], ({ chat, room, you }, before) => {
    const lines = byId("chat-lines");
    const line = appendNew(lines, chat, drawChatLine).at(-1);
    if (!line || !before || you.seats.some((seat) => room.seats[seat].name === line.name)) return;
    const said = t("{name}: {text}", { name: speaker(line), text: line.text });
    const inSight = byId("chat").offsetParent !== null;
    byId("open-chat").classList.toggle("unread", !inSight);
    playSound("chat");
    if (inSight) announce(said);
    else notify(said);
  });

  client.watch(["room", "you", "presence", "chat"], (state) => {
    const company = hasCompany(state);
    byId("open-chat").hidden = byId("chat-section").hidden = !company;
    byId("open-log").hidden = company || !state.play;
    byId("watchers").textContent = watchersNote(state);
    byId("log-section").hidden = !state.play;
  });

  byId("open-chat").addEventListener("click", openChat);
  byId("open-log").addEventListener("click", openLog);
  byId("chat-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const input = byId("chat-text", HTMLInputElement);
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    const { you, play } = client.state;
    const seat = you.seats.find((held) => held === play?.to_move) ?? you.seats[0] ?? null;
    const sent = await client.ask({ type: "chat", text, seat, nonce: randomHex(8) });
    if (!sent) input.value ||= text;
    byId("chat-lines").parentElement?.scrollTo({ top: 0 });
  });
}
