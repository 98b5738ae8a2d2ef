// Says at once when storage fails, and offers a backup once there is something to lose.

import { REFUSED } from "../database.js";
import { closest, find, recall } from "../site.js";
import { events, report } from "./connection.js";
import { exportAll } from "./files.js";

export class Safety extends HTMLElement {
  #leaving = new AbortController();

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    events.addEventListener("change", () => this.#offer(), { signal });
    events.addEventListener("trouble", (event) => this.#warn(event), { signal });
    this.addEventListener("click", (event) => this.#click(event), { signal });
    this.#offer();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  #offer() {
    const behind = Number(recall("changed")) > Number(recall("backed-up"));
    find(this, "[data-offer]", HTMLElement).hidden = !behind;
  }

  /** @param {Event} event */
  #warn(event) {
    const box = find(this, "[data-trouble]", HTMLElement);
    const message = event instanceof CustomEvent ? event.detail : "";
    find(box, "p", HTMLElement).textContent = message;
    find(box, "[data-reload]", HTMLElement).hidden = !message.endsWith("reload the page.");
    find(box, "[data-backup]", HTMLElement).hidden = message !== REFUSED;
    box.hidden = false;
  }

  /** @param {MouseEvent} event */
  async #click(event) {
    if (closest(event, "[data-reload]")) location.reload();
    if (closest(event, "[data-close]")) find(this, "[data-trouble]", HTMLElement).hidden = true;
    if (!closest(event, "[data-backup]")) return;
    await exportAll().catch(report);
    this.#offer();
  }
}
