// Which devices are at the table, by when each was last heard.

const AWAY_MS = 100_000; // A tab in the background may run its timers only once a minute.
const ANSWER_MS = 5000;
const FIRST_ANSWERS_MS = 3000;

export class Presence {
  /** @type {Map<string, {until: number, run: unknown, build: string}>} */
  #heard = new Map();

  /** @param {() => number} now */
  constructor(now) {
    this.now = now;
    this.begunAt = now();
  }

  /** Until then, silence doesn't mean that anyone is away. */
  get hasJustBegun() {
    return this.now() - this.begunAt < FIRST_ANSWERS_MS;
  }

  get builds() {
    return [...new Set([...this.#heard.values()].map((it) => it.build))];
  }

  /** @param {string} id */
  has(id) {
    return this.now() < (this.#heard.get(id)?.until ?? -Infinity);
  }

  /** @type {(id: string, run: unknown, build: unknown) => void} */
  heard(id, run, build) {
    this.#heard.set(id, { until: this.now() + AWAY_MS, run, build: String(build).slice(0, 20) });
  }

  /** @type {(id: string, run: unknown) => void} The end of an earlier run means nothing. */
  left(id, run) {
    const it = this.#heard.get(id);
    if (it && it.run === run) it.until = -Infinity;
  }

  /** We have said hello. Whoever doesn't answer has left, while we weren't there to be told. */
  awaitAnswers() {
    for (const it of this.#heard.values()) it.until = Math.min(it.until, this.now() + ANSWER_MS);
  }

  /** @param {string} id */
  forget(id) {
    this.#heard.delete(id);
  }
}
