// A campaign's party. It is the campaign's alone, so the menus offer no other campaign's.

import { report } from "../saved/connection.js";
import * as journal from "../saved/journal.js";
import { PartyMenu } from "../saved/party.js";
import * as store from "../saved/store.js";
import { newestFirst } from "../saved/twins.js";
import { find } from "../site.js";
import { campaignsIn } from "./saved.js";

export class CampaignParty extends PartyMenu {
  /** Whether its party is stored with it. An earlier release's screen showed any. */
  isSettled = false;

  /**
   * @param {HTMLElement} widget
   * @param {() => string} id Of the campaign on show.
   */
  constructor(widget, id) {
    super(widget);
    this.id = id;
    this.others = find(widget, "[data-bring]", HTMLSelectElement);
  }

  /** @type {(signal: AbortSignal, redraw: () => void) => void} @override */
  connect(signal, redraw) {
    super.connect(signal, redraw);
    this.others.addEventListener("change", () => this.#bring(this.others.value).catch(report), {
      signal,
    });
  }

  /** @param {string} party @override */
  async choose(party) {
    await super.choose(party);
    await journal.run();
    await store.mark(this.id(), { party });
  }

  /** @override */
  async refresh() {
    const records = (await store.all()).filter((it) => it.game === this.game && !it.deleted);
    const campaigns = campaignsIn(records);
    const own = campaigns.find((it) => it.id === this.id())?.party ?? "";
    const taken = new Set(campaigns.map((it) => it.party).filter((it) => it && it !== own));
    const free = records.filter(
      (it) => it.kind === "character" && !taken.has(it.party) && store.isWhole(it),
    );
    this.offer(
      free.sort(newestFirst).map((it) => it.party),
      own,
    );
    this.isSettled = Boolean(own);
    const others = free.filter((it) => it.party !== this.chosen);
    const options = others.map(
      (it) => new Option([it.name, it.party].filter(Boolean).join(" · "), it.id),
    );
    this.others.replaceChildren(new Option("Choose one…", ""), ...options);
    this.others.closest("label")?.toggleAttribute("hidden", !others.length);
  }

  /** @param {string} character */
  async #bring(character) {
    if (character) await store.mark(character, { party: this.chosen ?? "" });
  }
}
