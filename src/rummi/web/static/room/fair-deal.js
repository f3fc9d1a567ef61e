/** The hashes and seeds by which players can check each deal. */

import { host } from "../host/current.js";
import { h } from "../site/dom.js";
import { t } from "../site/i18n.js";
import { shareSent } from "./randomness.js";

/** @import {outgoing} from "../host/wire.js" */

/** @param {outgoing.RoomInfo} room */
export function commitmentNote({ commitment, round_commitment, status }) {
  const promise = host.networked
    ? t(
        "The server fixes its seed before each deal and shows its hash. Every player’s browser adds randomness, and the seed is revealed after the round.",
      )
    : t(
        "Rummi fixes its seed before each deal and shows its hash. The seed is revealed after the round.",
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
 * @param {outgoing.RoomInfo} room
 * @param {outgoing.Scores} scores
 */
export function everyRound(room, { rounds }) {
  const entries = rounds.map(({ seed, commitment, mixed }, index) => {
    const link = { href: host.addresses.replay(room.code, index + 1), target: "_blank" };
    return h(
      "li",
      { class: "stack proof" },
      h("a", link, t("Review round {round}", { round: index + 1 })),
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
    h("summary", {}, t("Every round, and its seed")),
    h(
      "div",
      { class: "stack" },
      h("ol", { class: "plain-list stack" }, entries),
      commitmentNote(room),
    ),
  );
}
