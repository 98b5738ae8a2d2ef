// What devices say to each other, and a check of each kind at the door.

import { LARGEST_LETTER, LONGEST_LINE } from "./limits.js";

/**
 * A line of the feed. A later one with its id takes its place, and with no text it is withdrawn.
 * @typedef {object} Line
 * @property {"line"} kind
 * @property {string} id
 * @property {string} text
 * @property {number} at
 * @property {string} seat Whose it is; empty for the GM's own, or a guest's.
 * @property {string} heading What it is to the journal.
 * @property {string} [roll] The id of the roll on that seat's sheet.
 * @property {boolean} [isUndone]
 * @property {boolean} [isFromBook] A card in the rules rolled it, with no sheet or shared deck.
 */

/**
 * An action for a document that another device writes. With `undoing`, it takes that one back.
 * @typedef {object} Request
 * @property {"request"} kind
 * @property {string} id
 * @property {string} seat The sender's, or `GM`.
 * @property {string} to A seat, or `GM` for the campaign.
 * @property {string} action
 * @property {Record<string, string[]>} fields
 * @property {boolean} [undoing]
 * @property {string} [redoes] The id of the same action, which the GM has undone.
 */

/**
 * A notice's `stands` is the id of a request that it was too late to take back.
 * @typedef {Line | Request
 *   | {kind: "notice", text: string, stands?: string}
 *   | {kind: "claim", seat: string, data?: string, ifFree?: boolean}
 *   | {kind: "copy", seat: string, data: string, granted?: string}
 *   | {kind: "pack-wanted", id: string}
 *   | {kind: "shown", part: string, value: unknown}
 *   | {kind: "own", seat: string, value: object}
 *   | {kind: "seated", claimed: string, seat: string, data: string, updated: string, applied: string[]}
 *   | {kind: "turned-down", claimed: string, text: string}
 *   | {kind: "pack", id: string, json: string}} Letter
 */

/** In place of a seat. */
export const GM = "gm";
/** In place of a device. */
export const ALL = "all";

const DEEPEST = 6; // The engine's parser would die of much more.

/** @typedef {(value: any) => boolean} Check */

/** @type {(longest: number) => Check} */
const text = (longest) => (it) => typeof it === "string" && it.length <= longest;
/** @type {(check: Check) => Check} */
const maybe = (check) => (it) => it === undefined || check(it);
/** @type {(check: Check) => Check} */
const listOf = (check) => (it) => Array.isArray(it) && it.length <= 100 && it.every(check);
/** @type {Check} */
const isObject = (it) => Boolean(it) && typeof it === "object" && !Array.isArray(it);
/** @type {(it: unknown, levels?: number) => boolean} */
const isShallow = (it, levels = DEEPEST) =>
  !it ||
  typeof it !== "object" ||
  (levels > 0 && Object.values(it).every((inner) => isShallow(inner, levels - 1)));
/** @type {Check} */
const flag = (it) => it === undefined || typeof it === "boolean";

const [id, line, long] = [text(200), text(LONGEST_LINE), text(LARGEST_LETTER)];
const HEADINGS = ["roll", "note", "harm", "fell"];

/** @type {Record<Letter["kind"], Record<string, Check>>} */
const SHAPES = {
  line: {
    id,
    text: line,
    at: Number.isSafeInteger,
    seat: id,
    heading: (it) => HEADINGS.includes(it),
    roll: maybe(id),
    isUndone: flag,
    isFromBook: flag,
  },
  request: {
    id,
    seat: id,
    to: id,
    action: line,
    fields: (it) => isObject(it) && listOf(listOf(line))(Object.values(it)),
    undoing: flag,
    redoes: maybe(id),
  },
  notice: { text: line, stands: maybe(id) },
  claim: { seat: id, data: maybe(long), ifFree: flag },
  copy: { seat: id, data: long, granted: maybe(line) },
  "pack-wanted": { id },
  shown: { part: (it) => /^[a-z]{1,20}$/.test(it), value: (it) => isShallow(it) },
  own: { seat: id, value: (it) => isObject(it) && isShallow(it) },
  seated: { claimed: id, seat: id, data: long, updated: id, applied: listOf(id) },
  "turned-down": { claimed: id, text: line },
  pack: { id, json: long },
};

/**
 * @param {any} given
 * @returns {Letter | undefined} With only the keys of its kind. A later release may have others.
 */
export function checked(given) {
  const kind = given?.kind;
  if (typeof kind !== "string" || !Object.hasOwn(SHAPES, kind)) return undefined;
  const checks = Object.entries(SHAPES[/** @type {Letter["kind"]} */ (kind)]);
  if (!checks.every(([key, check]) => check(given[key]))) return undefined;
  return /** @type {Letter} */ ({
    kind,
    ...Object.fromEntries(checks.flatMap(([key]) => (key in given ? [[key, given[key]]] : []))),
  });
}

/** @param {string} [journal] A line of a log's. */
export const headingOf = (journal = "roll") => (HEADINGS.includes(journal) ? journal : "note");
