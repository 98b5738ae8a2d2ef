// The engine, which is the Python that started this script.
import { createInterface } from "node:readline";

const waiting = [];
createInterface({ input: process.stdin }).on("line", (line) => waiting.shift()(JSON.parse(line)));

export const ask = (request) =>
  new Promise((resolve) => {
    waiting.push(resolve);
    process.stdout.write(`${JSON.stringify(request)}\n`);
  });

export function finish(report) {
  process.stdout.write(`report ${JSON.stringify(report)}\n`, () => process.exit(0));
}

/** Seeds all that draws on `crypto.getRandomValues`, and gives a source of its own. */
export function seeded(seed) {
  const source = (start) => {
    let state = start;
    return () => {
      state = (state + 0x6d2b79f5) | 0; // Mulberry32.
      let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
      return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    };
  };
  const bytes = source(seed * 2 + 1);
  crypto.getRandomValues = (array) => {
    for (const at of array.keys()) array[at] = bytes() * 256;
    return array;
  };
  const random = source(seed * 2);
  return { random, pick: (list) => list[Math.floor(random() * list.length)] };
}
