// Checking a visitor's pack, and changing which are stored. Each fails with words for the visitor.

import { REFUSED, storageTrouble } from "../database.js";
import { restart } from "../engine.js";
import { askToPersist } from "../persistence.js";
import { recall, remember } from "../site.js";
import { reloadIfOutdated } from "../updates.js";
import { all, using } from "./store.js";

/** @type {Record<string, string>} */
export const FAILURES = {
  ours: "Rollbook hit a fault of its own with this pack. Nothing was changed.",
  network: "Part of the engine didn't load. Check your connection, and try again.",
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
      if (!data.failed) return resolve(data);
      reloadIfOutdated().then(() => reject(new Error(FAILURES[data.failed])));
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
    .catch((error) => Promise.reject(new Error(storageTrouble(error))));
  const on = packs.filter((it) => it.on);
  const brief = on.map(({ name, game, stamp, css }) => ({ name, game, stamp, css }));
  if (!remember("packs", brief.length ? JSON.stringify(brief) : "")) throw new Error(REFUSED);
  if (recall("changed")) remember("changed", String(Date.now())); // Their backup is now behind.
  askToPersist();
  restart();
}
