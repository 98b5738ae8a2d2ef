// A device's letters to one reader, or to all: numbered, and kept until they are acknowledged.

/** @typedef {import("./letters.js").Letter} Letter */
/** @typedef {{n: number, letter: Letter, size: number, key?: string}} Kept */
/** @typedef {{head: number, kept: Kept[]}} Stream `head` is the last number given. */

/**
 * All that the stream still holds from just past `after`, up to `upTo`.
 * @typedef {{after: number, upTo: number, head: number, letters: [number, unknown][]}} Stretch
 */

/** @typedef {{after: number, upTo: number, letters: [number, Letter][]}} Taken What was new and sound in one. */

export const MOST_AT_ONCE = 50;
const CATCH_UP = { count: MOST_AT_ONCE, size: 64_000 };
const TAIL = { count: 6, size: 16_000 };

/** @returns {Stream} */
export const newStream = () => ({ head: 0, kept: [] });

/**
 * @param {Stream} stream
 * @param {Letter} letter
 * @param {string} [key] It takes the place of any earlier letter with this.
 * @param {number} [n] If it has a number already.
 */
export function append(stream, letter, key, n = stream.head + 1) {
  stream.kept = stream.kept.filter((it) => !key || it.key !== key);
  stream.kept.push({ n, letter, size: sizeOf(letter), key });
  stream.head = n;
}

export const sizeOf = (/** @type {unknown} */ it) =>
  new TextEncoder().encode(JSON.stringify(it)).length;

/**
 * As many of the first as fit, and at least one.
 * @param {Kept[]} kept
 * @param {{count: number, size: number}} room
 */
function fitting(kept, { count, size }) {
  let total = 0;
  const over = kept.findIndex((it, index) => {
    total += it.size;
    return index > 0 && (index >= count || total > size);
  });
  return over < 0 ? kept : kept.slice(0, over);
}

/** @type {(stream: Stream, after: number) => Stretch} For a reader who has had so many. */
export function stretchFrom({ head, kept }, after) {
  const owed = kept.filter((it) => it.n > after);
  const some = fitting(owed, CATCH_UP);
  const upTo = some.length < owed.length ? (some.at(-1)?.n ?? after) : head;
  return { after, upTo, head, letters: some.map((it) => [it.n, it.letter]) };
}

/**
 * The newest few, which is what a reader who has kept up lacks.
 * @param {Stream} stream
 * @param {number} acknowledged By everyone.
 */
export function tail(stream, acknowledged) {
  const owed = stream.kept.filter((it) => it.n > acknowledged).reverse();
  return stretchFrom(stream, owed[fitting(owed, TAIL).length]?.n ?? acknowledged);
}

/** @type {(it: any) => boolean} */
export const isStretch = (it) =>
  [it.after, it.upTo, it.head].every(Number.isSafeInteger) &&
  Array.isArray(it.letters) &&
  it.letters.length <= MOST_AT_ONCE &&
  it.letters.every((/** @type {unknown} */ one) => Array.isArray(one));

/**
 * How much of a sender's stream a heartbeat's writer has had. A heartbeat may hold anything.
 * @type {(had: any, sender: string, which?: number) => number}
 */
export const countIn = (had, sender, which = 0) => Math.trunc(had?.[sender]?.[which]) || 0;
