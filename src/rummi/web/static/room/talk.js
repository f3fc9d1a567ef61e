/** The chat and the log of turns: beside the game on a wide screen, else in dialogs. */

import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { randomHex } from "./randomness.js";
import { watchersNote } from "./seat-labels.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {string} id @param {string} label @param {HTMLElement[]} items */
function lines(id, label, items) {
  const scroller = { class: "lines", role: "group", tabindex: 0, "aria-label": label };
  return h("div", scroller, h("ol", { id, class: "plain-list" }, items));
}

/** @param {State} state */
export function log(state) {
  const items = state.log.map(({ number, kind, text }) =>
    h("li", { class: kind, "data-key": number }, text),
  );
  return h("div", { id: "log", class: "panel" }, lines("log-lines", t("Log of turns"), items));
}

/** @param {outgoing.ChatLine} line */
export const speaker = ({ name }) => name ?? t("A watcher");

/** @param {outgoing.ChatLine} line */
const chatLine = (line) =>
  h(
    "li",
    { "data-key": line.number },
    h("bdi", { class: line.name === null ? "speaker watcher" : "speaker" }, speaker(line)),
    " ",
    h("bdi", {}, line.text),
  );

/** On a shared device, whoever last lifted the cover speaks. @param {State} state */
const signingSeat = ({ you, lastHolder }) =>
  you.seats.find((seat) => seat === lastHolder) ?? you.seats[0];

/** @param {State} state @param {Controller} controller */
export function chat(state, controller) {
  const signer = state.you.seats.length > 1 && { name: state.room.seats[signingSeat(state)].name };
  const input = h("input", {
    id: "chat-text",
    value: state.chatText,
    maxlength: state.page.chat_length,
    autocomplete: "off",
    autofocus: state.dialogs.includes("chat"),
    enterkeyhint: "send",
    "aria-label": t("Message"),
    placeholder: signer ? t("{name} says…", signer) : t("Say something"),
    oninput: ({ currentTarget }) => controller.set({ chatText: currentTarget.value }),
  });
  /** @param {SubmitEvent & {currentTarget: HTMLElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const scroller = event.currentTarget.previousElementSibling;
    await send(controller);
    scroller?.scrollTo({ top: 0 });
  };
  const submit = { class: "icon-button", "aria-label": t("Send"), title: t("Send") };
  return h(
    "div",
    { id: "chat", class: "panel" },
    h("small", { id: "watchers" }, watchersNote(state)),
    lines("chat-lines", t("Chat"), state.chat.map(chatLine)),
    h("form", { class: "input-group", onsubmit }, input, h("button", submit, icon("send"))),
  );
}

/** Sends what is typed, and puts it back if it is refused. @param {Controller} controller */
async function send(controller) {
  const { chatText: text } = controller.state;
  if (!text.trim()) return;
  controller.set({ chatText: "" });
  const seat = signingSeat(controller.state) ?? null;
  const sent = await controller.ask({ type: "chat", text, seat, nonce: randomHex(8) });
  if (!sent) controller.set({ chatText: controller.state.chatText || text });
}
