// Python's memory with everything imported, kept on the device beside the engine's files.
// Those are kept unpacked, since unpacking them was a quarter of a return visit.

import * as patches from "./pyodide-patches.js";
import { keyFor, ROOT } from "./site.js";

/** @typedef {import("./python.js").Manifest} Manifest */

const cacheName = keyFor("snapshot");
const LAYOUT = 3; // Raise it when what is kept changes shape.

/**
 * The parts that are imported, beside the standard library.
 * @type {(manifest: Manifest, extra: string[]) => string[]} `extra` are rare ones that this device uses.
 */
export const partsOf = ({ parts, rare }, extra) =>
  Object.keys(parts).filter((name) => !rare.includes(name) || extra.includes(name));

/** A snapshot fits only the very code that it was taken from. Rules aren't in it. */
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
  /** @type {string[]} */
  const parts = JSON.parse(heap.headers.get("Parts") ?? "");
  const kept = ["stdlib", ...parts].map((name) => manifest.parts[name]?.url);
  async function file(/** @type {string} */ url) {
    const found = await caches.match(unpacked(url), { cacheName });
    if (!found) throw new Error(`The snapshot has lost ${url}`);
    return found;
  }
  return {
    parts,
    head: file("head").then((it) => it.arrayBuffer()),
    fill: (/** @type {patches.Runtime} */ runtime) => patches.fillMemory(runtime, heap),
    has: (/** @type {string} */ url) => kept.includes(url),
    file,
  };
}

/**
 * @param {Manifest} manifest
 * @param {string[]} parts
 * @param {Uint8Array} memory
 * @param {Map<string, Promise<Uint8Array | ArrayBuffer>>} files By address.
 */
export async function keep(manifest, parts, memory, files) {
  const headers = { "Content-Type": "application/wasm" }; // Only the WebAssembly's reader minds.
  const response = (/** @type {unknown} */ bytes) =>
    new Response(/** @type {BodyInit} */ (bytes), { headers });
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  for (const [url, bytes] of files) await cache.put(unpacked(url), response(await bytes));
  const { head, heap } = patches.splitSnapshot(memory);
  heap.headers.set("Parts", JSON.stringify(parts));
  await cache.put(unpacked("head"), response(head));
  await cache.put(keyOf(manifest), heap); // Last, so that it is whole if it is there.
}
