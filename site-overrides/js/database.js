// Reaching IndexedDB, and saying truly why that failed. For pages and workers.

export const REFUSED =
  "This browser refused to save: its storage is full or blocked. What was saved before is intact.";
const LOST = "This tab lost touch with the browser's storage. Nothing is lost: reload the page.";

/** @param {unknown} error */
const named = (error, /** @type {string[]} */ names) =>
  error instanceof DOMException && names.includes(error.name);

/** @type {Promise<unknown> | undefined} While the page is kept for Back or Forward. */
let frozen;

/** Safari freezes such a page with its transactions, and every other page then waits for them. */
function letGoWhenFrozen() {
  /** @type {Set<IDBTransaction>} */
  const open = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    /** @type {IDBTransaction} */
    const made = Reflect.apply(transaction, this, given);
    open.add(made);
    for (const end of ["complete", "abort"]) made.addEventListener(end, () => open.delete(made));
    return made;
  };
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted) return;
    frozen = new Promise((thaw) => addEventListener("pageshow", thaw, { once: true })).then(() => {
      frozen = undefined;
    });
    for (const it of open)
      try {
        it.abort(); // `reconnecting` does its work again, if the page comes back.
      } catch {} // It is being committed.
  });
}
if (globalThis.document && globalThis.IDBDatabase) letGoWhenFrozen();

/**
 * Safari drops a background tab's connection, and only says so at its next use.
 * @template T
 * @param {(again: boolean) => Promise<T>} work Safe to do twice.
 */
export function reconnecting(work) {
  const attempt = (/** @type {boolean} */ again) => frozen?.then(() => work(again)) ?? work(again);
  return attempt(false).catch((error) => {
    if (named(error, ["UnknownError", "InvalidStateError", "AbortError"])) return attempt(true);
    throw error;
  });
}

/** @param {unknown} error */
export const storageTrouble = (error) =>
  named(error, ["QuotaExceededError", "SecurityError"]) ? REFUSED : LOST;
