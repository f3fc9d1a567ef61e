/** What the room shows of my profile and record: my face at my seat, and what the match did to my rating. */

import { myFace, myName } from "../setup/rooms.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {State | undefined} before @param {Controller} controller */
export function followMySeat(state, before, controller) {
  const seated = state.you.seats.length > 0;
  const finished = state.room.status === "finished";
  // The invitation shows my name, which a browser without its copy has yet to hear.
  if (!before && !seated) {
    import("../setup/profile.js")
      .then(({ profileSettled }) => profileSettled())
      .then(() => isTyping() || controller.set({ myName: myName() }));
  }
  if (seated && !finished && !before?.you.seats.length) showFace(state, controller);
  if (state.you.seats.length === 1 && finished && before?.room.status !== "finished") {
    import("./rating-note.js").then(({ showRating }) => showRating(controller));
  }
}

const isTyping = () => document.activeElement?.matches("input");

/** @param {string} name */
export const rememberName = (name) =>
  import("../setup/profile.js").then(({ changeProfile }) => changeProfile({ name }));

/** On a shared device, my seat is the one with my name, or else the first. @param {State} state @param {Controller} controller */
function showFace({ room, you }, controller) {
  const [name, face] = [myName(), myFace()];
  const seat = you.seats.find((each) => room.seats[each].name === name) ?? you.seats[0];
  if (face && room.seats[seat].face !== face) {
    controller.ask({ type: "face", seat, face });
  }
}
