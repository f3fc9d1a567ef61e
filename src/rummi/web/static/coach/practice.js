/** One turn on Sabra's own playing surface, judged by the host, with no room behind it. */

import { mount } from "../games/sabra/table.js";
import { host } from "../host/current.js";
import { HostError, reasonOf } from "../host/errors.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { quietShell } from "./quiet-shell.js";
import { keepWork, workOn } from "./unfinished.js";

/** @import {Move, View} from "../games/sabra/types.js" */
/** @typedef {import("../host/wire.js").exercises.WrittenExercise} Exercise */

/**
 * @typedef {object} PracticeOptions
 * @property {() => void} onSolved
 * @property {() => void} [onSteps] The last hint has shown the steps, now or on an earlier visit.
 * @property {string} [beforeSteps] A sentence to add to the hint before that.
 */

/** What a view says of the rest of a round, where there is none. */
const ALONE = {
  seat: 0,
  starter: 0,
  to_move: 0,
  turn: 0,
  rack_sizes: [],
  racks: null,
  drawn: "",
  may_redeal: false,
  starter_draws: [],
  turns_left: null,
  recent: [],
};
/** The pool of a two-player round after the deal. */
const SHOWN_POOL = 78;
const STEPS_LEVEL = 3;

/**
 * @param {Exercise} exercise
 * @param {Record<string, any>} rules
 * @param {number} level
 * @param {string} [draft] The table of a half-made turn.
 * @returns {Promise<import("../host/wire.js").hints.WrittenHint | null>} Null if the server refused, which the player has been told.
 */
export function fetchHint({ table, rack, opened }, rules, level, draft) {
  return host.coach.hint({ table, rack, opened, rules, level, draft }).catch((error) => {
    notify(reasonOf(error), "error");
    return null;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Exercise} exercise
 * @param {Record<string, any>} rules
 * @param {PracticeOptions} options
 */
export function startPractice(element, exercise, rules, { onSolved, onSteps, beforeSteps }) {
  const { table, rack, opened, needed, draws, keep = "" } = exercise;
  const position = `${table} / ${rack}`;
  const work = workOn(position);
  if (work.hints >= STEPS_LEVEL) onSteps?.();
  let ended = false;

  /** @param {object} changes */
  function remember(changes) {
    Object.assign(work, changes);
    if (!ended) keepWork(position, work);
  }

  /** @param {Partial<View>} changes To the view. @param {boolean} solved */
  function show(changes, solved) {
    const view = { ...ALONE, table, rack, opened: [opened] };
    surface.show({
      view: { ...view, pool_size: draws ? SHOWN_POOL : null, ...changes },
      // A wrong attempt costs nothing here, whatever it cost in the match.
      rules: { ...rules, illegal_table: "refuse" },
      seat: 0,
      names: [t("You")],
      toMove: solved ? null : 0,
      canMove: !solved,
      round: 1,
      step: solved ? 1 : 0,
      draft: solved ? null : work.draft,
      hints: !keep, // They would lay all that they can.
    });
  }

  /** @param {Move} move */
  async function outcomeOf(move) {
    if (move.do !== "play") {
      return { rack: `${rack} ${draws}`, drawn: draws ?? "", pool_size: SHOWN_POOL - 1 };
    }
    const attempt = { table, rack, opened, rules, needed, keep, after: move.table };
    const after = await host.coach.judge(attempt);
    return { ...after, opened: [true] };
  }

  const surface = mount(element, {
    ...quietShell,
    draft: (draft) => remember({ draft }),
    // `desk` is the name under which browsers already keep the layout.
    save: (layout) => remember({ desk: layout }),
    load: () => work.desk ?? null,
    async judge({ table: after }) {
      try {
        await host.coach.judge({ table, rack, opened, rules, needed: 0, after });
        return { objection: null };
      } catch (error) {
        if (!(error instanceof HostError)) throw error;
        // Every broken rule names its tiles, and no failure of the host does.
        const tiles = error.tiles.join(" ");
        return tiles ? { objection: { reason: error.message, tiles, penalty: null } } : null;
      }
    },
    async move(move) {
      try {
        const outcome = await outcomeOf(move);
        if (ended) return null;
        ended = true;
        keepWork(position, null);
        show(outcome, true);
        onSolved();
        return null;
      } catch (error) {
        if (!(error instanceof HostError)) throw error;
        return { code: error.code, reason: error.message, tiles: [] };
      }
    },
    async hint(level) {
      const hint = await fetchHint(exercise, rules, level, work.draft?.table);
      if (!hint || ended) return null;
      if (hint.steps.length) {
        remember({ hints: level });
        onSteps?.();
      }
      const warns = beforeSteps && hint.more && level === STEPS_LEVEL - 1;
      return warns ? { ...hint, text: `${hint.text} ${beforeSteps}` } : hint;
    },
  });
  show({}, false);

  return {
    destroy() {
      ended = true;
      surface.destroy();
      element.replaceChildren();
    },
  };
}
