// Reaching IndexedDB, and saying truly why that failed. For pages and workers.

export const REFUSED =
  "This browser refused to save: its storage is full or blocked. What was saved before is intact.";
const LOST = "This tab lost touch with the browser's storage. Nothing is lost: reload the page.";

/** @param {unknown} error */
const named = (error, /** @type {string[]} */ names) =>
  error instanceof DOMException && names.includes(error.name);

/**
 * Safari drops a background tab's connection, and only says so at its next use.
 * @template T
 * @param {(again: boolean) => Promise<T>} work Safe to do twice.
 */
export function reconnecting(work) {
  return work(false).catch((error) => {
    if (named(error, ["UnknownError", "InvalidStateError", "AbortError"])) return work(true);
    throw error;
  });
}

/** @param {unknown} error */
export const storageTrouble = (error) =>
  named(error, ["QuotaExceededError", "SecurityError"]) ? REFUSED : LOST;
