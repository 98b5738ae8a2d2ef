// Opens a rule over the page that names it, so that the reader keeps their place.

import { ask } from "./engine.js";
import { closest, fetchAsset, find, ownPacks, ROOT } from "./site.js";

/** @typedef {{html: string, href: string}} Shown */

export class Definition extends HTMLElement {
  /** @type {Map<string, Promise<Record<string, string>>>} */
  #games = new Map();
  /** @type {Shown[]} */
  #trail = [];

  connectedCallback() {
    document.addEventListener("click", (event) => this.#click(event), { capture: true });
    find(this, "[data-back]", HTMLElement).onclick = () => {
      this.#trail.pop();
      this.#show();
    };
    this.#dialog.addEventListener("close", () => {
      if (!this.#dialog.open) find(this, "[data-card]", HTMLElement).replaceChildren();
    });
  }

  get #dialog() {
    return find(document, "#rb-definition", HTMLDialogElement);
  }

  /** @param {MouseEvent} event */
  async #click(event) {
    const link = closest(event, "a[data-define]");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    event.stopPropagation();
    const [, game = "", key = ""] = link.dataset.define?.match(/(.*?)\/(.*)/) ?? [];
    // The ones that were built know nothing of a visitor's own packs.
    const html = ownPacks(game).length
      ? (await ask({ game, widget: "definition", fields: { key: [key] } })).slots?.card
      : (await this.#definitions(game))[key];
    if (!html) return location.assign(link.href);
    if (!this.#dialog.open) this.#trail = [];
    this.#trail.push({ html: html.replaceAll('href="~/', `href="${ROOT.href}`), href: link.href });
    this.#show();
  }

  /** @param {string} game */
  #definitions(game) {
    const found =
      this.#games.get(game) ??
      fetchAsset(`games/${game}/definitions.json`)
        .then((response) => response.json())
        .catch(() => {
          this.#games.delete(game);
          return {};
        });
    this.#games.set(game, found);
    return found;
  }

  #show() {
    const shown = this.#trail.at(-1);
    if (!shown) return;
    const card = find(this, "[data-card]", HTMLElement);
    card.innerHTML = shown.html;
    find(this, "[data-whole]", HTMLAnchorElement).href = shown.href;
    find(this, "[data-back]", HTMLElement).hidden = this.#trail.length < 2;
    this.#dialog.ariaLabel = card.querySelector("h2")?.textContent ?? "Definition";
    if (!this.#dialog.open) this.#dialog.showModal();
    card.focus();
    this.#dialog.scrollTop = 0;
  }
}
