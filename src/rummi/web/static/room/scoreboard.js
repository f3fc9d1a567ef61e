/** The scores: after each round, at the end of the match, and on request. */

import { tileRow } from "../board/tile.js";
import { host } from "../host/current.js";
import { byId, h, icon } from "../site/dom.js";
import { listed, signed, t, tn } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { preferences } from "../site/preferences.js";
import { playSound } from "../site/sounds.js";
import { endMatch, nextStep } from "./next-step.js";
import { shareSent } from "./randomness.js";
import { shownName, totalText } from "./seats.js";
import { isOnlyMine, publicView } from "./state.js";
import { action, openLiveDialog, redraw } from "./widgets.js";

/** @import {Client} from "./client.js" */
/** @import {RoomInfo, Scores, State} from "./state.js" */

/** Time for the last move to play out before the scores cover it. */
const LAST_MOVE_MS = 1600;

/** @param {RoomInfo} room */
function roundTitle({ round, rules, seats }) {
  /** @type {Record<string, number | undefined>} */
  const lengths = { "round-each": seats.length, rounds: rules.rounds };
  const rounds = lengths[rules.match_end];
  return rounds ? t("Round {round} of {rounds}", { round, rounds }) : t("Round {round}", { round });
}

/** @param {State} state */
function verdict(state) {
  const { room, scores } = state;
  if (room.status !== "finished") {
    const last = scores?.rounds.at(-1);
    if (!last) return "";
    return isOnlyMine(state, last.winner) ? t("You win the round!") : last.text;
  }
  if (scores?.winners.length === 1 && isOnlyMine(state, scores.winners[0])) {
    return t("You win the match!");
  }
  const winners = scores?.winners.map((seat) => room.seats[seat].name) ?? [];
  if (winners.length === 0) return t("The match is over.");
  const names = listed(winners);
  return tn("{names} wins the match!", "{names} win the match!", winners.length, { names });
}

/** @param {RoomInfo} room */
export function commitmentNote({ commitment, round_commitment, status }) {
  const promise = t(
    "The server fixes its seed before each deal and shows its hash. Every player’s browser adds randomness, and the seed is revealed after the round.",
  );
  return h(
    "div",
    { class: "stack proof" },
    h("small", {}, promise),
    status === "playing" &&
      h("small", {}, t("Hash for this round"), h("code", {}, round_commitment)),
    commitment && h("small", {}, t("Hash for the next deal"), h("code", {}, commitment)),
  );
}

/**
 * Players from first to last, with the latest round and what was left on their racks.
 * @param {State} state
 * @param {Scores} scores
 * @param {boolean} detailed
 */
function standings(state, { rounds, totals, winners, lowest_wins }, detailed) {
  const last = detailed ? rounds.at(-1) : undefined;
  const racks = detailed ? publicView(state).racks : null;
  const byWins = state.room.rules.match_winner === "rounds-won";
  /** @type {(seat: number) => number} */
  const wins = (seat) => rounds.filter(({ winner }) => winner === seat).length;
  const sign = lowest_wins ? -1 : 1;
  const order = [...totals.keys()].sort(
    (a, b) => (byWins ? wins(b) - wins(a) : 0) || sign * (totals[b] - totals[a]),
  );
  const headings = [
    t("Player"),
    last && t("Round {round}", { round: rounds.length }),
    byWins && t("Wins"),
    t("Total"),
  ].flatMap((heading) => (heading ? [h("th", { scope: "col" }, heading)] : []));

  /** @param {number} seat */
  const figures = (seat) => [
    h(
      "th",
      { scope: "row" },
      h("bdi", {}, shownName(state, seat)),
      winners.includes(seat) && icon("trophy"),
    ),
    last && h("td", { class: sign * last.scores[seat] > 0 && "gain" }, signed(last.scores[seat])),
    byWins && h("td", {}, wins(seat)),
    h("td", { class: "total" }, totalText(totals[seat])),
  ];
  const leftOver = { class: "left-over", colspan: headings.length };
  const players = order.map((seat) =>
    h(
      "tbody",
      { class: winners.includes(seat) && "winner" },
      h("tr", {}, figures(seat)),
      racks?.[seat] && h("tr", {}, h("td", leftOver, tileRow(racks[seat]))),
    ),
  );
  const head = h("thead", {}, h("tr", {}, headings));
  return h("table", { class: "data-table standings" }, head, players);
}

/** @type {(room: RoomInfo, round: number) => string} */
const reviewPath = ({ code }, round) => host.addresses.replay(code, round);

/**
 * @param {string} commitment
 * @param {string[]} mixed
 */
function shareNote(commitment, mixed) {
  const share = shareSent(commitment);
  if (!share) return null;
  const verdict = mixed.includes(share)
    ? t("This browser sent its randomness for this hash, and it went into the deal:")
    : t("This browser sent its randomness for this hash, but it did not go into the deal:");
  return h("small", {}, verdict, h("code", {}, share));
}

/**
 * @param {RoomInfo} room
 * @param {Scores} scores
 */
function everyRound(room, { rounds }) {
  const entries = rounds.map(({ scores, text, seed, commitment, mixed }, index) => {
    const each = room.seats.map(({ name }, seat) => `${name} ${signed(scores[seat])}`);
    const link = { href: reviewPath(room, index + 1), target: "_blank" };
    return h(
      "li",
      { class: "stack proof" },
      h("a", link, t("Review round {round}", { round: index + 1 })),
      h("p", {}, text),
      h("p", {}, each.join(" · ")),
      h("small", {}, t("Hash shown before the deal"), h("code", {}, commitment)),
      h("small", {}, t("Revealed seed"), h("code", { class: "seed" }, seed)),
      mixed.length > 0 &&
        h(
          "small",
          {},
          t("Randomness from the players"),
          mixed.map((value) => h("code", {}, value)),
        ),
      shareNote(commitment, mixed),
    );
  });
  return h(
    "details",
    { class: "fold" },
    h("summary", { "data-key": "rounds" }, t("Every round, and its seed")),
    h(
      "div",
      { class: "stack" },
      h("ol", { class: "plain-list stack" }, entries),
      commitmentNote(room),
    ),
  );
}

/**
 * @param {Client} client
 * @param {State} state
 */
function scoreboard(client, state) {
  const { room, scores, you } = state;
  const finished = room.status === "finished";
  const over = finished || room.status === "between";
  const played = scores?.rounds.length ?? 0;
  const start = room.rules.starting_points ?? 0;
  const review = { class: "button quiet", href: reviewPath(room, played), target: "_blank" };
  const record = { class: "button quiet", ...host.rooms.record(room.code) };
  const mayEnd = you.host && room.status === "between" && room.rules.match_end === "host";
  return [
    finished
      ? h("div", { class: "champion felt" }, icon("trophy"), h("h3", {}, verdict(state)))
      : h("div", {}, h("small", {}, roundTitle(room)), over && h("h3", {}, verdict(state))),
    scores && standings(state, scores, true),
    start > 0 && h("small", {}, t("Everyone began with {points} points.", { points: start })),
    played > 0 &&
      h(
        "div",
        { class: "actions round-links" },
        h("a", review, icon("search"), t("Review this round")),
        h("a", record, icon("download"), t("Record")),
      ),
    played > 0 && scores ? everyRound(room, scores) : commitmentNote(room),
    over &&
      h(
        "div",
        { class: "dialog-footer actions" },
        room.status === "between" && h("small", { class: "countdown" }),
        mayEnd && action(t("End the match"), () => endMatch(client)),
        finished && h("a", { class: "button", href: host.addresses.home }, t("First page")),
        ...nextStep(client, state, "primary"),
      ),
  ];
}

/** @type {HTMLDialogElement | undefined} */
let dialog;

/** @param {Client} client */
export function openScoreboard(client) {
  if (dialog?.open) return;
  dialog = openLiveDialog(client, t("Scores"), (state) => scoreboard(client, state));
}

/** @param {Client} client */
export function startScoreboard(client) {
  /** @type {number | undefined} */
  let delay;

  client.watch(["room"], (state, before) => {
    const { status, round, rematch } = state.room;
    if (rematch && before && !before.room.rematch) location.assign(host.addresses.room(rematch));
    if (before?.room.status === status && before.room.round === round) return;
    clearTimeout(delay);
    if (status === "playing") dialog?.close();
    if (status !== "between" && status !== "finished") return;
    const watched = before?.room.status === "playing" && !preferences().reducedMotion;
    delay = setTimeout(
      () => {
        openScoreboard(client);
        if (before) playSound("win");
        if (status === "finished") announce(verdict(client.state));
      },
      watched ? LAST_MOVE_MS : 0,
    );
  });

  client.watch(["room", "scores"], (state) => {
    byId("scores-section").hidden = !state.play;
    byId("round-title").textContent = roundTitle(state.room);
    if (state.scores?.rounds.length)
      redraw(byId("side-scores"), standings(state, state.scores, false));
  });
}
