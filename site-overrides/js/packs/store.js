// A visitor's own packs, as the files that they gave, in IndexedDB. For pages and workers.

import { Database } from "../database.js";
import { keyFor } from "../site.js";

/**
 * @typedef {object} Files
 * @property {string} label The name of the file or folder.
 * @property {Record<string, ArrayBuffer | null>} files One that is too large is left unread.
 * @property {string} stamp New for each loading.
 * @property {boolean} [isNew] It is being loaded, and so must pass all of today's checks.
 */

/**
 * Only one that is a whole game has `css`, which is its colours.
 * @typedef {Files & {id: string, name: string, game: string, on: boolean, added: number, css?: string}} Stored
 */

export const FORMAT = 1;

/**
 * `merged` is only a cache: each game's rules with the packs that are on, under what made them.
 * @type {Database["use"]}
 */
export function using(work) {
  const database = new Database(keyFor("packs"), FORMAT, (db) => {
    db.createObjectStore("packs", { keyPath: "id" });
    db.createObjectStore("merged");
  });
  return database.use(work).finally(database.letGo);
}

/** @returns {Promise<Stored[]>} In the order that they apply. */
export async function all() {
  const packs = await using((db) => db.getAll("packs"));
  return packs.sort((a, b) => a.added - b.added);
}
