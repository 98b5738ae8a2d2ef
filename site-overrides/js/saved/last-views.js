// The HTML that the last few sheets had, so that one reopens before the engine has started.
// Only this site's engine writes it, and it is in no record, so no file ever holds it.

import { ASSETS, recall, remember } from "../site.js";

/** @typedef {{id: string, stamp: string, slots: Record<string, string>}} View */

const KEPT = 4;
const LARGEST = 100_000; // The journal needs the rest of localStorage.

/** A view fits only the record, the build and the packs that it was drawn from. */
const stampOf = (/** @type {import("./store.js").Stored} */ { revision, updated, data }) =>
  JSON.stringify([revision, updated, data.length, ASSETS.href, recall("packs")]);

/** @returns {View[]} */
function all() {
  try {
    return [...JSON.parse(recall("last-views") ?? "[]")];
  } catch {
    return [];
  }
}

/** @param {import("./store.js").Stored} record */
export const of = (record) =>
  all().find((it) => it?.id === record.id && it.stamp === stampOf(record))?.slots;

/** @type {(record: import("./store.js").Stored, slots: View["slots"]) => void} */
export function keep(record, slots) {
  const others = all().filter((it) => it?.id !== record.id);
  const own =
    JSON.stringify(slots).length < LARGEST
      ? [{ id: record.id, stamp: stampOf(record), slots }]
      : [];
  remember("last-views", JSON.stringify([...own, ...others].slice(0, KEPT)));
}
