/** The scores: after each round, at the end of the match, and on request. */

import { host } from "../host/current.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { action } from "./action.js";
import { clockText, secondsLeft } from "./clock.js";
import { commitmentNote, everyRound } from "./fair-deal.js";
import { endMatch, nextStep } from "./next-step.js";
import { resultHeading, verdict } from "./result.js";
import { earlierRounds, roundTitle, standings } from "./standings.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state */
function countdown(state) {
  if (state.room.status !== "between" || state.clock?.seat !== null) return null;
  const time = clockText(secondsLeft(state));
  return h("small", { class: "countdown" }, t("The next round starts in {time}.", { time }));
}

/**
 * @param {State} state
 * @param {Controller} controller
 */
export function scoreboard(state, controller) {
  const { room, scores, you } = state;
  const finished = room.status === "finished";
  const over = finished || room.status === "between";
  const played = scores?.rounds.length ?? 0;
  const ending = scores?.rounds.at(-1)?.text;
  const start = Number(room.rules.starting_points ?? 0);
  const review = {
    class: "button quiet",
    href: host.addresses.replay(room.code, played),
    target: "_blank",
  };
  const record = { class: "button quiet", ...host.rooms.record(room.code) };
  const mayEnd = you.host && room.status === "between" && room.rules.match_end === "host";
  return [
    over ? resultHeading(state) : h("small", {}, roundTitle(room)),
    state.ratingNote?.(),
    scores?.lowest_wins && h("small", {}, t("Points count against you: the lowest total wins.")),
    scores && standings(state, scores, true),
    !(over && ending === verdict(state)) && ending && h("small", {}, ending),
    start > 0 && h("small", {}, t("Everyone began with {points} points.", { points: start })),
    played > 0 &&
      h(
        "div",
        { class: "actions round-links" },
        h("a", review, icon("search"), t("Review this round")),
        h("a", record, icon("download"), t("Record")),
      ),
    scores && earlierRounds(state, scores),
    played > 0 && scores ? everyRound(room, scores) : commitmentNote(room),
    over &&
      h(
        "div",
        { class: "dialog-footer actions" },
        countdown(state),
        mayEnd && action(t("End the match"), () => endMatch(controller)),
        finished && h("a", { class: "button", href: host.addresses.home }, t("First page")),
        ...nextStep(state, controller, "primary"),
      ),
  ];
}
