/** What the server tells a browser about its table; the same as service/wire/outgoing.py. */

/** @typedef {"lobby" | "playing" | "between" | "finished"} Status */
/** @typedef {{name: string, bot: string | null, stand_in: boolean, ready: boolean}} Seat */
/** @typedef {{label: string, value: string, help: string, is_default: boolean}} RuleInForce */

/**
 * @typedef {object} RoomInfo
 * @property {string} code
 * @property {string} url
 * @property {string} game
 * @property {Record<string, any>} rules
 * @property {RuleInForce[]} summary
 * @property {boolean} hints
 * @property {Status} status
 * @property {boolean} paused
 * @property {boolean} starting
 * @property {number} round
 * @property {Seat[]} seats
 * @property {number} host
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {string | null} commitment
 * @property {string | null} round_commitment
 * @property {string | null} rematch
 */

/**
 * @typedef {object} You
 * @property {number[]} seats
 * @property {boolean} host
 * @property {Record<string, string>} keys
 * @property {string | null} entropy_for
 */

/** @typedef {{step: number, turn: number, to_move: number | null, views: Record<string, any>}} Play */

/**
 * @typedef {object} Clock
 * @property {number | null} seat
 * @property {boolean} running
 * @property {number} left
 * @property {number} total
 * @property {number[] | null} banks
 */

/**
 * @typedef {object} RoundScore
 * @property {number[]} scores
 * @property {number | null} winner
 * @property {string} text
 * @property {string} commitment
 * @property {string} seed
 * @property {string[]} mixed
 */

/** @typedef {{rounds: RoundScore[], totals: number[], winners: number[], lowest_wins: boolean}} Scores */
/** @typedef {{number: number, seat: number | null, kind: string, text: string}} LogLine */
/** @typedef {{number: number, name: string | null, text: string}} ChatLine */

/**
 * @typedef {object} State
 * @property {RoomInfo} room
 * @property {You} you
 * @property {Play | null} play
 * @property {Clock | null} clock
 * @property {Scores | null} scores
 * @property {{online: number[], watchers: number}} presence
 * @property {{seat: number, step: number, draft: any} | null} draft
 * @property {Record<string, any>} desks
 * @property {LogLine[]} log
 * @property {ChatLine[]} chat
 */

/**
 * The state after an update: sections are replaced, and lines are added unless it is `full`.
 * @param {State | undefined} state
 * @param {Partial<State> & {full?: boolean}} update
 * @returns {State}
 */
export function updated(state, update) {
  if (update.full || !state) return /** @type {State} */ (update);
  return {
    ...state,
    ...update,
    log: update.log ? [...state.log, ...update.log] : state.log,
    chat: update.chat ? [...state.chat, ...update.chat] : state.chat,
  };
}

/**
 * The seat of this device that is to move now, if any.
 * @param {State} state
 */
export function ownSeatToMove({ room, you, play }) {
  const seat = play?.to_move ?? null;
  if (seat === null || room.status !== "playing" || room.paused) return null;
  return you.seats.includes(seat) && !room.seats[seat].stand_in ? seat : null;
}

/**
 * Whether a person's seat has no browser connected.
 * @param {State} state
 * @param {number} seat
 */
export function isAway({ room, presence }, seat) {
  return !room.seats[seat].bot && !presence.online.includes(seat);
}

/**
 * Any of this device's views, for the fields that mean the same in every game.
 * @param {State} state
 * @returns {{rack_sizes?: number[], racks?: string[] | null, opened?: boolean[],
 *   starter_draws?: [number, string][]}}
 */
export function publicView({ play }) {
  return Object.values(play?.views ?? {})[0] ?? {};
}

/**
 * Whether "you" means this seat and no other.
 * @param {State} state
 * @param {number | null} seat
 */
export function isOnlyMine({ you }, seat) {
  return you.seats.length === 1 && you.seats[0] === seat;
}
