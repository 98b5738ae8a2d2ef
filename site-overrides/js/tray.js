// The dice tray, with its log of every roll on the site, and the dice in a page's text.

import { create, find, recall, remember } from "./site.js";
import { Widget } from "./widget.js";

const LOG_LENGTH = 50;

export class Tray extends HTMLElement {
  /** @type {string[]} */
  #lines = [];

  connectedCallback() {
    this.#log();
    document.addEventListener("rb-rolled", (event) => {
      if (event instanceof CustomEvent) this.#log(event.detail);
    });
  }

  /** @param {string} notation */
  roll(notation) {
    find(this, "input", HTMLInputElement).value = notation;
    const dialog = this.closest("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    find(this, "rb-widget", Widget).send("roll", {}, find(this, "[value=roll]", HTMLElement));
  }

  /** @param {string[]} added */
  #log(...added) {
    const before = recall("log")?.split("\n") ?? this.#lines;
    this.#lines = [...added, ...before].slice(0, LOG_LENGTH);
    if (added.length) remember("log", this.#lines.join("\n"));
    const items = this.#lines.map((line) => create("li", { textContent: line }));
    find(this, ".rb-log", HTMLElement).replaceChildren(...items);
  }
}

/** Plain text without JavaScript, and a button with it. */
export class Dice extends HTMLElement {
  connectedCallback() {
    const notation = this.textContent ?? "";
    const button = create("button", {
      type: "button",
      textContent: notation,
      title: `Roll ${notation}`,
      onclick: () => find(document, "rb-tray", Tray).roll(notation),
    });
    this.replaceChildren(button);
  }
}
