// Saved documents, in IndexedDB. Nothing here needs the engine.

import { askToPersist } from "../persistence.js";
import { randomText } from "../site.js";
import { FORMAT, NEWER, using, write } from "./connection.js";
import { undoneMark } from "./sent-harm.js";

/**
 * `data` is the document as JSON text, which only the engine changes.
 * @typedef {object} Stored
 * @property {string} id
 * @property {number} format
 * @property {string} kind Such as "character" or "screen".
 * @property {string} game
 * @property {string} name
 * @property {string} concept
 * @property {string} party
 * @property {string} updated
 * @property {string} data
 * @property {number} revision Rises with every write, so that a tab can tell it was overtaken.
 * @property {number} lines How many its log has.
 * @property {string[]} applied The ids of its latest actions.
 * @property {string[]} [aliases] Its ids on other phones, as its seed may change in play.
 * @property {number} [deleted] When.
 */

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} at
 * @property {string} [undo]
 * @property {string} [merge] An entry with the same one takes this line's place.
 * @property {string} [roll] The id of the roll that it made or amended.
 * @property {string} [sequel] The roll of any later lines that Undo takes back with this one.
 * @property {number} [brought] How many lines before it came with it, from another copy.
 * @property {string} [party] The one that the record was in, if that copy had another.
 * @property {string} [journal] What it is to a campaign's journal, such as "roll" or "note".
 * @property {boolean} [secret]
 * @property {Sent} [sent] What its action asked of another record.
 * @property {string} [cause] The id of its action, if another record's line sent that.
 * @property {boolean} [heard] On a character's: a campaign has had this and all before it.
 * @property {string} [from] On a campaign's: whose line it is a copy of. Undo passes over it.
 */

/** @typedef {{record: string, id: string, action: string, fields: Record<string, string[]>}} Sent */
/** @typedef {Pick<Stored, "kind" | "game" | "name" | "concept" | "data"> & Partial<Stored> & {log?: Line[], from_file?: boolean}} Incoming */
/** @typedef {import("./connection.js").Writing} Writing */

export const UNDO_DEPTH = 200;
const KEPT_DELETED_MS = 30 * 24 * 3600 * 1000;

/** Whether it is some page's own document, which that page knows by its id. */
export const isAtHome = (/** @type {Stored} */ { id, kind, game }) =>
  String(id).startsWith(`${kind}-${game}`) && kind !== "character";

export const CAMPAIGN = "screen";

export const freshId = () => randomText(16);

/** @returns {Promise<Stored[]>} */
export async function all() {
  return using((db) => db.getAll("records"));
}

/** @param {string} [game] */
export const charactersOf = async (game) =>
  (await all()).filter((it) => it.game === game && it.kind === "character" && !it.deleted);

/**
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export async function get(id) {
  return using((db) => db.get("records", id));
}

/**
 * The lines of a log from `first` on, oldest first.
 * @param {string} id
 * @returns {Promise<Line[]>}
 */
export async function log(id, first = 0) {
  return using((db) => db.getAll("log", linesOf(id, first)));
}

/**
 * A log from its end back to the first line that `isFar`, oldest first, with its place in the log.
 * @param {Pick<import("../database.js").Connection, "getAll">} db
 * @param {Pick<Stored, "id" | "lines">} record
 * @param {(line: Line) => unknown} isFar
 * @returns {Promise<{lines: Line[], first: number}>}
 */
export async function backTo(db, { id, lines: count }, isFar) {
  /** @type {Line[]} */
  let lines = [];
  for (let page = 1; lines.length < count; page *= 20) {
    lines = await db.getAll("log", linesOf(id, count - page));
    const found = lines.findLastIndex(isFar);
    const first = Math.max(0, count - page);
    if (found >= 0) return { lines: lines.slice(found), first: first + found };
    if (!first) break;
  }
  return { lines, first: 0 };
}

/** For `backTo`, inside a transaction. */
export const within = (/** @type {Writing} */ writing) =>
  /** @type {Pick<import("../database.js").Connection, "getAll">} */ ({
    getAll: (/** @type {string} */ name, /** @type {IDBKeyRange} */ range) =>
      writing.objectStore(name).getAll(range),
  });

const isOwn = (/** @type {Line} */ line) => !line.from;

/** The line that Undo would take back. */
export async function lastOwn(/** @type {Pick<Stored, "id" | "lines">} */ record) {
  return (await using((db) => backTo(db, record, isOwn))).lines.find(isOwn);
}

/**
 * Both in one transaction, as a tap waits for them.
 * @param {string} id
 * @returns {Promise<{record?: Stored, last?: Line}>}
 */
export function withLastOwn(id) {
  return using(async (db) => {
    const reading = db.transaction(["records", "log"]);
    const [record, cursor] = await Promise.all([
      reading.objectStore("records").get(id),
      reading.objectStore("log").openCursor(linesOf(id), "prev"),
    ]);
    const isFound = !record || !cursor || isOwn(cursor.value);
    return { record, last: isFound ? cursor?.value : await lastOwn(record) };
  });
}

/** A line as another copy may have it: with nothing that only this one could undo. */
export const withoutUndo = (/** @type {Line} */ { undo, merge, brought, party, sent, ...line }) =>
  line;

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

/**
 * Store new records. None overwrites another, and one that is here already isn't added again.
 * @param {Incoming[]} incoming
 */
export function add(incoming) {
  askToPersist();
  const identified = incoming.map((it) => ({ ...it, id: it.id || freshId() }));
  return write("", async (writing) => {
    const [records, lines] = [writing.objectStore("records"), writing.objectStore("log")];
    const ids = [];
    for (const { log = [], from_file, ...record } of identified) {
      await vacate(writing, record.id);
      const held = await records.get(record.id);
      const isHere = held?.game === record.game && held.kind === record.kind;
      const id = held && !isHere ? freshId() : record.id;
      ids.push(id);
      if (isHere) continue;
      const fresh = { ...blank(id), updated: record.updated || new Date().toISOString() };
      await Promise.all([
        records.add({ ...record, ...fresh, party: record.party ?? "", lines: log.length }),
        ...log.map((line, index) => lines.put(line, [id, index])),
      ]);
    }
    return ids;
  });
}

/**
 * A damaged record gives up its id, and moves to another where it can still be had.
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

/** @param {string} id Of a page's own document, which is damaged. */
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

/** @param {string} id Of a deleted record. */
export const restore = (id) => mark(id, { deleted: undefined });

/**
 * Store what an action did, unless the record has changed since `base` was read.
 * @param {Stored | undefined} base
 * @param {import("./journal.js").Action} action
 * @param {Incoming} result
 * @param {Omit<Line, "at"> | null} [entry]
 * @param {import("./at-table.js").Seat["tell"]} [tell] A live table's share of the transaction.
 * @returns {Promise<boolean>}
 */
export function commit(base, { record: id, brings = {}, ...action }, result, entry, tell) {
  return write(id, async (writing) => {
    /** @type {Stored | undefined} */
    const now = await writing.objectStore("records").get(id);
    if (now?.revision !== base?.revision) return false;
    const at = new Date().toISOString();
    const next = { ...blank(id), ...now, ...result, updated: brings.updated || at };
    if (brings.aliases) next.aliases = brings.aliases;
    next.revision += 1;
    noteApplied(next, action.id);
    const { lines, first } = await backTo(within(writing), next, isOwn);
    const [last, ...later] = lines;
    if (action.action === "undo") {
      const sequels = later.filter((it) => it.roll && it.roll === last?.sequel);
      const staying = later.filter((it) => !sequels.includes(it));
      await takeBack(writing, next, first, last, staying);
      if (last?.cause) noteApplied(next, undoneMark(last.cause));
      if (sequels.length) await tell?.(writing, { undone: sequels.at(-1) });
      const before = tell && (await backTo(within(writing), next, isOwn)).lines.find(isOwn);
      await tell?.(writing, { undone: last, before, undoer: action.undoer, retold: entry?.sent });
    } else if (entry) {
      const { log = [], party = next.party } = brings;
      /** @type {Line} */
      const line = { ...entry, at };
      if (action.isSent) line.cause = action.id;
      if (log.length) line.brought = log.length;
      if (entry.merge && entry.merge === last?.merge)
        await takeBack(writing, next, first, last, later);
      if (party !== next.party) [line.party, next.party] = [next.party, party];
      await tell?.(writing, { line });
      await append(writing, next, [...log, line]);
    }
    await writing.objectStore("records").put(next);
    return true;
  });
}

/** @type {(record: Stored, action: string) => void} */
export function noteApplied(record, action) {
  record.applied = [...(record.applied ?? []), action].slice(-50);
}

/**
 * @param {Writing} writing
 * @param {Stored} record
 * @param {Line[]} added
 */
export async function append(writing, record, added) {
  const [lines, was] = [writing.objectStore("log"), record.lines];
  await Promise.all(added.map((line) => lines.put(line, [record.id, record.lines++])));
  for (
    let at = Math.max(0, was - UNDO_DEPTH);
    at < Math.min(was, record.lines - UNDO_DEPTH);
    at++
  ) {
    const { undo, merge, ...old } = (await lines.get([record.id, at])) ?? {};
    if (undo) await lines.put(old, [record.id, at]);
  }
}

/**
 * @param {Writing} writing
 * @param {Stored} record
 * @param {number} place Of the line, in the log.
 * @param {Line | undefined} line It may come from a file, and so hold anything.
 * @param {Line[]} later Those after it, which stay.
 */
async function takeBack(writing, record, place, line, later) {
  const { brought = 0, party } = line ?? {};
  record.lines = Math.max(0, place - Math.max(0, Math.trunc(brought) || 0));
  if (typeof party === "string") record.party = party;
  const lines = writing.objectStore("log");
  await lines.delete(linesOf(record.id, record.lines));
  await Promise.all(later.map((it) => lines.put(it, [record.id, record.lines++])));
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
