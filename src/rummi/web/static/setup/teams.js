/** Who plays together. */

/** @import {Rules} from "../host/answers.js" */

/** A seat and, with partners, the one opposite. @param {Rules} rules @param {number} seat */
export const teamOf = ({ partners }, seat) => (partners ? [seat % 2, (seat % 2) + 2] : [seat]);

/** The first seat of each team, which can stand for it. @param {Rules} rules @param {number} seats */
export const firstSeats = (rules, seats) =>
  [...Array(seats).keys()].filter((seat) => teamOf(rules, seat)[0] === seat);
