// Knowing a character again, whichever way it arrives: by its id, or else by its game and seed.

import { isWhole } from "./store.js";

/** @typedef {import("./store.js").Incoming} Incoming */
/** @typedef {import("./store.js").Stored} Stored */

/** @type {(a?: {updated?: string}, b?: {updated?: string}) => number} */
export const newestFirst = (a, b) =>
  (Date.parse(b?.updated ?? "") || 0) - (Date.parse(a?.updated ?? "") || 0);

/** @param {Stored} record */
export const idsOf = ({ id, aliases = [] }) => [id, ...aliases];

/** @param {Incoming} record */
const originOf = ({ kind, game, data }) => JSON.stringify([kind, game, JSON.parse(data).seed]);

/**
 * The stored record that each of `incoming` is, or may be, a copy of.
 * @param {Incoming[]} incoming
 * @param {Stored[]} stored
 * @returns {(Stored | undefined)[]}
 */
export function twinsOf(incoming, stored) {
  const whole = stored.filter(isWhole).sort(newestFirst);
  const byId = new Map(whole.flatMap((it) => idsOf(it).map((id) => [id, it])));
  for (const it of whole) byId.set(it.id, it); // Its own id outranks another's alias.
  const sure = incoming.map(({ id = "", kind, game }) => {
    const twin = byId.get(id);
    return twin?.kind === kind && twin.game === game ? twin : undefined;
  });
  const claimed = new Set(sure);
  /** @type {Map<string, Stored[]>} */
  const byOrigin = new Map();
  for (const it of whole) {
    if (it.kind !== "character" || claimed.has(it)) continue;
    const origin = originOf(it);
    byOrigin.set(origin, [...(byOrigin.get(origin) ?? []), it]);
  }
  return incoming.map((record, index) => {
    const likeness = (/** @type {Stored} */ it) =>
      4 * Number(!it.deleted) +
      2 * Number(it.data === record.data) +
      Number(it.name === record.name);
    const alike = [...(byOrigin.get(originOf(record)) ?? [])];
    return sure[index] ?? alike.sort((a, b) => likeness(b) - likeness(a))[0];
  });
}

/**
 * What several files hold, less any record of which another file has a newer copy.
 * @param {Incoming[][]} files
 * @returns {{record: Incoming, copies: number}[]}
 */
export function newestOf(files) {
  const all = files.flatMap((records, file) => records.map((record) => ({ record, file })));
  /** @type {Map<string, {file: number, copies: number}>} */
  const newest = new Map();
  const keyOf = (/** @type {Incoming} */ it) => (it.id ? `${it.game} ${it.id}` : it.data);
  for (const { record, file } of [...all].sort((a, b) => newestFirst(a.record, b.record))) {
    const best = newest.get(keyOf(record));
    if (!best) newest.set(keyOf(record), { file, copies: 1 });
    else if (best.file !== file) best.copies += 1;
  }
  return all.flatMap(({ record, file }) => {
    const best = newest.get(keyOf(record));
    return best?.file === file ? { record, copies: best.copies } : [];
  });
}
