// Checking a visitor's pack, and changing which are stored. Each fails with words for the visitor.

import { restart } from "../engine.js";
import { recall, remember } from "../site.js";
import { all, using } from "./store.js";

/** @type {Record<string, string>} */
export const FAILURES = {
  ours: "Rollbook hit a fault of its own with this pack. Nothing was changed.",
  network: "Part of the engine didn't load. Check your connection, and try again.",
  storage: "This browser won't store packs. Nothing was changed.",
};

/**
 * @param {import("./store.js").Files} files
 * @param {(stage: string, share?: number) => void} [onprogress]
 * @param {AbortSignal} [signal] Cancels it, and then it never settles.
 * @returns {ReturnType<typeof import("./merging.js").check>}
 */
export function check(files, onprogress, signal) {
  const checker = new Worker(new URL("checker.js", import.meta.url), { type: "module" });
  signal?.addEventListener("abort", () => checker.terminate());
  checker.postMessage(files);
  return new Promise((resolve, reject) => {
    checker.onmessage = checker.onerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      const data = event instanceof MessageEvent ? event.data : { failed: "network" };
      if (data.stage) return onprogress?.(data.stage, data.share);
      checker.terminate();
      if (data.failed) reject(new Error(FAILURES[data.failed]));
      else resolve(data);
    };
  });
}

/**
 * Store a change, and have every tab's engine start again with it.
 * @param {Parameters<typeof using>[0]} work
 */
export async function change(work) {
  const packs = await using(work)
    .then(all)
    .catch(() => {});
  const brief = packs
    ?.filter((it) => it.on)
    .map(({ name, game, stamp }) => ({ name, game, stamp }));
  if (!brief || !remember("packs", brief.length ? JSON.stringify(brief) : ""))
    throw new Error(FAILURES.storage);
  if (recall("changed")) remember("changed", String(Date.now())); // Their backup is now behind.
  navigator.storage?.persist?.();
  restart();
}
