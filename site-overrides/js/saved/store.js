// Saved characters and GM's screens, in IndexedDB. Nothing here needs the engine.

import { openDB } from "../../vendor/idb.js";
import { keyFor, randomText, recall, remember } from "../site.js";

/**
 * `data` is the document as JSON text, which only the engine changes.
 * @typedef {object} Stored
 * @property {string} id
 * @property {number} format
 * @property {string} kind "character" or "screen".
 * @property {string} game
 * @property {string} name
 * @property {string} concept
 * @property {string} party
 * @property {string} updated
 * @property {string} data
 * @property {number} revision Rises with every write, so that a tab can tell it was overtaken.
 * @property {number} lines How many its log has.
 * @property {string[]} applied The ids of its latest actions.
 * @property {number} [deleted] When.
 */

/** @typedef {{text: string, at: string, undo?: string, merge?: string}} Line */
/** @typedef {Pick<Stored, "kind" | "game" | "name" | "concept" | "data"> & Partial<Stored> & {log?: Line[]}} Incoming */

export const FORMAT = 1;
export const NEWER = "A newer Rollbook saved this. Nothing was changed: reload the page.";
export const REFUSED =
  "This browser refused to save: its storage is full or blocked. What was saved before is intact.";
const UNDO_DEPTH = 200;
const KEPT_DELETED_MS = 30 * 24 * 3600 * 1000;

const channel = new BroadcastChannel(keyFor("saved"));
/** Hears "change", from this tab and from others, and "trouble". */
export const events = new EventTarget();
channel.onmessage = ({ data }) => events.dispatchEvent(new CustomEvent("change", { detail: data }));

/** @type {Promise<import("../../vendor/idb.js").IDBPDatabase> | undefined} */
let opening;

function database() {
  opening ??= openDB(keyFor("saved"), FORMAT, {
    upgrade(db) {
      db.createObjectStore("records", { keyPath: "id" });
      db.createObjectStore("log");
    },
    // A newer tab wants to migrate: let go, and fail to reopen.
    blocking(_old, _new, event) {
      if (event.target instanceof IDBDatabase) event.target.close();
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening.catch((error) => {
    opening = undefined;
    throw error;
  });
}

/** @param {unknown} error */
export function report(error) {
  const newer =
    error instanceof Error && (error.name === "VersionError" || error.message === NEWER);
  const detail = newer ? NEWER : REFUSED;
  notify(detail);
  return detail;
}

/** @param {string} detail */
export const notify = (detail) => events.dispatchEvent(new CustomEvent("trouble", { detail }));

export const freshId = () => randomText(16);

/** @returns {Promise<Stored[]>} */
export async function all() {
  return (await database()).getAll("records");
}

/**
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export async function get(id) {
  return (await database()).get("records", id);
}

/**
 * The lines of a log from `first` on, oldest first.
 * @param {string} id
 * @returns {Promise<Line[]>}
 */
export async function log(id, first = 0) {
  return (await database()).getAll("log", linesOf(id, first));
}

/** @param {string} id */
const linesOf = (id, first = 0) => IDBKeyRange.bound([id, Math.max(0, first)], [id, Infinity]);

/** Whether a record is whole enough to list, open and export. */
export function isWhole(/** @type {Stored} */ record) {
  try {
    const texts = [record.game, record.name, record.party, record.updated];
    return texts.every((it) => typeof it === "string") && "game" in JSON.parse(record.data);
  } catch {
    return false;
  }
}

/** @typedef {import("../../vendor/idb.js").IDBPTransaction<unknown, string[], "readwrite">} Writing */

/**
 * All of `work` is stored, or none of it.
 * @template T
 * @param {string} id Of the record that changes; empty for several.
 * @param {(writing: Writing) => Promise<T>} work
 */
async function write(id, work) {
  const writing = (await database()).transaction(["records", "log"], "readwrite");
  const working = work(writing).catch((error) => {
    if (!writing.error) writing.abort();
    throw error;
  });
  const [result] = await Promise.all([working, writing.done]);
  remember("changed", String(Date.now()));
  channel.postMessage(id);
  events.dispatchEvent(new CustomEvent("change", { detail: id }));
  return result;
}

/**
 * Store new records. None overwrites another: one whose id is taken gets a fresh id.
 * @param {Incoming[]} incoming
 */
export function add(incoming) {
  if (!recall("changed")) navigator.storage?.persist?.();
  return write("", async (writing) => {
    const ids = [];
    for (const { log: lines = [], ...record } of incoming) {
      if (record.kind === "screen") await vacate(writing, record.id ?? "");
      const free = record.id && !(await writing.objectStore("records").getKey(record.id));
      const id = (free && record.id) || freshId();
      const fresh = { ...blank(id), updated: record.updated || new Date().toISOString() };
      await Promise.all([
        writing
          .objectStore("records")
          .add({ ...record, ...fresh, party: record.party ?? "", lines: lines.length }),
        ...lines.map((line, index) => writing.objectStore("log").put(line, [id, index])),
      ]);
      ids.push(id);
    }
    return ids;
  });
}

/**
 * A game's screen has one id, so a damaged one is moved to another, where it can still be had.
 * @param {Writing} writing
 * @param {string} id
 */
async function vacate(writing, id) {
  const [records, lines] = [writing.objectStore("records"), writing.objectStore("log")];
  const old = await records.get(id);
  if (!old || old.format > FORMAT || isWhole(old)) return;
  const moved = freshId();
  const log = await lines.getAll(linesOf(id));
  await Promise.all([
    records.add({ ...old, id: moved }),
    ...log.map((line, index) => lines.put(line, [moved, index])),
    records.delete(id),
    lines.delete(linesOf(id)),
  ]);
}

/** @param {string} id Of a damaged screen. */
export const setAside = (id) => write(id, (writing) => vacate(writing, id));

/** @param {string} id */
const blank = (id) => ({ id, format: FORMAT, party: "", revision: 0, lines: 0, applied: [] });

/**
 * Change what is kept beside a document: its party, or that it is deleted.
 * @param {string} id
 * @param {Partial<Stored>} change
 */
export function mark(id, change) {
  return write(id, async (writing) => {
    const record = await writing.objectStore("records").get(id);
    if (record?.format > FORMAT) throw new Error(NEWER);
    if (record) await writing.objectStore("records").put({ ...record, ...change });
  });
}

/**
 * Store what an action did, unless the record has changed since `base` was read.
 * @param {string} id
 * @param {Stored | undefined} base
 * @param {{id: string, action: string}} action
 * @param {Incoming & {entry: Omit<Line, "at"> | null}} result
 * @param {string} [updated]
 * @returns {Promise<boolean>}
 */
export function commit(id, base, action, { entry, ...result }, updated = new Date().toISOString()) {
  return write(id, async (writing) => {
    const [records, lines] = [writing.objectStore("records"), writing.objectStore("log")];
    /** @type {Stored | undefined} */
    const now = await records.get(id);
    if (now?.revision !== base?.revision) return false;
    const next = { ...blank(id), ...now, ...result, updated };
    next.revision += 1;
    next.applied = [...next.applied, action.id].slice(-50);
    const last = next.lines ? await lines.get([id, next.lines - 1]) : undefined;
    if (action.action === "undo") await lines.delete([id, --next.lines]);
    else if (entry && !(entry.merge && entry.merge === last?.merge)) {
      await lines.put({ ...entry, at: new Date().toISOString() }, [id, next.lines++]);
      const key = [id, next.lines - 1 - UNDO_DEPTH];
      const { undo, merge, ...old } = (await lines.get(key)) ?? {};
      if (undo) await lines.put(old, key);
    }
    await records.put(next);
    return true;
  });
}

/** @param {Stored[]} records */
export async function purge(records) {
  const expired = (/** @type {Stored | undefined} */ it) =>
    it?.deleted && it.format <= FORMAT && Date.now() - it.deleted > KEPT_DELETED_MS;
  for (const { id } of records.filter(expired)) {
    await write(id, async (writing) => {
      if (!expired(await writing.objectStore("records").get(id))) return;
      await writing.objectStore("records").delete(id);
      await writing.objectStore("log").delete(linesOf(id));
    });
  }
}
