/** The lines under the seats that say why nothing is happening, and what can be done about it. */

import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";
import { nextStep } from "./next-step.js";
import { inMatch, missingSeat } from "./state.js";
import { waiting } from "./waiting.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {Controller} controller */
export function banner(state, controller) {
  const lines = {
    own: ownPart(state, controller),
    match: holdUp(state, controller),
    offer: state.room.status === "lobby" ? [] : (state.calls?.offer(state, controller) ?? []),
  };
  return Object.entries(lines).map(
    ([key, parts]) => parts.length > 0 && h("div", { "data-key": key }, parts),
  );
}

/** Why this device is not playing. @param {State} state @param {Controller} controller */
function ownPart(state, controller) {
  const { room, you } = state;
  /** @param {string} text */
  const say = (text) => h("span", {}, text);
  if (you.removed) return [say(t("The host removed you from this table."))];
  if (!inMatch(state)) return [];
  if (you.seats.length === 0) return [say(t("You are watching."))];
  const seat = you.seats.find((held) => room.seats[held].stand_in);
  if (seat === undefined) return [];
  return [
    say(t("A bot is playing for {name}.", { name: room.seats[seat].name })),
    action(t("Take over"), () => controller.ask({ type: "stand_in", seat, on: false }), "gold"),
  ];
}

/** Why the match does not go on. @param {State} state @param {Controller} controller */
function holdUp(state, controller) {
  const { room, you } = state;
  if (room.status === "lobby") return [];
  if (room.deserted) return [h("span", {}, t("Paused until a player is back."))];
  if (room.paused && inMatch(state)) {
    const resume = () => controller.ask({ type: "pause", paused: false });
    const why = waiting(state, controller, t("The match is paused."), "gold");
    return [...why, you.host && action(t("Resume"), resume, "gold")];
  }
  if (room.status !== "playing") {
    const scores = action(t("Scores"), () => controller.open("scores"), "on-felt");
    return [scores, ...nextStep(state, controller, "gold")];
  }
  const seat = state.awayAt === null ? missingSeat(state) : null;
  if (seat === null) return [];
  // Being away is the rule in a slow game, and nothing to mend.
  if (room.slow) return state.calls?.slowWait(state, seat) ?? [];
  const isNamed = seat === room.host && state.hostWait !== null;
  const reason = isNamed ? "" : t("{name} is away.", { name: room.seats[seat].name });
  const standIn = () => controller.ask({ type: "stand_in", seat, on: true });
  return [
    ...waiting(state, controller, reason, "gold"),
    you.host && action(t("Let a bot stand in"), standIn, "gold"),
    state.calls?.nudge(state, seat, you.host || state.hostWait === 0) ?? null,
  ];
}
