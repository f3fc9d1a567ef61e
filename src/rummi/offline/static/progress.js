/** A strip at the foot of the page while the engine is downloaded, or when that has failed. */

import { fill, h } from "../site/dom.js";
import { t } from "../site/i18n.js";

export class Progress {
  #label = h("span", {}, t("Loading the game…"));
  #bar = h("progress", { max: 100, value: 0, "aria-label": t("Loading the game…") });
  #strip = h("div", { id: "engine-progress", role: "status" }, this.#label, this.#bar);

  constructor() {
    document.getElementById("engine-progress")?.remove();
  }

  /** @param {number} percent of the download, after which Python still has to start. */
  advance(percent) {
    if (percent === 0) document.body.append(this.#strip);
    if (percent < 100) this.#bar.value = percent;
    else {
      this.#bar.removeAttribute("value");
      fill(this.#label, t("Starting the game…"));
    }
  }

  finish() {
    this.#strip.remove();
  }

  /** @param {import("../host/errors.js").HostError} error @param {() => unknown} retry */
  fail({ code, message }, retry) {
    if (code === "left") return this.finish();
    const again = h("button", { type: "button", class: "button", onclick: retry }, t("Try again"));
    fill(this.#strip, h("span", {}, message), code !== "too-old" && again);
    this.#strip.classList.add("failed");
    document.body.append(this.#strip);
  }
}
