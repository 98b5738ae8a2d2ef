// The GM's device passes a player's lines on to whoever lacks them, as that phone may be asleep.
// A player's letters to all are nothing but lines, so a reader may count these as the player's own.

import { FEED_LENGTH } from "./limits.js";
import * as streams from "./streams.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {streams.Stream & {after: number}} Overheard A copy of a stream, from just past `after`. */

const timeOf = (/** @type {streams.Kept} */ { letter }) => ("at" in letter ? letter.at : 0);

/** @type {(state: State, author: string, taken: streams.Taken) => void} */
export function keep(state, author, { after, upTo, letters }) {
  state.overheard ??= {};
  state.overheard[author] ??= { after, head: after, kept: [] };
  const [stream, all] = [state.overheard[author], Object.values(state.overheard)];
  for (const [n, letter] of letters)
    if (letter.kind === "line") streams.append(stream, letter, letter.id, n);
  stream.head = upTo;
  // No feed has room for an older one.
  const times = all.flatMap((it) => it.kept.map(timeOf)).sort((a, b) => a - b);
  const since = times.at(-FEED_LENGTH) ?? -Infinity;
  for (const it of all) it.kept = it.kept.filter((line) => timeOf(line) >= since);
}

/** @type {(state: State, reader: string, had: unknown) => {author: string, passed: streams.Stretch}[]} */
export const lackedBy = ({ overheard = {} }, reader, had) =>
  Object.entries(overheard).flatMap(([author, stream]) => {
    const count = streams.countIn(had, author);
    const canHelp = author !== reader && stream.after <= count && count < stream.head;
    return canHelp ? [{ author, passed: streams.stretchFrom(stream, count) }] : [];
  });
