// The database of saved records: reaching it, and telling every tab what happens there.

import { Database, storageTrouble } from "../database.js";
import { keyFor, remember } from "../site.js";
import { DIDNT_LOAD } from "../updates.js";
import * as lastViews from "./last-views.js";

/** @typedef {import("../../vendor/idb.js").IDBPTransaction<unknown, string[], "readwrite">} Writing */

export const FORMAT = 1;
export const NEWER = "A newer Rollbook saved this. Nothing was changed: reload the page.";

const channel = new BroadcastChannel(keyFor("saved"));
/** Hears "change", from this tab and from others, "trouble", and "table" for news of a live one. */
export const events = new EventTarget();
channel.onmessage = ({ data }) => changed(data);

/** @param {string} detail The record's id; empty for any. */
export const changed = (detail) => events.dispatchEvent(new CustomEvent("change", { detail }));

/** @param {string} detail */
export const notify = (detail) => events.dispatchEvent(new CustomEvent("trouble", { detail }));

/** @param {unknown} error */
export function report(error) {
  console.warn(error);
  const { name = "", message = "" } = error instanceof Error ? error : {};
  const told = name === "VersionError" ? NEWER : [NEWER, DIDNT_LOAD].find((it) => it === message);
  const detail = told ?? storageTrouble(error);
  notify(detail);
  return detail;
}

const database = new Database(keyFor("saved"), FORMAT, (db) => {
  db.createObjectStore("records", { keyPath: "id" });
  db.createObjectStore("log");
});

/** @type {Database["use"]} */
export const using = (work) => database.use(work);

/**
 * All of `work` is stored, or none of it.
 * @template T
 * @param {string} id Of the record that changes; empty for several.
 * @param {(writing: Writing) => Promise<T>} work
 */
export async function write(id, work) {
  const [result] = await using((db) => {
    const writing = db.transaction(["records", "log"], "readwrite");
    const working = work(writing).catch((error) => {
      if (!writing.error) writing.abort();
      throw error;
    });
    return Promise.all([working, writing.done]);
  });
  remember("changed", String(Date.now()));
  lastViews.drop(id);
  channel.postMessage(id);
  changed(id);
  return result;
}
