// The tables that this device has been at, with their keys. No backup reads this database.

import { Database } from "../database.js";
import { NEWER } from "../saved/connection.js";
import { keyFor } from "../site.js";
import { FORMAT } from "./state.js";

/** @typedef {import("./state.js").State} State */

export class Overtaken extends Error {}
export class Unknown extends Error {}

const database = new Database(keyFor("tables"), FORMAT, (db) => {
  db.createObjectStore("tables", { keyPath: "room" });
});

/** @returns {Promise<State[]>} */
export const all = () => database.use((db) => db.getAll("tables"));

/**
 * Read one and write it back, with no other tab in between.
 * @type {(room: string, change: (held?: State) => State) => Promise<State>}
 */
export function update(room, change) {
  return database.use(async (db) => {
    const { store, done } = db.transaction("tables", "readwrite");
    /** @type {State | undefined} */
    const held = await store.get(room);
    if (held && held.format > FORMAT) throw new Error(NEWER);
    const next = change(held);
    await Promise.all([store.put(next), done]);
    return next;
  });
}

/** @param {string} room For the tab that takes charge. Any other's saves then fail. */
export const takeOver = (room) =>
  update(room, (held) => {
    if (!held) throw new Unknown();
    return { ...held, run: held.run + 1 };
  });

/** @param {State} state */
export async function save(state) {
  await update(state.room, (held) => {
    if (held?.run !== state.run || held.keys.id !== state.keys.id) throw new Overtaken();
    return state;
  });
}
