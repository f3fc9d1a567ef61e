/** One line under the seats that says why nothing is happening, and what can be done about it. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";
import { nextStep } from "./next-step.js";
import { missingSeat } from "./state.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/**
 * @param {State} state
 * @param {Controller} controller
 */
export function banner(state, controller) {
  const { room, you } = state;
  /** @type {(text: string) => HTMLElement} */
  const say = (text) => h("p", {}, text);
  /** @type {(seat: number, on: boolean) => () => unknown} */
  const standIn = (seat, on) => () => controller.ask({ type: "stand_in", seat, on });

  if (room.status === "lobby") return [];
  if (room.paused && room.status !== "finished") {
    const resume = () => controller.ask({ type: "pause", paused: false });
    return [say(t("The match is paused.")), you.host && action(t("Resume"), resume, "gold")];
  }
  if (room.status !== "playing") {
    const scores = action(t("Scores"), () => controller.open("scores"), "on-felt");
    return [scores, ...nextStep(state, controller, "gold")];
  }
  const lent = you.seats.find((seat) => room.seats[seat].stand_in);
  if (lent !== undefined) {
    const text = t("A bot is playing for {name}.", { name: room.seats[lent].name });
    return [say(text), action(t("Take over"), standIn(lent, false), "gold")];
  }
  const missing = state.awayAt === null ? missingSeat(state) : null;
  if (missing === null) return you.seats.length ? [] : [say(t("You are watching."))];
  return [
    say(t("{name} is away.", { name: room.seats[missing].name })),
    you.host && action(t("Let a bot stand in"), standIn(missing, true), "on-felt"),
  ];
}
