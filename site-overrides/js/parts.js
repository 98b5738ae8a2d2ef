// A new character comes without the menus that change it, so that it shows sooner. They follow.

import { ask } from "./engine.js";

const UNSEEN_MS = 400; // Time for another tap, which would make them out of date.

export class Parts {
  #due = 0;

  /**
   * @param {import("./widget.js").Widget} widget
   * @param {() => unknown} state Of the character on show.
   */
  constructor(widget, state) {
    this.widget = widget;
    this.state = state;
    this.panel = /** @type {HTMLElement | null} */ (widget.querySelector("[data-slot=parts]"));
  }

  /** @param {boolean} due */
  expect(due) {
    if (!this.panel) return;
    clearTimeout(this.#due);
    Object.assign(this.panel, { inert: due, ariaBusy: due ? "true" : null });
    if (!due) return;
    const beside = getComputedStyle(this.panel).position === "sticky";
    if (!beside) this.panel.replaceChildren();
    this.#due = window.setTimeout(() => this.#fetch(), beside ? 20 : UNSEEN_MS);
  }

  /** @param {string} id Of their heading. */
  async jumpTo(id) {
    if (this.panel?.inert) await this.#fetch();
    document.getElementById(id)?.scrollIntoView();
    document.getElementById(id)?.focus();
  }

  async #fetch() {
    clearTimeout(this.#due);
    const [state, { game, widget }] = [this.state(), this.widget.dataset];
    const reply = await ask({ game, widget, action: "parts", state });
    if (state !== this.state() || !this.panel) return;
    this.expect(false);
    if (reply.error) this.widget.complain(reply.error);
    else this.panel.innerHTML = reply.slots.parts ?? "";
  }
}
