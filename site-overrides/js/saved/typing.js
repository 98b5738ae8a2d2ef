// Each keystroke in the notes is written down at once, and applied at the next pause.
// An edit names the text that it was made on, so the engine can join it with another tab's.

import { randomText } from "../site.js";
import * as journal from "./journal.js";

/** @typedef {(fields: Record<string, string[]>, done: (outcome: journal.Outcome) => void) => string} Write */

export class Typing {
  /** @type {WeakMap<Element, {key: string, base: string, text: string}>} Those not yet applied. */
  #drafts = new WeakMap();
  /** Makes what is typed here one line of the log, apart from any other tab's. */
  #stretch = randomText(8);

  /**
   * @param {HTMLTextAreaElement} field Its `defaultValue` is the text that the engine last had.
   * @param {Write} write
   */
  edited(field, write) {
    const earlier = this.#drafts.get(field);
    const replaces = earlier && journal.isWaiting(earlier.key);
    const base = replaces ? earlier.base : (earlier?.text ?? field.defaultValue);
    const text = field.value;
    const key = write({ base: [base], stretch: [`${field.name} ${this.#stretch}`] }, (outcome) => {
      if (!outcome.error) field.defaultValue = text;
      if (this.#drafts.get(field)?.key === key) this.#drafts.delete(field);
    });
    if (!key) return;
    this.#drafts.set(field, { key, base, text });
    if (replaces) journal.withdraw(earlier.key);
  }
}
