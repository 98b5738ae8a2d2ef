// The GM's device passes a player's lines on to whoever lacks them, as that phone may be asleep.
// A player's letters to all are nothing but lines, so the GM's feed holds what is left of them.

import * as streams from "./streams.js";

/** @typedef {import("./state.js").State} State */

/** @type {(state: State, author: string) => number} Of their letters to all. */
export const countOf = ({ taken }, author) => taken[author]?.[0] ?? 0;

/** @type {(state: State, author: string, had: number) => streams.Stretch} As they would send it. */
export function stretchOf(state, author, had) {
  const head = countOf(state, author);
  const kept = state.feed
    .filter((it) => it.from === author && !it.isSecret)
    .map(({ n = head, id, text, at, seat, heading, roll, isUndone }) => {
      /** @type {import("./letters.js").Line} */
      const letter = { kind: "line", id, text, at, seat, heading, roll, isUndone };
      return { n, letter, size: streams.sizeOf(letter) };
    });
  return streams.stretchFrom({ head, kept: kept.sort((a, b) => a.n - b.n) }, had);
}
