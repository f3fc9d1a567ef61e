/** Mounts the game's surface for the right seat, and covers it between people who share a device. */

import { byId } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { announce } from "../site/notices.js";
import { playSound } from "../site/sounds.js";
import { seatElement } from "./seats.js";
import { ownSeatToMove } from "./state.js";

/** @import {Client} from "./client.js" */
/** @import {State} from "./state.js" */
/** @import {Shell, Mount, Surface} from "../games/surface.js" */

/** Long enough to see the tile that you drew before the cover hides your rack. */
const LINGER_MS = 1200;

/**
 * @param {Client} client
 * @param {Mount} mount
 */
export function startStage(client, mount) {
  const element = byId("surface");
  const cover = byId("cover");
  /** @type {{surface: Surface, seat: number | null, round: number} | null} */
  let mounted = null;
  /** @type {number | null} On a shared device, the seat whose owner last lifted the cover. */
  let holder = null;
  /** @type {number | undefined} */
  let linger;
  let shownStep = 0;
  let shownDraft = "null";

  /**
   * @param {number | null} seat
   * @param {number} round
   * @returns {Shell}
   */
  const shellFor = (seat, round) => ({
    move: async (move) => (seat === null ? null : client.move(seat, shownStep, move)),
    hint: async (level) => (seat === null ? null : client.hint(seat, shownStep, level)),
    draft: (draft) => seat !== null && client.saveDraft(seat, shownStep, draft),
    save: (saved) => seat !== null && client.saveDesk(seat, { round, saved }),
    load() {
      const desk = seat === null ? null : client.state.desks[seat];
      return desk?.round === round ? desk.saved : null;
    },
    announce,
    sound: playSound,
    seatElement,
  });

  /** A player at the keyboard loses their place when the surface or the cover goes. */
  function offerFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && !(cover.hidden && cover.contains(focused))) return;
    const stop = [...element.querySelectorAll('[tabindex="0"]')].at(-1);
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }

  function unmount() {
    mounted?.surface.destroy();
    mounted = null;
    shownDraft = "null";
    element.replaceChildren();
  }

  /**
   * @param {State} state
   * @param {number | null} seat
   */
  function show(state, seat) {
    const { room, play } = state;
    if (!play) return;
    if (mounted?.seat !== seat || mounted.round !== room.round) {
      unmount();
      mounted = { surface: mount(element, shellFor(seat, room.round)), seat, round: room.round };
      if (shownStep > 0) requestAnimationFrame(offerFocus);
    }
    if (shownStep !== play.step) shownDraft = "null";
    shownStep = play.step;
    const draft = currentDraft(state);
    mounted.surface.show({
      view: play.views[seat ?? "watcher"],
      rules: room.rules,
      seat,
      names: room.seats.map(({ name }) => name),
      toMove: room.status === "playing" ? play.to_move : null,
      canMove: seat !== null && seat === ownSeatToMove(state),
      paused: room.paused,
      round: room.round,
      step: play.step,
      draft: seat === play.to_move ? draft : null,
      hints: room.hints,
    });
    showDraft(state);
  }

  /** @param {State} state */
  function showDraft(state) {
    const { play, you } = state;
    // This device gets its own seats' drafts unmasked, so they are not for the seat on show.
    if (!play || play.to_move === null || you.seats.includes(play.to_move)) return;
    const draft = currentDraft(state);
    if (JSON.stringify(draft) !== shownDraft) mounted?.surface.showDraft(draft);
    shownDraft = JSON.stringify(draft);
  }

  /** @param {string} name */
  function showCover(name) {
    unmount();
    holder = null;
    byId("cover-title").textContent = t("Pass the device to {name}", { name });
    byId("uncover").textContent = t("I am {name}: show my tiles", { name });
    if (!cover.hidden) return;
    cover.hidden = false;
    byId("uncover").focus();
  }

  function draw() {
    const { state } = client;
    const { seats } = state.you;
    clearTimeout(linger);
    element.hidden = !state.play;
    const stays = holder !== null && seats.includes(holder) && mounted?.round === state.room.round;
    const next = ownSeatToMove(state);
    if (seats.length < 2 || next === null || (stays && next === holder)) {
      if (!stays) holder = null;
      cover.hidden = true;
      show(state, seats.length === 1 ? seats[0] : holder);
    } else if (stays) {
      show(state, holder);
      linger = setTimeout(showCover, LINGER_MS, state.room.seats[next].name);
    } else showCover(state.room.seats[next].name);
  }

  byId("uncover").addEventListener("click", () => {
    holder = ownSeatToMove(client.state);
    cover.hidden = true;
    show(client.state, holder);
    offerFocus();
  });

  client.watch(["room", "you", "play"], draw);
  client.watch(["draft"], showDraft);
}

/** @param {State} state */
function currentDraft({ draft, play }) {
  return draft && draft.step === play?.step ? draft.draft : null;
}
