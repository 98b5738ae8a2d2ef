// The table's list of what has happened. Every device sorts it alike.

import { FEED_LENGTH } from "./limits.js";
import { nameOf } from "./state.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./letters.js").Line} Line */

/**
 * @typedef {Omit<Line, "kind"> & {from: string, name: string, isSecret: boolean}} Item
 * `from` is a device, or empty for a notice to this one. `name` is what its seat was last called.
 */

const SKEW_MS = 300_000; // No phone's clock can pin a line to the top for longer.

/** @type {(state: State, now: number) => number} Later than all that we have seen, whatever our clock says. */
export const nextTime = ({ feed }, now) => Math.max(now, (feed.at(-1)?.at ?? 0) + 1);

/** @typedef {{from: string, isSecret: boolean, now: number}} Arrival */

/** @type {(state: State, arrival: Arrival, line: Line) => Item} It is a guest's if it names another's seat. */
export function itemOf(state, { from, isSecret, now }, { kind: _, ...line }) {
  const had = state.roster.members[from]?.had ?? [];
  const seat = from === state.gm || had.includes(line.seat) ? line.seat : "";
  const at = Math.max(0, Math.min(line.at, now + SKEW_MS));
  return { ...line, seat, at, from, isSecret, name: nameOf(state, seat) };
}

/** @type {(state: State, arrival: Arrival, line: Line) => Item} */
export function add(state, arrival, line) {
  const item = itemOf(state, arrival, line);
  const others = state.feed.filter((it) => keyOf(it) !== keyOf(item));
  state.feed = [...others, ...(line.text ? [item] : [])]
    .sort((a, b) => a.at - b.at || (keyOf(a) < keyOf(b) ? -1 : 1))
    .slice(-FEED_LENGTH);
  return item;
}

export const keyOf = (/** @type {Item} */ { from, id }) => `${from} ${id}`;

/** @type {(state: State, item: Item) => string} Never what the line itself says. */
export function speakerOf(state, { from, seat, name }) {
  if (!from) return "";
  return nameOf(state, seat) || name || (from === state.gm ? "GM" : "A guest");
}

/** @type {(item: Item) => string} */
export const wordsOf = ({ text, isUndone }) => (isUndone ? `Taken back: ${text}` : text);

/** @type {(state: State, seat: string) => string} The id of their latest that still stands, if a sheet made it. */
export const lastRollOf = ({ feed }, seat) =>
  feed.findLast((it) => it.seat === seat && (it.roll || it.isFromBook) && !it.isUndone)?.roll ?? "";
