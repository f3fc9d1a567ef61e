/** A guest's first screen: who invites, to what, under which rules, and a seat to take. */

import { tileRow } from "../board/tile.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { rememberName } from "./my-seat.js";
import { rulesAtAGlance } from "./rules.js";
import { avatar, shortName } from "./seat-labels.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** The top of the lobby, for guests and players alike. @param {State} state @param {string} title */
export function lobbyHeading({ page }, title) {
  return h(
    "header",
    { class: "lobby-heading" },
    h("div", { class: "lobby-tiles", "aria-hidden": true }, tileRow("b7 o7 J r7")),
    h("h2", { id: "lobby-title" }, title),
    h("p", {}, page.game.blurb),
  );
}

/** @param {State} state @param {Controller} controller */
export function welcome(state, controller) {
  const { room, page } = state;
  const game = page.game.title;
  const title =
    room.host === null
      ? t("A table for {game}", { game })
      : t("{name} invites you to play {game}", { name: room.seats[room.host].name, game });
  const isFull = room.seats.length >= room.max_seats;
  return {
    content: [
      lobbyHeading(state, title),
      company(state, isFull),
      rulesAtAGlance(state, controller),
    ],
    footer: isFull ? t("The table is full. You can stay and watch.") : sitForm(state, controller),
  };
}

/** @param {State} state @param {boolean} isFull */
function company(state, isFull) {
  const letters = state.room.seats.length > 2 ? 8 : 12;
  const seated = state.room.seats.map(({ name }, seat) =>
    h(
      "li",
      { "data-key": name },
      avatar(state, seat),
      h("bdi", {}, shortName(state, seat, letters)),
    ),
  );
  const chair = h("span", { class: "avatar" }, icon("plus"));
  const free = !isFull && h("li", { class: "free" }, chair, t("Your seat"));
  return h("ul", { class: "plain-list company", "aria-label": t("Players") }, seated, free);
}

/** @param {State} state @param {Controller} controller */
function sitForm({ page, myName, sitting }, controller) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name"));
    controller.set({ sitting: true });
    if (await controller.ask({ type: "sit", name })) rememberName(name);
    controller.set({ sitting: false });
  };
  const input = h("input", {
    name: "name",
    value: myName,
    required: true,
    maxlength: page.name_length,
    autocomplete: "nickname",
    enterkeyhint: "go",
    placeholder: t("Your name"),
    "aria-label": t("Your name"),
  });
  const submit = h("button", { class: "button gold large", disabled: sitting }, t("Sit down"));
  return h("form", { id: "sit", class: "input-group", onsubmit }, input, submit);
}
