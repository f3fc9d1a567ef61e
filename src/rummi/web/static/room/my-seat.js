/** What the room shows of my profile and record: my face at my seat, and what the match did to my rating. */

import { profile, profileSettled } from "../setup/profile.js";

/** @import {Controller} from "./controller.js" */
/** @import {State} from "./state.js" */

/** @param {State} state @param {State | undefined} before @param {Controller} controller */
export function followMySeat(state, before, controller) {
  const seated = state.you.seats.length > 0;
  const finished = state.room.status === "finished";
  // The invitation shows my name, which a browser without its copy has yet to hear.
  if (!before && !seated) profileSettled().then(() => controller.set({}));
  if (seated && !finished && !before?.you.seats.length) showFace(controller);
  if (state.you.seats.length === 1 && finished && before?.room.status !== "finished") {
    import("./rating-note.js").then(({ showRating }) => showRating(controller));
  }
}

/** On a shared device, my seat is the one with my name, or else the first. @param {Controller} controller */
async function showFace(controller) {
  await profileSettled();
  const { name, face } = profile();
  const { room, you } = controller.state;
  const seat = you.seats.find((each) => room.seats[each].name === name) ?? you.seats[0];
  if (face && seat !== undefined && room.seats[seat].face !== face) {
    controller.ask({ type: "face", seat, face });
  }
}
