/** Asks the host whether half-made turns could end as they are, once for each. */

/** @import {Shell, Verdict} from "./surface.js" */

/** How long the page keeps its look while a verdict is on its way, so that nothing flickers. */
const PATIENCE_MS = 300;

/** @typedef {{answer: Promise<Verdict | null>, state: Verdict | "awaited" | "unknown"}} Question */

/** @template Draft */
export class Referee {
  /** By the draft as JSON. @type {Map<string, Question>} */
  #asked = new Map();
  #judge;
  #onNews;

  /** @param {Shell<unknown, Draft>["judge"]} judge @param {() => void} onNews `opinion` has changed. */
  constructor(judge, onNews) {
    this.#judge = judge;
    this.#onNews = onNews;
  }

  /** Verdicts hold only until the next move. */
  forget() {
    this.#asked.clear();
  }

  /** The verdict if it is here; else "awaited" for a moment, then "unknown". @param {Draft} draft */
  opinion(draft) {
    return this.#question(draft).state;
  }

  /** The verdict, however long it takes; null if the host would not say. @param {Draft} draft */
  verdict(draft) {
    return this.#question(draft).answer;
  }

  /** @param {Draft} draft */
  #question(draft) {
    const key = JSON.stringify(draft);
    const known = this.#asked.get(key);
    if (known) return known;
    /** @param {Question["state"]} state */
    const learn = (state) => {
      question.state = state;
      if (this.#asked.get(key) === question) this.#onNews();
    };
    const patience = setTimeout(() => learn("unknown"), PATIENCE_MS);
    const answer = this.#judge(draft).then((verdict) => {
      clearTimeout(patience);
      learn(verdict ?? "unknown");
      // After `learn`, whose redraw would otherwise ask again at once.
      if (!verdict && this.#asked.get(key) === question) this.#asked.delete(key);
      return verdict;
    });
    /** @type {Question} */
    const question = { answer, state: "awaited" };
    this.#asked.set(key, question);
    return question;
  }
}
