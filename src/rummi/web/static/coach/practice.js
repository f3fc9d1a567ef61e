/** One turn on Sabra's own playing surface, judged by the host, with no room behind it. */

import { mount } from "../games/sabra/table.js";
import { host } from "../host/current.js";
import { HostError, reasonOf } from "../host/host.js";
import { t } from "../site/i18n.js";
import { notify } from "../site/notices.js";
import { load, save } from "../site/storage.js";
import { quietShell } from "./quiet-shell.js";

/** @import {Move, View} from "../games/sabra/types.js" */
/** @import {Exercise} from "../host/answers.js" */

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
/** The latest half-made turn, so that a reload does not lose it. */
const UNFINISHED = "practice.1";

/**
 * @param {Exercise} exercise
 * @param {Record<string, any>} rules
 * @param {number} level
 * @returns {Promise<import("../host/wire.js").hints.WrittenHint | null>} Null if the server refused, which the player has been told.
 */
export function fetchHint({ table, rack, opened }, rules, level) {
  return host.coach.hint({ table, rack, opened, rules, level }).catch((error) => {
    notify(reasonOf(error), "error");
    return null;
  });
}

/**
 * @param {HTMLElement} element
 * @param {Exercise} exercise
 * @param {Record<string, any>} rules
 * @param {(hints: number) => void} onSolved Given the highest level of hint that was taken.
 */
export function startPractice(element, exercise, rules, onSolved) {
  const { table, rack, opened, needed, draws } = exercise;
  const position = `${table} / ${rack}`;
  const stored = load(UNFINISHED);
  const work = stored?.position === position ? stored : { position, hints: 0, draft: null };
  let ended = false;

  /** @param {object} changes */
  function remember(changes) {
    Object.assign(work, changes);
    if (!ended) save(UNFINISHED, work);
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
      hints: true,
    });
  }

  /** @param {Move} move */
  async function outcomeOf(move) {
    if (move.do !== "play") {
      return { rack: `${rack} ${draws}`, drawn: draws ?? "", pool_size: SHOWN_POOL - 1 };
    }
    const after = await host.coach.judge({ table, rack, opened, rules, needed, after: move.table });
    return { ...after, opened: [true] };
  }

  const surface = mount(element, {
    ...quietShell,
    draft: (draft) => remember({ draft }),
    // `desk` is the name under which browsers already keep the layout.
    save: (layout) => remember({ desk: layout }),
    load: () => work.desk ?? null,
    async move(move) {
      try {
        const outcome = await outcomeOf(move);
        if (ended) return null;
        ended = true;
        save(UNFINISHED, null);
        show(outcome, true);
        onSolved(work.hints);
        return null;
      } catch (error) {
        if (!(error instanceof HostError)) throw error;
        return { code: error.code, reason: error.message, tiles: [] };
      }
    },
    async hint(level) {
      const hint = await fetchHint(exercise, rules, level);
      if (hint) remember({ hints: Math.max(work.hints, level) });
      return hint;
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
