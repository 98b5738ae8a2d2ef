// Saved records as files. These must work when the engine doesn't.

import * as backup from "../packs/backup.js";
import * as packs from "../packs/store.js";
import { download, remember } from "../site.js";
import { FORMAT, notify } from "./connection.js";
import { unsaved } from "./journal.js";
import * as store from "./store.js";

// Each is a little under what an import takes: of one character or pack, and of a whole file.
const MOST_BYTES = 4_900_000;
const MOST_FILE_BYTES = 19_900_000;

/**
 * The document with what was stored beside it. The engine's text is kept as it is, since
 * parsing it here could round a number in a key that we don't know.
 * @param {store.Stored} record
 * @param {store.Line[]} [log]
 */
export function toJson(record, log) {
  const { id, updated, party } = record;
  const data = unsaved.get(id)?.data ?? record.data;
  return `${data.trimEnd().slice(0, -1)},${JSON.stringify({ id, updated, party, log }).slice(1)}`;
}

/** @param {string[]} documents */
export const partyJson = (documents) => `{"characters":[${documents.join(",")}]}`;

const sizeOf = (/** @type {string} */ text) => new Blob([text]).size;

/**
 * A record with as much of its log as an import can take back.
 * @param {store.Stored} record
 */
async function withLog(record) {
  const log = await store.log(record.id);
  const json = toJson(record, log);
  let over = sizeOf(json) - MOST_FILE_BYTES;
  if (over <= 0) return json;
  // The oldest lines give up their undo, and only then go.
  const bare = log.map(store.withoutUndo);
  const sizes = [log, bare].map((lines) => lines.map((it) => sizeOf(JSON.stringify(it)) + 1));
  let [stripped, dropped] = [0, 0];
  for (; over > 0 && stripped < log.length; stripped++)
    over -= (sizes[0]?.[stripped] ?? 0) - (sizes[1]?.[stripped] ?? 0);
  for (; over > 0 && dropped < log.length; dropped++) over -= sizes[1]?.[dropped] ?? 0;
  if (dropped) notify(`The file leaves out the oldest ${dropped} lines of ${record.name}'s log.`);
  return toJson(record, [...bare.slice(dropped, stripped), ...log.slice(stripped)]);
}

/** @param {string} name */
const fileName = (name) =>
  `${
    name
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "character"
  }.json`;

/**
 * @param {store.Stored[]} records
 * @param {string} name
 */
export async function exportSome(records, name) {
  const documents = await Promise.all(records.map(withLog));
  const json = documents.length === 1 ? documents.join("") : partyJson(documents);
  if (sizeOf(json) <= MOST_FILE_BYTES) return download(fileName(name), json);
  for (const record of records) await exportSome([record], record.name);
}

/** A campaign with its party, as a backup of those alone. */
export async function exportCampaign(/** @type {store.Stored} */ campaign) {
  const party = (await store.charactersOf(campaign.game)).filter(
    (it) => it.party === campaign.party && store.isWhole(it),
  );
  const [own, ...members] = await Promise.all([campaign, ...party].map(withLog));
  const json = `{"format":${FORMAT},"characters":[${members}],"screens":[${own}]}`;
  if (sizeOf(json) <= MOST_FILE_BYTES) return download(fileName(campaign.name), json);
  for (const record of [campaign, ...party]) await exportSome([record], record.name);
}

/** Whatever a damaged record still holds. */
export async function rescue(/** @type {store.Stored} */ record) {
  download("damaged.json", JSON.stringify({ ...record, log: await store.log(record.id) }, null, 2));
}

/** @typedef {{list: string, json: string, size: number}} Item */

/** @type {(list: string, json: string) => Item} */
const item = (list, json) => ({ list, json, size: sizeOf(json) + 1 });

/** The visitor's packs, but for any that an import couldn't take back. */
async function packItems() {
  const items = [];
  // Storage may be failing, and then the characters must still get out.
  for (const pack of await packs.all().catch(() => [])) {
    const whole = item("own_packs", await backup.toJson(pack));
    if (whole.size <= MOST_BYTES) items.push(whole);
    else notify(`The pack “${pack.name}” is too big for a backup. Keep its own files.`);
  }
  return items;
}

/** Everything in one file, or in as few as an import can take back. */
export async function exportAll() {
  const items = [];
  for (const record of await store.all()) {
    if (record.deleted || !store.isWhole(record)) continue;
    items.push(item(`${record.kind}s`, await withLog(record)));
  }
  items.push(...(await packItems()));
  /** @type {{lists: Record<string, string[]>, size: number}[]} */
  const parts = [];
  for (const { list, json, size } of items) {
    let part = parts.at(-1);
    if (!part || part.size + size > MOST_BYTES) {
      part = { lists: { characters: [], screens: [] }, size: 0 };
      parts.push(part);
    }
    part.lists[list] ??= [];
    part.lists[list].push(json);
    part.size += size;
  }
  const day = new Date().toISOString().slice(0, 10);
  for (const [index, { lists }] of parts.entries()) {
    const name = `rollbook-${day}${parts.length > 1 ? `-${index + 1}-of-${parts.length}` : ""}.json`;
    const keys = Object.entries(lists).map(([list, jsons]) => `"${list}":[${jsons}]`);
    download(name, `{"format":${FORMAT},${keys}}`);
  }
  remember("backed-up", String(Date.now()));
  return items.length;
}
