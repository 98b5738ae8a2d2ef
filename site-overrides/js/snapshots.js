// Python's memory with everything imported, kept on the device beside the engine's files.
// Those are kept unpacked, since unpacking them was a quarter of a return visit.

import * as patches from "./pyodide-patches.js";
import { keyFor, ROOT } from "./site.js";

/** @typedef {import("./python.js").Manifest} Manifest */

const cacheName = keyFor("snapshot");
const LAYOUT = 4; // Raise it when what is kept changes shape.

/**
 * The parts that are imported, beside the standard library.
 * @type {(manifest: Manifest, extra: string[]) => string[]} `extra` are rare ones that this device uses.
 */
export const partsOf = ({ parts, rare }, extra) =>
  Object.keys(parts).filter((name) => !rare.includes(name) || extra.includes(name));

/** A snapshot fits only the very code that it was taken from. Any rules will do. */
function keyOf(/** @type {Manifest} */ { pyodide, parts }) {
  const hashes = [pyodide, ...Object.values(parts)].map((it) => it.url.slice(-17));
  return new URL(`snapshot?${hashes},${LAYOUT}`, ROOT);
}

// Apart from the real address, or the service worker would serve this in the real file's place.
const unpacked = (/** @type {string} */ url) => new URL(`snapshot/${url}`, ROOT);

/** @param {Manifest} manifest */
export async function open(manifest) {
  const heap = await globalThis.caches?.match(keyOf(manifest), { cacheName }).catch(() => {});
  if (!heap) return;
  /** @type {{extra: string[], rules: string[]}} */
  const { extra, rules } = JSON.parse(heap.headers.get("Holds") ?? "");
  const parts = partsOf(manifest, extra);
  const kept = ["stdlib", ...parts].map((name) => manifest.parts[name]?.url);
  async function file(/** @type {string} */ url) {
    const found = await caches.match(unpacked(url), { cacheName });
    if (!found) throw new Error(`The snapshot has lost ${url}`);
    return found;
  }
  return {
    parts,
    // A game whose rules have changed is to be rehearsed again.
    extra: extra.filter((it) => !manifest.rules[it] || rules.includes(manifest.rules[it].url)),
    head: file("head").then((it) => it.arrayBuffer()),
    fill: (/** @type {patches.Runtime} */ runtime) => patches.fillMemory(runtime, heap),
    has: (/** @type {string} */ url) => kept.includes(url),
    file,
  };
}

/**
 * @param {Manifest} manifest
 * @param {string[]} extra
 * @param {Uint8Array} memory
 * @param {Map<string, Promise<Uint8Array | ArrayBuffer>>} files By address.
 */
export async function keep(manifest, extra, memory, files) {
  const headers = { "Content-Type": "application/wasm" }; // Only the WebAssembly's reader minds.
  const response = (/** @type {unknown} */ bytes) =>
    new Response(/** @type {BodyInit} */ (bytes), { headers });
  const cache = await caches.open(cacheName);
  // An engine that started from the last one may yet want a file that both have.
  const staying = [...files.keys()].map((it) => unpacked(it).href);
  for (const it of await cache.keys()) if (!staying.includes(it.url)) await cache.delete(it);
  for (const [url, bytes] of files) await cache.put(unpacked(url), response(await bytes));
  const { head, heap } = patches.splitSnapshot(memory);
  const rules = extra.flatMap((it) => manifest.rules[it]?.url ?? []);
  heap.headers.set("Holds", JSON.stringify({ extra, rules }));
  await cache.put(unpacked("head"), response(head));
  await cache.put(keyOf(manifest), heap); // Last, so that it is whole if it is there.
}
