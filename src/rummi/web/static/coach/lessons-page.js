/** The list of lessons: what is finished, and which comes next. */

import { onProfile } from "../setup/profile.js";
import { isMarked } from "../setup/progress.js";
import { drawPictures } from "./pictures.js";

drawPictures();

function showProgress() {
  const cards = [...document.querySelectorAll("[data-lesson]")];
  const open = cards.filter((card) => !isMarked(`finished.${card.getAttribute("data-lesson")}`));
  for (const card of cards) {
    card.classList.toggle("finished", !open.includes(card));
    card.classList.toggle("next", card === open[0]);
  }
}

// Also on the way back from a lesson, when the browser restores this page as it was.
addEventListener("pageshow", showProgress);
onProfile(showProgress);
