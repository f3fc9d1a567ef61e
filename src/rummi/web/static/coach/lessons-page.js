/** The list of lessons: what is finished, and which comes next. */

import { drawPictures } from "./pictures.js";
import { count } from "./progress.js";

drawPictures();

// Also on the way back from a lesson, when the browser restores this page as it was.
addEventListener("pageshow", () => {
  const cards = [...document.querySelectorAll("[data-lesson]")];
  const open = cards.filter((card) => !count(`finished.${card.getAttribute("data-lesson")}`));
  for (const card of cards) {
    card.classList.toggle("finished", !open.includes(card));
    card.classList.toggle("next", card === open[0]);
  }
});
