/** One line under the seats that says why nothing is happening, and what can be done about it. */

import { byId, h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { nextStep } from "./next-step.js";
import { openScoreboard } from "./scoreboard.js";
import { isAway } from "./state.js";
import { action, redraw } from "./widgets.js";

/** @import {Client} from "./client.js" */
/** @import {State} from "./state.js" */

/** A reload should not make anyone look absent. */
const AWAY_AFTER_MS = 3000;

/** The seat that holds up the game by its absence. @param {State} state */
function missingSeat(state) {
  const seat = state.play?.to_move ?? null;
  return seat !== null && isAway(state, seat) && !state.room.seats[seat].stand_in ? seat : null;
}

/**
 * @param {Client} client
 * @param {State} state
 * @param {number | null} missing
 */
function content(client, state, missing) {
  const { room, you } = state;
  /** @type {(text: string) => HTMLElement} */
  const say = (text) => h("p", {}, text);
  /** @type {(seat: number, on: boolean) => () => unknown} */
  const standIn = (seat, on) => () => client.ask({ type: "stand_in", seat, on });

  if (room.status === "lobby") return [];
  if (room.paused && room.status !== "finished") {
    const resume = () => client.ask({ type: "pause", paused: false });
    return [say(t("The match is paused.")), you.host && action(t("Resume"), resume, "gold")];
  }
  if (room.status !== "playing") {
    const scores = action(t("Scores"), () => openScoreboard(client), "on-felt");
    return [scores, ...nextStep(client, state, "gold")];
  }
  const lent = you.seats.find((seat) => room.seats[seat].stand_in);
  if (lent !== undefined) {
    const text = t("A bot is playing for {name}.", { name: room.seats[lent].name });
    return [say(text), action(t("Take over"), standIn(lent, false), "gold")];
  }
  if (missing === null) return you.seats.length ? [] : [say(t("You are watching."))];
  return [
    say(t("{name} is away.", { name: room.seats[missing].name })),
    you.host && action(t("Let a bot stand in"), standIn(missing, true), "on-felt"),
  ];
}

/** @param {Client} client */
export function startBanner(client) {
  /** @type {number | null} */
  let missing = null;
  /** @type {number | undefined} */
  let grace;

  function draw() {
    redraw(byId("banner"), content(client, client.state, grace ? null : missing));
  }

  client.watch(["room", "you", "play", "presence"], (state) => {
    if (missingSeat(state) !== missing) {
      missing = missingSeat(state);
      clearTimeout(grace);
      grace = setTimeout(() => {
        grace = undefined;
        draw();
      }, AWAY_AFTER_MS);
    }
    draw();
  });
}
