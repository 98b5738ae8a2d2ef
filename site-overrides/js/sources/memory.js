// A widget's state, held for as long as its page is open.

import { ask } from "../engine.js";

/** @typedef {import("../engine.js").Reply} Reply */
/** @typedef {import("../engine.js").Request} Request */

/**
 * @typedef {object} Tap
 * @property {string} action
 * @property {Record<string, string[]>} fields As they were when it was made.
 * @property {HTMLElement} [control]
 * @property {(used?: string[]) => void} letGo Call it with the fields that the engine used.
 */

/**
 * @typedef {object} Source
 * @property {(signal: AbortSignal) => void} [connect] The signal ends its service.
 * @property {(tap: Tap) => Promise<unknown>} send
 */

export class MemorySource {
  /** @type {unknown} */
  state = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("../widget.js").Widget} widget
   * @param {(request: Request) => Promise<Reply>} [asking] In place of asking the engine as it is.
   * @param {(reply: Reply, action: string) => void} [showing] In place of the widget's `show`.
   */
  constructor(widget, asking = ask, showing = (reply) => widget.show(reply)) {
    this.widget = widget;
    this.asking = asking;
    this.showing = showing;
  }

  /** @param {Tap} tap */
  send({ action, fields, control, letGo }) {
    const { game, widget } = this.widget.dataset;
    const done = this.#queue.then(async () => {
      await this.widget.loadPatching();
      const reply = await this.asking({ game, widget, action, fields, state: this.state });
      letGo(reply.used);
      this.widget.complain(errorOf(reply, control));
      if (!reply.error) this.take(reply, action);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @type {(reply: Reply, action: string) => void} */
  take(reply, action) {
    this.state = reply.state ?? this.state;
    this.showing(reply, action);
  }
}

/**
 * If the engine stopped, this names the tap that was lost.
 * @param {Partial<Reply>} reply
 * @param {HTMLElement} [control]
 */
export function errorOf({ error = "", stopped }, control) {
  const name = control?.ariaLabel ?? (control?.matches("button") && control.textContent?.trim());
  return stopped ? `${name ? `“${name}”` : "That change"} didn't go through. ${error}` : error;
}
