// What a player has typed or chosen that the engine hasn't used yet. A redraw leaves it alone.

export class Unused {
  /** @type {Map<Element, {sent: boolean}>} Each field's latest edit. */
  #edits = new Map();

  /** @param {Element} field */
  add(field) {
    this.#edits.set(field, { sent: false });
  }

  clear() {
    this.#edits.clear();
  }

  /** @param {unknown} field */
  has(field) {
    return field instanceof Element && this.#edits.has(field);
  }

  /** Whether it has changed since it last sent its own action. */
  isUnsent(/** @type {Element} */ field) {
    return this.#edits.get(field)?.sent === false;
  }

  /**
   * Call this as the fields are read, and its result with the names that the engine then used.
   * A field that was edited again in between stays.
   * @param {Element} [sender] The control whose action it is.
   * @returns {(used?: string[]) => void}
   */
  send(sender) {
    const edits = new Map(this.#edits);
    const own = sender && edits.get(sender);
    if (own) own.sent = true;
    return (used = []) => {
      for (const [field, edit] of edits) {
        // A value on show goes back to the true one if it was refused. A choice waits to be mended.
        const shown = edit === own && !field.matches("[data-enter]");
        const spent =
          used.includes(field.getAttribute("name") ?? "") && !field.matches("[data-stays]");
        const done = shown || spent || !field.isConnected;
        if (done && this.#edits.get(field) === edit) this.#edits.delete(field);
      }
    };
  }
}
