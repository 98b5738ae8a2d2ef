// A visitor's packs, going into a backup and coming back from one.

import { randomText } from "../site.js";
import { change, check } from "./changes.js";

/**
 * As `OwnPack` in `rollbook.library`.
 * @typedef {object} BackedUp
 * @property {string} id
 * @property {string} name
 * @property {string} label
 * @property {boolean} on
 * @property {Record<string, string>} files In base64.
 */

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** @param {import("./store.js").Stored} pack */
export async function toJson({ id, name, label, on, files }) {
  /** @type {[string, string][]} */
  const encoded = [];
  for (const [path, bytes] of Object.entries(files))
    if (bytes) encoded.push([path, await base64(new Blob([bytes]))]);
  return JSON.stringify({ id, name, label, on, files: Object.fromEntries(encoded) });
}

/**
 * It is checked as any pack is. One that doesn't fit is kept all the same, switched off.
 * @param {BackedUp} pack
 * @returns {Promise<string>} What to tell the visitor.
 */
export async function restore({ label, on, files }) {
  const decoded = Object.entries(files).map(([path, text]) => [
    path,
    Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer,
  ]);
  const given = { label, files: Object.fromEntries(decoded), stamp: randomText(10) };
  const { pack, problems } = await check(given);
  await change((db) => db.put("packs", { ...pack, on: on && !problems.length }));
  if (!on) return "Kept, and off as it was.";
  return problems.length ? `Kept, but switched off. ${problems[0]}` : "Kept, and on.";
}
