// A menu of the parties that are saved in this browser, for a document that shows one.

import { find, recall, remember, when } from "../site.js";
import * as store from "./store.js";

const MOST_MEMBERS = 12;

export class PartyMenu {
  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.game = widget.dataset.game;
    this.menu = find(widget, "[data-party]", HTMLSelectElement);
  }

  /** @type {(signal: AbortSignal, redraw: () => void) => void} */
  connect(signal, redraw) {
    const choose = () => {
      remember(`party:${this.game}`, this.menu.value);
      redraw();
    };
    this.menu.addEventListener("change", choose, { signal });
  }

  /** Those of the chosen party, each as JSON. */
  async members() {
    const ours = (await store.charactersOf(this.game)).filter(store.isWhole);
    ours.sort((a, b) => b.updated.localeCompare(a.updated));
    const parties = [...new Set(ours.map((it) => it.party))];
    const chosen = parties.find((it) => it === recall(`party:${this.game}`)) ?? parties[0];
    const options = parties.map((it) => new Option(it || "In no party", it, false, it === chosen));
    this.menu.replaceChildren(...options);
    this.menu.closest("label")?.toggleAttribute("hidden", !options.length);
    const members = ours.filter((it) => it.party === chosen).slice(0, MOST_MEMBERS);
    members.sort((a, b) => a.name.localeCompare(b.name));
    return members.map(({ id, name, data, updated }) =>
      JSON.stringify({ id, name, data, when: when(updated) }),
    );
  }
}
