// Whether a document is at a live table. The code for that loads only if this device is at one.

import { recall } from "../site.js";

/** @typedef {import("./store.js").Line} Line */
/** @typedef {import("./connection.js").Writing} Writing */

/**
 * @typedef {object} Change
 * @property {Line} [line]
 * @property {Line} [undone]
 * @property {Line} [before] What the undo uncovers.
 * @property {string} [undoer] The seat that asked for the undo, if it wasn't this one.
 * @property {Line["sent"]} [retold] What the GM's device is to be told after it.
 */

/**
 * @typedef {object} Seat
 * @property {object} context For the engine.
 * @property {(writing: Writing, change: Change) => Promise<void>} tell
 * @property {(writing: Writing, line: Line) => Promise<void>} mark It has become secret, or open.
 */

/** @type {((record: string, sender?: string) => Seat | undefined) | undefined} */
let lookUp;

/**
 * The table's code hands it over as it loads. To import it later would be a fetch, which fails
 * while a page is being left, and a request from the table would then be refused for good.
 * @param {NonNullable<typeof lookUp>} it
 */
export function findSeatsWith(it) {
  lookUp = it;
}

/** @type {(record: string, sender?: string) => Promise<Seat | undefined>} */
export async function seatOf(record, sender) {
  if (!recall("table")) return undefined;
  if (!lookUp) await import("../live-table/current.js").catch(() => {});
  return lookUp?.(record, sender);
}
