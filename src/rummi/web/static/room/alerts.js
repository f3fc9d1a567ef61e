/** Tells of what has just happened: by sound, vibration, notices, speech and the tab's title. */

import { t, tn } from "../site/i18n.js";
import { announce, notify } from "../site/notices.js";
import { preferences } from "../site/preferences.js";
import { playSound, vibrate } from "../site/sounds.js";
import { isUrgent, secondsLeft } from "./clock.js";
import { seatNews } from "./seat-news.js";
import { publicView } from "./sight.js";
import { chatInSight, incomingChat, isOnlyMine, linesSince, ownSeatToMove } from "./state.js";
import { speaker } from "./talk.js";

/** @import {outgoing} from "../host/wire.js" */
/** @import {State} from "./state.js" */

const FLASH_MS = 1000;
/** Catching up after a lost connection should not read out a whole round. */
const SPOKEN_AT_ONCE = 8;

export class Alerts {
  #plainTitle = document.title;
  /** @type {number | undefined} */
  #flasher;
  #warnedInTurn = -1;

  /** A move is told before the turn that follows it. @param {State} state @param {State | undefined} before */
  tell(state, before) {
    tellLog(state, before);
    tellChat(state, before);
    this.#warnOfTime(state);
    tellTurn(state, before);
    this.#showTitle(ownSeatToMove(state) !== null);
    if (!before) return;
    tellSeating(state, before);
    // Fetched with the first move: after the table is shown, and long before a round ends.
    if ((state.play?.step ?? 0) > 1) {
      import("./celebration.js").then(({ celebrate }) => celebrate(state, before));
    }
  }

  /** @param {State} state */
  #warnOfTime(state) {
    const turn = state.play?.turn ?? -1;
    if (!isUrgent(state) || this.#warnedInTurn === turn || ownSeatToMove(state) === null) return;
    this.#warnedInTurn = turn;
    playSound("warn");
    vibrate([60, 80, 60]);
    announce(tn("{n} second left.", "{n} seconds left.", Math.ceil(secondsLeft(state))));
  }

  /** @param {boolean} myTurn */
  #showTitle(myTurn) {
    if (myTurn === (this.#flasher !== undefined)) return;
    clearInterval(this.#flasher);
    const calling = `● ${t("Your turn")} · Rummi`;
    document.title = myTurn ? calling : this.#plainTitle;
    const flash = () => {
      const flashes = !document.hasFocus() && !preferences().muted;
      document.title = flashes && document.title === calling ? this.#plainTitle : calling;
    };
    this.#flasher = myTurn ? setInterval(flash, FLASH_MS) : undefined;
  }
}

/** @param {State} state @param {State | undefined} before */
function tellLog(state, before) {
  // Whoever arrives just after the deal should still learn who starts, and why.
  const news = before
    ? linesSince(state.log, before.log)
    : state.log.slice(-1).filter(({ kind }) => kind === "deal");
  for (const line of news.slice(-SPOKEN_AT_ONCE)) {
    if (line.kind === "deal") tellStarter(state, line);
    else if (line.kind === "hint" && !state.you.seats.includes(line.seat ?? -1)) notify(line.text);
    else if (line.kind !== "leave") announce(line.text);
  }
}

/** Says who starts a round, and why. @param {State} state @param {outgoing.LogLine} deal */
function tellStarter(state, deal) {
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

/** @param {State} state @param {State | undefined} before */
function tellChat(state, before) {
  const line = incomingChat(state, before);
  if (!line) return;
  const said = t("{name}: {text}", { name: speaker(line), text: line.text });
  playSound("chat");
  if (chatInSight(state)) announce(said);
  else notify(said);
}

/** @param {State} state @param {State | undefined} before */
function tellTurn(state, before) {
  const seat = ownSeatToMove(state);
  const goesOn = before && ownSeatToMove(before) !== null && before.play?.turn === state.play?.turn;
  if (seat === null || goesOn) return;
  playSound("turn");
  vibrate(120);
  const { name } = state.room.seats[seat];
  announce(isOnlyMine(state, seat) ? t("Your turn") : t("Your turn, {name}.", { name }));
}

/** @param {State} state @param {State} before */
function tellSeating(state, before) {
  const { room } = state;
  const news = seatNews(state, before);
  if (news.length) notify(news.join(" "));
  if (room.status !== "lobby") return;
  const known = new Set(before.room.seats.map(({ name }) => name));
  for (const { name, bot } of room.seats.filter(({ name }) => !known.has(name))) {
    announce(t("{name} is at the table.", { name }));
    if (!bot) playSound("chat");
  }
}
