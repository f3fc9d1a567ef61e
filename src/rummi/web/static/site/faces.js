/** Players' faces. People are round animals and bots are square robots, each a file of its own. */

import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @returns {{value: string, label: string}[]} The faces that a person can choose. */
export const faceChoices = () =>
  Object.entries({
    fox: t("Fox"),
    cat: t("Cat"),
    dog: t("Dog"),
    bear: t("Bear"),
    panda: t("Panda"),
    rabbit: t("Rabbit"),
    owl: t("Owl"),
    frog: t("Frog"),
    penguin: t("Penguin"),
    pig: t("Pig"),
    lion: t("Lion"),
    koala: t("Koala"),
  }).map(([value, label]) => ({ value, label }));

/**
 * A decorative picture, as wide as the CSS property `--face-size`.
 * @param {string | null} [id] One of `faceChoices` or a level's `face`. None gives a neutral one.
 */
export function face(id) {
  const { pathname } = new URL(`faces/${encodeURIComponent(id || "default")}.svg`, import.meta.url);
  return h("img", { class: "face", loading: "lazy", src: pathname, alt: "", draggable: "false" });
}
