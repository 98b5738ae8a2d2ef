// How much a table takes. docs/manual/live-table.md states each of these.

export const LARGEST_MESSAGE = 512_000;
export const LARGEST_LETTER = 300_000;
export const LARGEST_PACK = 200_000;
export const LONGEST_LINE = 2000;
export const MOST_DEVICES = 16;
export const MOST_CHARACTERS = 12;
export const FEED_LENGTH = 200;

/** Lets through so many a second from each source, after a first burst. */
export class Allowance {
  /** @type {Map<string, {left: number, at: number}>} */
  #sources = new Map();

  /**
   * @param {number} rate
   * @param {number} burst
   * @param {() => number} now
   */
  constructor(rate, burst, now) {
    this.rate = rate;
    this.burst = burst;
    this.now = now;
  }

  /** @param {string} source */
  allows(source, count = 1) {
    const now = this.now();
    const { left, at } = this.#sources.get(source) ?? { left: this.burst, at: now };
    const saved = Math.min(this.burst, left + (Math.max(0, now - at) * this.rate) / 1000);
    this.#sources.set(source, { left: saved < count ? saved : saved - count, at: now });
    return saved >= count;
  }
}
