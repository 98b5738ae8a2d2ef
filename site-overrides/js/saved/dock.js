// What a document's widget may have beside its slots: Undo, the last roll and the log.

import { closest, create, when } from "../site.js";
import * as store from "./store.js";

const LOG_PAGE = 20;

export class Dock {
  #lines = LOG_PAGE;
  #showAgain = () => {};

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.widget = widget;
    this.fold = /** @type {HTMLElement | null} */ (widget.querySelector("[data-fold]"));
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const click = (/** @type {Event} */ event) => {
      if (closest(event, "[data-fold]")) this.unfold(this.fold?.ariaExpanded !== "true");
      if (!closest(event, "[data-older]")) return;
      this.#lines += 5 * LOG_PAGE;
      this.#showAgain();
    };
    this.widget.addEventListener("click", click, { signal });
    signal.addEventListener("abort", () => this.#offerUndo(false));
  }

  /** @param {boolean} open */
  unfold(open) {
    const textContent = open ? "Hide" : "Last roll";
    Object.assign(this.fold ?? {}, { hidden: false, ariaExpanded: String(open), textContent });
    this.widget.querySelector("[data-slot=roll]")?.toggleAttribute("hidden", !open);
  }

  offerRoll() {
    if (this.fold?.hidden) this.unfold(false);
  }

  /** @type {(id: string, count: number) => Promise<void>} */
  async showLog(id, count) {
    this.#showAgain = () => this.showLog(id, count);
    const lines = (await store.log(id, count - this.#lines)).reverse();
    this.widget.querySelector("[data-latest]")?.replaceChildren(lines[0]?.text ?? "");
    this.#offerUndo(Boolean(lines[0]?.undo));
    // Each amendment of a roll can be undone by itself, and the log shows only the latest.
    const latest = lines.filter(
      (it, at) => !it.roll || lines.findIndex((o) => o.roll === it.roll) === at,
    );
    const items = latest.map(({ text, at }) => {
      const item = create("li", { textContent: `${text} ` });
      item.append(create("small", { textContent: when(at) }));
      return item;
    });
    this.widget.querySelector("[data-log]")?.replaceChildren(...items);
    this.widget.querySelector("[data-older]")?.toggleAttribute("hidden", count <= this.#lines);
  }

  /** @param {boolean} possible */
  #offerUndo(possible) {
    this.widget.querySelector("[value=undo]")?.toggleAttribute("disabled", !possible);
  }
}
