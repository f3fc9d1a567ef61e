/** What a finished match did to my rating. */

import { host } from "../host/current.js";
import { reasonOf } from "../host/errors.js";
import { ratingChange, ratingWords } from "../setup/outcomes.js";
import { h, icon } from "../site/dom.js";
import { t } from "../site/i18n.js";

/** @param {import("./controller.js").Controller} controller */
export function showRating(controller) {
  host.me.glance().then(({ outcomes }) => {
    const outcome = outcomes[controller.state.room.code];
    if (outcome) controller.set({ ratingNote: () => ratingNote(outcome) });
  }, reasonOf);
}

/** @param {import("../host/wire.js").mine.Outcome} outcome */
function ratingNote({ rating }) {
  const title = rating?.change === null ? t("Your first rating") : t("Your rating");
  const words = rating
    ? h("span", {}, h("small", {}, title), h("b", {}, ratingWords(rating)))
    : h("small", {}, t("Not rated: only rounds with a winner and without help count."));
  const link = { class: "rating-note", href: host.addresses.me };
  return h("a", link, words, ratingChange(rating), icon("right"));
}
