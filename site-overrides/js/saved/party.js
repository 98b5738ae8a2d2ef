// The saved party that a document is played with, and a menu to choose it from.

import { find, recall, remember, when } from "../site.js";
import * as store from "./store.js";
import { newestFirst } from "./twins.js";

const MOST_MEMBERS = 12;

/**
 * As the engine takes them.
 * @param {string} game
 * @param {string} [party] Empty for those in none.
 */
export async function membersOf(game, party) {
  if (party === undefined) return [];
  const ours = (await store.charactersOf(game)).filter((it) => it.party === party);
  const members = ours.filter(store.isWhole).sort(newestFirst).slice(0, MOST_MEMBERS);
  members.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  return members.map(({ id, name, data, updated }) => ({ id, name, data, when: when(updated) }));
}

/**
 * A name for a campaign's party that nothing here has. Its date sets it apart from another device's.
 * @param {string} campaign
 * @param {store.Stored[]} records
 */
export function newParty(campaign, records) {
  const dated = `${campaign}, ${new Date().toLocaleDateString(undefined, { dateStyle: "medium" })}`;
  let name = dated;
  for (let number = 2; records.some((it) => it.party === name); number++)
    name = `${dated} (${number})`;
  return name;
}

export class PartyMenu {
  /** @type {string | undefined} The one on show. */
  chosen;

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.game = widget.dataset.game ?? "";
    this.menu = find(widget, "[data-party]", HTMLSelectElement);
  }

  /** @type {(signal: AbortSignal, redraw: () => void) => void} */
  connect(signal, redraw) {
    const choose = async () => {
      await this.choose(this.menu.value);
      redraw();
    };
    this.menu.addEventListener("change", choose, { signal });
  }

  /** @param {string} party */
  async choose(party) {
    remember(`party:${this.game}`, party);
  }

  async refresh() {
    const characters = (await store.charactersOf(this.game)).filter(store.isWhole);
    this.offer(characters.sort(newestFirst).map((it) => it.party));
  }

  /**
   * @param {string[]} names The first is chosen if the visitor has no other in mind.
   * @param {string} [own] It is chosen in any case.
   */
  offer(names, own = "") {
    const parties = [...new Set(own ? [own, ...names.filter(Boolean)] : names)];
    const remembered = parties.find((it) => it === recall(`party:${this.game}`));
    this.chosen = own || (remembered ?? parties[0]);
    const option = (/** @type {string} */ it) =>
      new Option(it || "In no party", it, false, it === this.chosen);
    this.menu.replaceChildren(...parties.map(option));
    this.menu.closest("label")?.toggleAttribute("hidden", !parties.length);
  }
}
