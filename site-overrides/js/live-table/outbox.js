// What has been done on this device, until the tab in charge of the table has taken it.
//
// It is kept beside the documents' logs, so an action and the news of it are stored together.

import { using } from "../saved/connection.js";
import { keyFor, randomText } from "../site.js";

/**
 * @typedef {object} Deed
 * @property {"deed"} kind
 * @property {string} id
 * @property {string} [record] With none, it was rolled on a card or in the tray, or typed.
 * @property {Omit<import("./letters.js").Line, "kind" | "at" | "seat"> & {isSecret: boolean}} [line]
 * @property {Omit<import("./letters.js").Request, "kind" | "seat">} [sent]
 * @property {string} [takenBack] The text of the line that was undone.
 */

/** @typedef {{kind: "command", id: string, name: string, value: string}} Command */
/** @typedef {(Deed | Command) & {key?: [string, string, number]}} Entry */
/** @typedef {Omit<Deed, "id"> | Omit<Command, "id">} Fresh */

const MOST_AT_ONCE = 50;
const rangeOf = (/** @type {string} */ room) =>
  IDBKeyRange.bound(["outbox", room, 0], ["outbox", room, Infinity]);

/** Hears that there is something to take, in every tab. */
export const news = new BroadcastChannel(keyFor("outbox"));
const bell = new BroadcastChannel(keyFor("outbox"));

/** @type {(writing: import("../saved/connection.js").Writing, room: string, entry: Fresh) => Promise<void>} */
export async function put(writing, room, entry) {
  const log = writing.objectStore("log");
  const last = await log.openCursor(rangeOf(room), "prev");
  const key = ["outbox", room, (last?.value.key[2] ?? 0) + 1];
  await log.put({ ...entry, id: randomText(16), key }, key);
}

/** @type {(room: string, entry: Fresh) => Promise<void>} */
export async function add(room, entry) {
  await using(async (db) => {
    const writing = db.transaction(["records", "log"], "readwrite");
    await Promise.all([put(writing, room, entry), writing.done]);
  });
  bell.postMessage(room);
}

/** @param {string} room */
export const of = (room) => ({
  /** @returns {Promise<Entry[]>} */
  read: () => using((db) => db.getAll("log", rangeOf(room), MOST_AT_ONCE)),

  /** @param {Entry[]} entries */
  async strike(entries) {
    await using(async (db) => {
      const { store, done } = db.transaction("log", "readwrite");
      // A tab that has just lost charge may be late, and a key is used again once it is free.
      for (const { id, key = [] } of entries)
        if ((await store.get(key))?.id === id) await store.delete(key);
      await done;
    });
    if (entries.length === MOST_AT_ONCE) bell.postMessage(room);
  },
});
