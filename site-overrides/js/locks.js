// A generator's locks, over a reload. They are this tab's own, so a link doesn't carry them.

import { keyFor } from "./site.js";

const keyOf = (/** @type {string} */ name) => keyFor(`locks:${location.pathname}#${name}`);

/**
 * @param {string} name The widget's, in the address.
 * @param {string} shown What they are locks on.
 * @param {string[]} locks
 */
export function keepLocks(name, shown, locks) {
  try {
    if (locks.length) sessionStorage.setItem(keyOf(name), JSON.stringify({ shown, locks }));
    else sessionStorage.removeItem(keyOf(name));
  } catch {} // They still hold until the page is left.
}

/** @type {(name: string, shown: string) => string[]} */
export function keptLocks(name, shown) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "{}");
    return kept.shown === shown ? kept.locks : [];
  } catch {
    return [];
  }
}
