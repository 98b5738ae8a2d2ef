// Reaching IndexedDB, and saying truly why that failed. For pages and workers.

import { openDB, unwrap } from "../vendor/idb.js";

/** @typedef {import("../vendor/idb.js").IDBPDatabase} Connection */

export const REFUSED =
  "This browser refused to save: its storage is full or blocked. What was saved before is intact.";
const LOST = "This tab lost touch with the browser's storage. Nothing is lost: reload the page.";

/** @param {unknown} error */
const named = (error, /** @type {string[]} */ names) =>
  error instanceof DOMException && names.includes(error.name);

/** @type {Promise<unknown> | undefined} While the page is kept for Back or Forward. */
let frozen;
/** @type {Set<IDBTransaction>} */
const unfinished = new Set();

// Safari freezes such a page with its transactions, and every other page then waits for them.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  if (!persisted) return;
  frozen = new Promise((thaw) => addEventListener("pageshow", thaw, { once: true })).then(() => {
    frozen = undefined;
  });
  for (const it of unfinished)
    try {
      it.abort(); // `use` does its work again, if the page comes back.
    } catch {} // It is being committed.
});

/** @param {Connection} connection The browser keeps no list of its transactions. */
function watched(connection) {
  const own = unwrap(connection);
  own.transaction = (...given) => {
    /** @type {IDBTransaction} */
    const made = Reflect.apply(IDBDatabase.prototype.transaction, own, given);
    unfinished.add(made);
    for (const end of ["complete", "abort"])
      made.addEventListener(end, () => unfinished.delete(made));
    return made;
  };
  return connection;
}

export class Database {
  /** @type {Promise<Connection> | undefined} */
  #opening;

  /**
   * @param {string} name
   * @param {number} format
   * @param {(db: Connection) => void} upgrade
   */
  constructor(name, format, upgrade) {
    this.name = name;
    this.format = format;
    this.upgrade = upgrade;
  }

  /**
   * Safari drops a background tab's connection, and only says so at its next use.
   * @template T
   * @param {(db: Connection) => Promise<T>} work Safe to do twice.
   */
  use(work) {
    /** @type {Promise<Connection> | undefined} */
    let used;
    const attempt = async () => {
      if (frozen) await frozen;
      const opening = this.#open();
      used = this.#opening;
      return work(await opening);
    };
    return attempt().catch((error) => {
      if (!named(error, ["UnknownError", "InvalidStateError", "AbortError"])) throw error;
      if (used === this.#opening) this.letGo(); // Or other work has opened a new one already.
      return attempt();
    });
  }

  letGo = () => {
    this.#opening?.then((db) => db.close()).catch(() => {});
    this.#opening = undefined;
  };

  #open() {
    this.#opening ??= openDB(this.name, this.format, {
      upgrade: this.upgrade,
      blocking: this.letGo, // A newer tab wants to migrate, and then this one fails to reopen.
      terminated: this.letGo,
    }).then(watched);
    return this.#opening.catch((error) => {
      this.#opening = undefined;
      throw error;
    });
  }
}

/** @param {unknown} error */
export const storageTrouble = (error) =>
  named(error, ["QuotaExceededError", "SecurityError"]) ? REFUSED : LOST;
